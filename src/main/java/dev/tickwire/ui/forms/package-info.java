/** Fields, editors for typed values, completion and small dialogs, which all panels share. */
@NullMarked
package dev.tickwire.ui.forms;

import org.jspecify.annotations.NullMarked;
