package dev.tickwire.ui.find;

import dev.tickwire.edit.Intent;
import dev.tickwire.edit.names.Renaming;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Dialogs;
import java.nio.file.Path;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;

/** Offers to update the scenarios that an edit, an undo or a redo would break by what it renames. */
record ScenarioWatch(Editing editing, Shell shell) {
    void follow(Editing.Change edit) {
        Path level = editing.file().get();
        // The dialog that asks for a new name has made this offer already.
        Intent intent = new Intent(edit.intent().moves().stream()
                .filter(move -> edit.retraced() || !(move instanceof Renaming))
                .toList());
        if (level != null && !intent.equals(Intent.NONE)) {
            Catalog catalog = editing.catalog().get();
            shell.tasks()
                    .run(
                            "Reading scenarios",
                            () -> ScenarioUpdate.of(level, intent, Uses.of(edit.before(), catalog)),
                            this::offer);
        }
    }

    private void offer(ScenarioUpdate update) {
        if (update.isEmpty()) {
            return;
        }
        ButtonType accept = Dialogs.verb("Update");
        Dialog<ButtonType> dialog = Dialogs.create(
                shell,
                "Update the scenarios?",
                Views.text(
                        update.news() + " still in " + update.describe() + ".\n\nUpdating writes those files at once.",
                        "dialog-text"),
                accept,
                new ButtonType("Leave them", ButtonBar.ButtonData.CANCEL_CLOSE));
        dialog.setOnHidden(event -> {
            if (accept.equals(dialog.getResult())) {
                update.apply(shell, update.intent());
            }
        });
        dialog.show();
    }
}
