package dev.tickwire.ui.tests;

import dev.tickwire.files.JsonFiles;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Value;
import dev.tickwire.sim.Scenario;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.forms.Dialogs;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.application.Platform;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;

/** Saves the debugger's run, up to the tick on show, as a scenario beside the level. */
final class ScenarioSaver {

    private final Editing editing;
    private final Shell shell;
    private final Debugger debugger;
    private final Runnable afterSaving;

    ScenarioSaver(Editing editing, Shell shell, Debugger debugger, Runnable afterSaving) {
        this.editing = editing;
        this.shell = shell;
        this.debugger = debugger;
        this.afterSaving = afterSaving;
    }

    void start() {
        if (debugger.moment().get().hasStarted()) {
            debugger.pause();
            Dialogs.withSavedLevel(editing, shell, "A scenario is a file beside its level.", this::replay);
        } else {
            shell.notifyWarning("Play or step the level first: a scenario repeats that run.");
        }
    }

    private void replay(Path level) {
        debugger.recorded((program, run) ->
                shell.tasks().run("Replaying the run", () -> new ScenarioDraft(level, program, run), this::ask));
    }

    private void ask(ScenarioDraft draft) {
        ButtonType save = Dialogs.verb("Save");
        ScenarioForm form = new ScenarioForm(draft);
        Dialog<ButtonType> dialog = Dialogs.create(shell, "Save run as scenario", form, save, ButtonType.CANCEL);
        dialog.setOnShown(event -> Platform.runLater(form::focusName));
        draft.name.subscribe(typed -> dialog.getDialogPane().lookupButton(save).setDisable(draft.objection() != null));
        while (dialog.showAndWait().filter(save::equals).isPresent()) {
            Path file = draft.file();
            if (!Files.exists(file)
                    || Dialogs.confirm(
                            shell,
                            "Replace " + file.getFileName() + "?",
                            "A scenario of that name is already there.",
                            "Replace")) {
                save(file, draft);
                return;
            }
        }
    }

    /** New names are saved with the level, since the scenario would fail on the level without them. */
    private void save(Path file, ScenarioDraft draft) {
        Obj json = draft.toJson();
        UnnamedEntities unnamed = new UnnamedEntities(draft.program, json);
        if (unnamed.count() == 0) {
            write(file, json, "");
            return;
        }
        String entities = Phrases.count(unnamed.count(), "entity", "entities");
        editing.applyInBackground("Name " + entities, unnamed.naming(), () -> {
            Value named = unnamed.scenarioFor(editing.content());
            debugger.load(Scenario.read(named), draft.ticks());
            editing.saveThen(() -> write(file, named, ", and the level with names for " + entities));
        });
    }

    private void write(Path file, Value json, String besides) {
        shell.tasks()
                .run(
                        "Saving " + file.getFileName(),
                        () -> {
                            JsonFiles.write(file, json);
                            return file;
                        },
                        written -> {
                            shell.notifyStatus("Saved " + written.getFileName() + besides);
                            afterSaving.run();
                        });
    }
}
