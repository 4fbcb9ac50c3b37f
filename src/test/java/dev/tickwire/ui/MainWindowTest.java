package dev.tickwire.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.model.Blueprint;
import dev.tickwire.model.GraphNode;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class MainWindowTest extends WindowTest {
    @Test
    void theShortcutKeyUndoesAnEdit() {
        open(Blueprint.EMPTY);
        interact(() -> session.apply(
                "Add", old -> old.withContent(Blueprint.EMPTY.withNodes(List.of(GraphNode.of("a", "Relay"))))));
        assertThat(session.modified().get()).isTrue();
        push(KeyCode.SHORTCUT, KeyCode.Z);
        waitUntil(() -> !session.modified().get());
    }
}
