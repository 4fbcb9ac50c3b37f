package dev.tickwire.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import dev.tickwire.SampleFiles;
import dev.tickwire.edit.Document;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.json.Json;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Step;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.WindowTest;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.concurrent.atomic.AtomicReference;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestsPanelTest extends WindowTest {

    @TempDir
    Path folder;

    private static Blueprint announcing(String event) {
        return Graphs.graph()
                .node("unused", "Emit", "{'name': 'ring'}")
                .node("s", "OnStart")
                .node("wait", "Delay", "{'seconds': 0.05}")
                .node("tell", "Emit", "{'name': '" + event + "'}")
                .chain("s", "wait", "tell")
                .build();
    }

    private void waitForSummary(String text) {
        waitUntil(() -> lookup("#test-summary").queryAs(Label.class).getText().equals(text));
    }

    @Test
    void whatIsChosenComesFirstInADraftAndThenWhatNeverHappened() {
        Level level = SampleFiles.level("three-switches");
        Scenario run = Scenario.read(
                Graphs.json("{'steps': [{'tick': 1, 'entity': 'Player', 'position': {'x': 0, 'y': -100}}]}"));
        ScenarioDraft draft =
                new ScenarioDraft(folder.resolve("puzzle.json"), Program.of("puzzle", level, Catalog.standard()), run);
        assertThat(draft.choices)
                .map(choice -> choice.ticked().get())
                .contains(true, false)
                .isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(draft.choices)
                .filteredOn(choice -> !choice.ticked().get())
                .first()
                .matches(choice -> choice.expectation().toJson().has("never"));
    }

    @Test
    void aSavedRunPassesUntilTheLogicBreaksAndItsFailureOpensAtItsTick() {
        Path level = folder.resolve("bell.json");
        JsonFiles.write(level, announcing("ring").json());
        interact(() -> session.editing().load(Document.of(announcing("ring")), level, Catalog.standard()));
        interact(() -> window.debugger().load(Scenario.IDLE, 9));
        waitUntil(() -> window.debugger().moment().get().hasStarted()
                && window.debugger().moment().get().position().tick() == 9);
        show(Panel.TESTS);

        clickOn(Action.SAVE_SCENARIO.label());
        waitUntil(() -> lookup("#scenario-name").tryQuery().isPresent());
        waitUntil(() -> lookup("#scenario-name").query().isFocused());
        clickOn("Save");
        waitForSummary("1 passed, 0 failed");
        assertThat(SampleFiles.read(folder.resolve("bell.scenario.json")).get("expect"))
                .isEqualTo(Graphs.json("[{'event': 'ring', 'by': 'main', 'round': 1, 'tick': 3}]"));

        interact(() -> session.editing().apply("Break", document -> document.withContent(announcing("clang"))));
        waitForSummary("1 passed, 0 failed, before the last edits");
        targetWindow(window.stage()).push(KeyCode.CONTROL, KeyCode.T);
        waitForSummary("0 passed, 1 failed");
        clickOn((Node node) ->
                node instanceof Label label && String.valueOf(label.getText()).endsWith("\nActual: it never happened"));
        waitUntil(() -> window.debugger().moment().get().position().tick() == 3);
    }

    @Test
    void aSavedRunNamesTheEntitiesThatItRefersToAndSoOutlivesTheDeletionOfAnother() {
        Path file = folder.resolve("yard.json");
        Level level = Runs.level()
                .blueprint(
                        "bell",
                        Graphs.graph()
                                .node("s", "OnStart")
                                .node("tell", "Emit", "{'name': 'ring', 'data': {'$expr': 'self'}}")
                                .node("show", "ShowText", "{'text': '{self} rang'}")
                                .chain("s", "tell", "show"))
                .entityJson("{'class': 'Rock'}")
                .entityJson("{'class': 'Bell', 'events': {'onSpawned$': 'bell'}}")
                .program()
                .content()
                .asLevel();
        JsonFiles.write(file, level.json());
        interact(() -> {
            session.editing().load(Document.of(level), file, Catalog.standard());
            session.editing().setSaver(saved -> {
                JsonFiles.write(file, session.editing().content().json());
                saved.run();
            });
            window.debugger()
                    .load(
                            Scenario.read(
                                    Graphs.json(
                                            "{'steps': [{'tick': 1, 'entity': 'yard__Bell_1', 'position': {'x': 5}}, {'tick': 2, 'press': 'Q'}]}")),
                            9);
        });
        waitUntil(() -> window.debugger().moment().get().position().tick() == 9);
        show(Panel.TESTS);
        clickOn(Action.SAVE_SCENARIO.label());
        clickOn(named(".dialog-pane", "Save"));
        waitForSummary("1 passed, 0 failed");

        AtomicReference<Scenario> inputs = new AtomicReference<>();
        interact(() -> window.debugger().recorded((program, run) -> inputs.set(run)));
        waitUntil(() -> inputs.get() != null);
        assertThat(inputs.get().stepsAt(1)).map(Step::describe).containsExactly("move Bell1");

        Level saved = new Level(SampleFiles.read(file).asObj());
        assertThat(saved.entities()).map(Entity::name).containsExactly(null, "Bell1");
        assertThat(Json.compact(SampleFiles.read(folder.resolve("yard.scenario.json"))))
                .contains("\"by\":\"Bell1\"", "Bell1 rang")
                .doesNotContain("yard__", "press");
        interact(() -> session.editing()
                .apply(
                        "Delete",
                        document -> document.withContent(
                                saved.withEntities(saved.entities().subList(1, 2)))));
        waitForSummary("1 passed, 0 failed, before the last edits");
        targetWindow(window.stage()).push(KeyCode.CONTROL, KeyCode.T);
        waitForSummary("1 passed, 0 failed");
    }

    @Test
    void thePanelRefusesASlipFailsALevelWithErrorsAndSaysWhatExpectsNothing() {
        Path level = folder.resolve("bell.json");
        JsonFiles.write(folder.resolve("bell.scenario.json"), Graphs.json("{}"));
        JsonFiles.write(
                folder.resolve("slip.scenario.json"),
                Graphs.json("{'level': 'bell.json', 'expect': [{'event': 'rign', 'never': true}]}"));
        interact(() -> session.editing().load(Document.of(announcing("ring")), level, Catalog.standard()));
        targetWindow(window.stage()).push(KeyCode.CONTROL, KeyCode.T);
        waitForSummary("1 passed, 1 failed");
        assertThat(lookup("#test-list").<TestRow>queryListView().getItems())
                .map(TestRow::text)
                .anyMatch(text -> text.contains("expects nothing"))
                .anyMatch(text -> text.endsWith("Did you mean \"ring\"?"));

        interact(() -> session.editing()
                .apply(
                        "Break",
                        document -> document.withContent(Graphs.graph()
                                .node("s", "OnStart")
                                .logs("l")
                                .link("s.otu", "l.in")
                                .build())));
        targetWindow(window.stage()).push(KeyCode.CONTROL, KeyCode.T);
        waitForSummary("0 passed, 2 failed");
    }

    @Test
    void savingTheRunOfAnUntitledLevelLeadsThroughSavingTheLevel() {
        open(announcing("ring"));
        interact(() -> {
            // In place of the system's file chooser, which a headless window lacks.
            session.editing().setSaver(saved -> {
                JsonFiles.write(
                        folder.resolve("bell.json"), session.editing().content().json());
                session.editing().file().set(folder.resolve("bell.json"));
                saved.run();
            });
            window.debugger().load(Scenario.IDLE, 9);
        });
        waitUntil(() -> window.debugger().moment().get().position().tick() == 9);
        show(Panel.TESTS);
        clickOn(Action.SAVE_SCENARIO.label()).clickOn(named(".dialog-pane", "Save…"));
        clickOn(named(".dialog-pane", "Save"));
        waitForSummary("1 passed, 0 failed");
        assertThat(SampleFiles.read(folder.resolve("bell.scenario.json")).get("ticks"))
                .isEqualTo(Value.of(9));
    }
}
