/** The Level panel: a tree of the level's blueprints, variables, templates and entities. */
@NullMarked
package dev.tickwire.ui.level.tree;

import org.jspecify.annotations.NullMarked;
