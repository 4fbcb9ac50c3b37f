package dev.tickwire.ui.find;

import dev.tickwire.edit.Intent;
import dev.tickwire.edit.names.Renaming;
import dev.tickwire.model.Content;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Dialogs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;

/** Offers to update the scenarios that an edit, an undo or a redo would break by what it renames. */
final class ScenarioWatch {
    private final Editing editing;
    private final Shell shell;

    /** Those of the step that is being published. */
    private final List<Editing.Change> changes = new ArrayList<>();
    /** The versions that the scenarios still fit, since the user chose to leave them. */
    private final Map<OpenFile, Content> fitted = new HashMap<>();

    private ScenarioWatch(Editing editing, Shell shell) {
        this.editing = editing;
        this.shell = shell;
    }

    static void install(Editing editing, Shell shell) {
        ScenarioWatch watch = new ScenarioWatch(editing, shell);
        editing.onAnyChange(watch.changes::add);
        editing.onUpdate(watch::follow);
    }

    private void follow() {
        List<Editing.Change> step = List.copyOf(changes);
        changes.clear();
        Map<OpenFile, Intent> intents = new LinkedHashMap<>();
        for (Editing.Change edit : step) {
            // The dialog that asks for a new name has made this offer already.
            Intent intent = new Intent(edit.intent().moves().stream()
                    .filter(move -> edit.retraced() || !(move instanceof Renaming))
                    .toList());
            OpenFile file = edit.file();
            if (file.path() != null
                    && file.role() != OpenFile.Role.PROJECT
                    && editing.files().contains(file)
                    && !intent.equals(Intent.NONE)
                    && !file.content().equals(fitted.get(file))) {
                intents.put(file, intent);
            }
        }
        if (!intents.isEmpty()) {
            FileIndex before = FileIndex.of(editing).before(step);
            shell.tasks().run("Reading scenarios", () -> ScenarioUpdate.of(before, intents), this::offer);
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
        fitted.clear();
        if (accepted) {
            update.apply(shell, update.intents());
        } else {
            update.intents()
                    .keySet()
                    .forEach(file -> fitted.put(
                            file, update.before().version(file).document().content()));
        }
    }
}
