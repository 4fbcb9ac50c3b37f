package dev.tickwire.ui.tests;

import dev.tickwire.files.JsonFiles;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.sim.expect.Candidates;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.forms.Dialogs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;

/** Saves the debugger's run, up to the tick on show, as a scenario beside the level. */
final class ScenarioSaver {

    private final Session session;
    private final Debugger debugger;
    private final Runnable afterSaving;

    ScenarioSaver(Session session, Debugger debugger, Runnable afterSaving) {
        this.session = session;
        this.debugger = debugger;
        this.afterSaving = afterSaving;
    }

    void start() {
        if (debugger.moment().get().hasStarted()) {
            debugger.pause();
            Dialogs.withSavedLevel(session, "A scenario is a file beside its level.", this::replay);
        } else {
            session.notifyWarning("Play or step the level first: a scenario repeats that run.");
        }
    }

    private void replay(Path level) {
        List<String> events = session.uses().names(Naming.Subject.BUS_EVENT);
        debugger.recorded((program, run) -> session.tasks()
                .run(
                        "Replaying the run",
                        () -> Candidates.of(program, run, events),
                        candidates -> ask(new ScenarioDraft(level, run, candidates))));
    }

    private void ask(ScenarioDraft draft) {
        ButtonType save = Dialogs.verb("Save");
        ScenarioForm form = new ScenarioForm(draft);
        Dialog<ButtonType> dialog = Dialogs.create(session, "Save run as scenario", form, save, ButtonType.CANCEL);
        dialog.setOnShown(event -> Platform.runLater(form::focusName));
        draft.name.subscribe(typed -> dialog.getDialogPane().lookupButton(save).setDisable(draft.objection() != null));
        while (dialog.showAndWait().filter(save::equals).isPresent()) {
            Path file = draft.file();
            if (!Files.exists(file)
                    || Dialogs.confirm(
                            session,
                            "Replace " + file.getFileName() + "?",
                            "A scenario of that name is already there.",
                            "Replace")) {
                write(file, draft.toJson());
                return;
            }
        }
    }

    private void write(Path file, Obj json) {
        session.tasks()
                .run(
                        "Saving " + file.getFileName(),
                        () -> {
                            JsonFiles.write(file, json);
                            return file;
                        },
                        written -> {
                            session.notifyStatus("Saved " + written.getFileName());
                            afterSaving.run();
                        });
    }
}
