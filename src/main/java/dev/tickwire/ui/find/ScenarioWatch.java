package dev.tickwire.ui.find;

import dev.tickwire.edit.Intent;
import dev.tickwire.edit.names.Renaming;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.model.Content;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Dialogs;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import org.jspecify.annotations.Nullable;

/** Offers to update the scenarios that an edit, an undo or a redo would break by what it renames. */
final class ScenarioWatch {
    private final Editing editing;
    private final Shell shell;

    /** The version that the scenarios still fit, since the user chose to leave them. */
    private @Nullable Content fitted;

    ScenarioWatch(Editing editing, Shell shell) {
        this.editing = editing;
        this.shell = shell;
    }

    void follow(Editing.Change edit) {
        Path level = editing.file().get();
        Catalog catalog = editing.catalog().get();
        // The dialog that asks for a new name has made this offer already.
        Intent intent = new Intent(edit.intent().moves().stream()
                .filter(move -> edit.retraced() || !(move instanceof Renaming))
                .toList());
        if (level != null && !intent.equals(Intent.NONE) && !editing.content().equals(fitted)) {
            Callable<ScenarioUpdate> reading = () -> ScenarioUpdate.of(level, intent, Uses.of(edit.before(), catalog));
            shell.tasks().run("Reading scenarios", reading, this::offer);
        }
    }

    private void offer(ScenarioUpdate update) {
        if (update.isEmpty()) {
            return;
        }
        String question =
                update.news() + " still in " + update.describe() + ".\n\nUpdating writes those files at once.";
        ButtonType accept = Dialogs.verb("Update");
        ButtonType leave = new ButtonType("Leave them", ButtonBar.ButtonData.CANCEL_CLOSE);
        Dialog<ButtonType> dialog =
                Dialogs.create(shell, "Update the scenarios?", Views.text(question, "dialog-text"), accept, leave);
        boolean accepted = dialog.showAndWait().filter(accept::equals).isPresent();
        fitted = accepted ? null : update.before().content();
        if (accepted) {
            update.apply(shell, update.intent());
        }
    }
}
