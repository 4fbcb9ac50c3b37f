/** The Tests panel, and saving a run as a scenario. */
@NullMarked
package dev.tickwire.ui.tests;

import org.jspecify.annotations.NullMarked;
