package dev.tickwire.ui.debug;

import dev.tickwire.ui.Session;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.forms.Form;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;

/** A form that stays open until what it holds is valid, or the user cancels. */
final class CheckedDialog {
    private CheckedDialog() {}

    /** @param first the field that has the focus at the start, and again after a refusal */
    static boolean show(Session session, String title, String verb, Form form, Node first, BooleanSupplier isValid) {
        form.getStyleClass().add("dialog-text");
        ButtonType accept = Dialogs.verb(verb);
        Dialog<ButtonType> dialog = Dialogs.create(session, title, form, accept, ButtonType.CANCEL);
        dialog.getDialogPane().lookupButton(accept).addEventFilter(ActionEvent.ACTION, event -> {
            if (!isValid.getAsBoolean()) {
                event.consume();
                first.requestFocus();
            }
        });
        dialog.setOnShown(event -> Platform.runLater(first::requestFocus));
        return dialog.showAndWait().filter(accept::equals).isPresent();
    }
}
