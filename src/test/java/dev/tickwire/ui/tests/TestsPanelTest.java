package dev.tickwire.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.SampleFiles;
import dev.tickwire.edit.Document;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Level;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.expect.Candidates;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.WindowTest;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestsPanelTest extends WindowTest {

    @TempDir
    Path folder;

    private static Blueprint announcing(String event) {
        return Graphs.graph()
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
        Scenario run = SampleFiles.scenario("three-switches");
        ScenarioDraft draft = new ScenarioDraft(
                folder.resolve("puzzle.json"),
                run,
                Candidates.of(Program.of("puzzle", level, Catalog.standard()), run, List.of("lost")));
        assertThat(draft.choices)
                .map(choice -> choice.ticked().get())
                .contains(true, false)
                .isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(draft.choices)
                .filteredOn(choice -> !choice.ticked().get())
                .first()
                .matches(choice -> choice.expectation().json().has("never"));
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
        clickOn("Actual: it never happened");
        waitUntil(() -> window.debugger().moment().get().position().tick() == 3);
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
