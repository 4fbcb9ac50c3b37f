package dev.tickwire.ui.tests;

import com.google.common.collect.Maps;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Value;
import dev.tickwire.sim.timeline.inspection.EntityLabels;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.tests.ScenarioDraft.Choice;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.cell.CheckBoxListCell;
import javafx.scene.input.KeyCode;

/** Saves the debugger's run, up to the tick on show, as a scenario beside the level in which it starts. */
public record ScenarioSaver(Editing editing, Shell shell, Debugger debugger, Runnable afterSaving) {

    void start() {
        if (debugger.moment().get().hasStarted()) {
            debugger.pause();
            Dialogs.withSavedLevel(editing, shell, "A scenario is a file beside its level.", shown -> replay());
        } else {
            shell.notifyWarning("Play or step the level first: a scenario repeats that run.");
        }
    }

    private void replay() {
        Path level = Objects.requireNonNull(debugger.startLevel().path());
        debugger.recorded((program, run) ->
                shell.tasks().run("Replaying the run", () -> new ScenarioDraft(level, program, run), this::ask));
    }

    private void ask(ScenarioDraft draft) {
        TextField name = new TextField();
        name.textProperty().bindBidirectional(draft.name);
        CheckBox exactTimes = new CheckBox();
        exactTimes.selectedProperty().bindBidirectional(draft.exactTimes);
        TextField filter = new TextField();
        ListView<Choice> choices = new ListView<>();
        filter.textProperty().subscribe(typed -> choices.getItems().setAll(draft.matching(typed)));
        choices.setCellFactory(CheckBoxListCell.forListView(Choice::ticked));
        choices.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.SPACE) {
                choices.getSelectionModel()
                        .getSelectedItems()
                        .forEach(row -> row.ticked().set(!row.ticked().get()));
            }
        });
        Form form = new FormLayout("scenario")
                .put("name", name)
                .put("filter", filter)
                .put("choices", choices)
                .put("exactTimes", exactTimes)
                .put("ticks", draft.ticks())
                .follow("objection", draft.name.map(typed -> draft.objection()))
                .on("tickAll", () -> tick(choices.getItems(), true))
                .on("tickNone", () -> tick(choices.getItems(), false))
                .load();
        if (Dialogs.checked(shell, "Save run as scenario", "Save", form, name, () -> mayWrite(draft))) {
            save(debugger.startLevel(), draft.file(), draft.toJson(), draft.labels);
        }
    }

    private static void tick(List<Choice> choices, boolean ticked) {
        choices.forEach(choice -> choice.ticked().set(ticked));
    }

    private boolean mayWrite(ScenarioDraft draft) {
        if (!draft.objection().isEmpty()) {
            return false;
        }
        String question = "Replace " + draft.file().getFileName() + "?";
        return !Files.exists(draft.file())
                || Dialogs.confirm(shell, question, "A scenario of that name is already there.", "Replace");
    }

    /** New names are saved with the level, since the scenario would fail on the level without them. */
    public void save(OpenFile start, Path file, Obj json, Map<String, EntityLabels> labelsByLevel) {
        Map<OpenFile, UnnamedEntities> unnamed = new LinkedHashMap<>();
        labelsByLevel.forEach((level, labels) -> unnamed.put(
                Objects.requireNonNullElse(editing.levelNamed(level), start), new UnnamedEntities(labels, json)));
        Map<OpenFile, List<Integer>> indices = Maps.filterValues(
                Map.copyOf(Maps.transformValues(unnamed, UnnamedEntities::indices)), each -> !each.isEmpty());
        if (indices.isEmpty()) {
            write(file, json, "");
            return;
        }
        String entities =
                Phrases.count(indices.values().stream().mapToInt(List::size).sum(), "entity", "entities");
        Map<OpenFile, Edit> naming =
                Map.copyOf(Maps.transformValues(indices, each -> new Targets.Placed(each).naming()));
        editing.applyAcrossInBackground("Name " + entities, documents -> naming, () -> {
            Value scenario = json;
            for (Map.Entry<OpenFile, UnnamedEntities> each : unnamed.entrySet()) {
                scenario = new UnnamedEntities(each.getValue().labels(), scenario)
                        .scenarioFor(each.getKey().content());
            }
            Value named = scenario;
            String levels = indices.size() == 1 ? " and the level, with " : " and the levels, with ";
            editing.saveThen(() -> write(file, named, levels + entities + " newly named"));
        });
    }

    private void write(Path file, Value json, String besides) {
        Callable<Object> writing = Executors.callable(() -> JsonFiles.write(file, json), file);
        shell.tasks().run("Saving " + file.getFileName(), writing, written -> {
            shell.notifyStatus("Saved " + file.getFileName() + besides);
            afterSaving.run();
        });
    }
}
