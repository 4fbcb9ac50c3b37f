/**
 * The forms and dialogs of all panels. {@code FormLayout} lays one out from {@code fxml/}, {@code Fields} and {@code
 * DropDowns} make the controls for an {@code Editable} value, and {@code Live} keeps them in step with the document.
 */
@NullMarked
package dev.tickwire.ui.forms;

import org.jspecify.annotations.NullMarked;
