package dev.tickwire.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.edit.Point;
import dev.tickwire.model.Value;
import dev.tickwire.ui.Action;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** The commands that put a graph in order. */
class TidyingTest extends CanvasTest {

    private void openAllSelected(double... coordinates) {
        openAt(
                Graphs.graph()
                        .node("a", "Relay")
                        .node("b", "Relay")
                        .node("c", "Relay")
                        .chain("a", "b", "c"),
                coordinates);
        click(header("a"));
        push(KeyCode.SHORTCUT, KeyCode.A);
    }

    @Test
    void distributingEvensTheGapsAndStraighteningLevelsTheLinks() {
        openAllSelected(48, 48, 192, 144, 560, 240);
        push(KeyCode.SHIFT, KeyCode.H);
        assertThat(corner("b").x()).isEqualTo(304);

        push(KeyCode.Q);
        assertThat(List.of(corner("b").y(), corner("c").y()))
                .containsOnly(corner("a").y());
    }

    @Test
    void snappingPutsTheSelectionOnTheGrid() {
        openAllSelected(48, 48, 243, 141, 560, 240);
        interact(() -> session.shell().actions().run(Action.SNAP_TO_GRID));
        assertThat(corner("b")).isEqualTo(new Point(240, 144));
    }

    @Test
    void arrangingFollowsTheFlowInOneUndoStep() {
        openAllSelected(560, 48, 304, 144, 48, 240);
        for (KeyCode[] keys : new KeyCode[][] {{KeyCode.SHORTCUT, KeyCode.L}, {KeyCode.SHIFT, KeyCode.Q}}) {
            push(keys);
            waitUntil(session.editing().modified()::get);
            assertThat(corner("b").x())
                    .isStrictlyBetween(corner("a").x(), corner("c").x());

            push(KeyCode.SHORTCUT, KeyCode.Z);
            assertThat(onUi(session.editing().modified()::get)).isFalse();
        }
    }

    @Test
    void addingAPinLengthensASequence() {
        openAt(Graphs.graph().node("s", "Sequence"), 48, 48);
        click(header("s"));
        interact(() -> session.shell().actions().run(Action.ADD_PIN));
        assertThat(graph().blueprint().nodes().get(0).settings().get("count")).isEqualTo(Value.of(3));
    }
}
