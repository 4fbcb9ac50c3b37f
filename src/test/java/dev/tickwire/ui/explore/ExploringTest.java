package dev.tickwire.ui.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.edit.Document;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.model.Blueprint;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.sim.Scenario;
import dev.tickwire.ui.WindowTest;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExploringTest extends WindowTest {
    @TempDir
    Path folder;

    private String summary() {
        return lookup("#explore-summary")
                .tryQueryAs(Label.class)
                .map(Label::getText)
                .orElse("");
    }

    @Test
    void aFindingOpensInTheDebuggerAndIsSavedAsATest() {
        Blueprint bell = Graphs.graph()
                .node("key", "OnKey", "{'key': 'E'}")
                .node("win", "Emit", "{'name': 'won'}")
                .link("key.pressed", "win.in")
                .build();
        Path level = folder.resolve("bell.json");
        JsonFiles.write(level, bell.json());
        interact(() -> session.editing().load(Document.of(bell), level, Catalog.standard()));

        targetWindow(window.stage()).push(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.T);
        waitUntil(() -> lookup("#explore-goal")
                .tryQuery()
                .filter(goal -> goal.isFocusWithin())
                .isPresent());
        ComboBox<?> suggestion = lookup("#explore-goal").query();
        waitUntil(() -> suggestion.getEditor().getSelectedText().equals("won"));
        clickOn(lookup(".dialog-pane .button")
                .match(node -> node instanceof Button button && button.isDefaultButton())
                .queryButton());
        waitUntil(() -> summary().startsWith("Goal reached"));
        assertThat(onUi(() -> window.debugger().explored().get())).hasSize(1);

        waitUntil(() -> lookup("Goal").tryQuery().isPresent());
        clickOn("Goal");
        waitUntil(() -> window.debugger().moment().get().hasStarted());
        clickOn("Save as test");
        Path saved = folder.resolve("bell-goal.scenario.json");
        waitUntil(() -> Files.exists(saved));
        assertThat(JsonFiles.read(saved, Scenario::read).expect()).isEqualTo(Graphs.json("[{'event': 'won'}]"));

        clickOn("#explore-clear");
        waitUntil(() -> window.debugger().explored().get().isEmpty());
    }
}
