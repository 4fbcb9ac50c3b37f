/** The Help menu: the node reference and the shortcut sheet, both made from the tables that the product runs on. */
@NullMarked
package dev.tickwire.ui.help;

import org.jspecify.annotations.NullMarked;
