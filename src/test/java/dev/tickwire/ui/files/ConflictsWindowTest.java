package dev.tickwire.ui.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.check.Code;
import dev.tickwire.check.Problem;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.merge.Choosing;
import dev.tickwire.files.RecoverySlot;
import dev.tickwire.files.UnsavedWork;
import dev.tickwire.json.MarkedText;
import dev.tickwire.ui.Action;
import java.io.IOException;
import java.nio.file.Files;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ConflictsWindowTest extends FilesWindowTest {
    /** As git's own merge leaves it in the diff3 style. */
    private static final String MARKED = """
            {
              "entities": [
                { "class": "Trigger", "name": "Pit", "config": { "dimensions": { "x": 1.0, "y": 2 } } }
              ],
              "blueprints": {
                "kill": {
                  "nodes": [
            <<<<<<< HEAD
                    { "id": "wait", "type": "Delay", "settings": { "seconds": 2 } },
                    { "id": "mine", "type": "Log" }
            ||||||| 1a2b3c4
                    { "id": "wait", "type": "Delay", "settings": { "seconds": 1 } }
            =======
                    { "id": "wait", "type": "Delay", "settings": { "seconds": 3.50 } },
                    { "id": "theirs", "type": "Log" }
            >>>>>>> other
                  ]
                }
              }
            }
            """;

    private void waitForConflicts(int count) {
        waitUntil(() -> lookup("#conflict-list").tryQuery().orElse(null) instanceof ListView<?> list
                && list.getItems().size() == count);
        waitUntil(() -> session.editing().problems().stream()
                        .filter(problem -> problem.code() == Code.MERGE_CONFLICT)
                        .count()
                == count);
    }

    private String saved() throws IOException {
        start(Action.SAVE);
        waitUntil(() -> !session.editing().modified().get());
        return Files.readString(path);
    }

    @Test
    void eachConflictIsShownAndChosenAndSavingMeanwhileKeepsBothSides() throws IOException {
        Files.writeString(path, MARKED);
        openFile();
        waitForConflicts(3);
        assertThat(onUi(() -> session.editing().problems().stream()
                        .map(Problem::place)
                        .limit(3)
                        .toList()))
                .containsExactly(
                        new Place.OfNode("kill", "wait"),
                        new Place.OfNode("kill", "mine"),
                        new Place.OfNode("kill", "theirs"));

        clickOn("kill › Log \"mine\"");
        push(KeyCode.M);
        waitForConflicts(2);
        rename("Hole");
        MarkedText both = MarkedText.parse(saved());
        assertThat(both.mine().text())
                .contains("Hole", "\"seconds\": 2", "\"mine\"")
                .doesNotContain("\"theirs\"");
        assertThat(both.theirs().text()).contains("Hole", "\"seconds\": 3.5", "\"mine\"", "\"theirs\"");

        clickOn("#all-theirs");
        waitForConflicts(0);
        assertThat(saved()).isEqualTo(both.theirs().text());

        interact(session.editing()::undo);
        waitForConflicts(2);
        assertThat(MarkedText.parse(saved()).mine().text())
                .isEqualTo(both.mine().text());
    }

    @Test
    void aMergeUnderAnOpenWindowShowsItsConflictsWhichRecoveryKeepsAndExportRefuses() throws IOException {
        openFile();
        Files.writeString(path, MARKED);
        waitForConflicts(3);
        rename("Hole");

        try (RecoverySlot slot = RecoverySlot.create()) {
            slot.keep(UnsavedWork.of(document(), null));
            assertThat(Choosing.conflicts(slot.read().document())).hasSize(3);
            slot.discard();
        }
        start(Action.EXPORT);
        assertThat(textOf(dialog("Nothing was exported"))).contains("merge conflicts");
    }
}
