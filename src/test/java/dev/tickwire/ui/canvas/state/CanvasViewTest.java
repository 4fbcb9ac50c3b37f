package dev.tickwire.ui.canvas.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.Box;
import dev.tickwire.ui.canvas.geometry.Camera;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CanvasViewTest {
    private static final Box VIEW = new Box(0, 0, 800, 500);
    private static final List<Box> CONTROLS = List.of(new Box(10, 455, 260, 35), new Box(606, 378, 184, 112));

    private static CanvasView covered() {
        CanvasView view = new CanvasView();
        view.resize(VIEW.width(), VIEW.height());
        CONTROLS.forEach(control -> view.keepClearOf(camera -> Optional.of(control)));
        return view;
    }

    private static void assertShownWhole(CanvasView view, Box area) {
        Box shown = view.camera().toScreen(area);
        assertThat(VIEW.contains(shown)).isTrue();
        assertThat(CONTROLS).noneMatch(shown::intersects);
    }

    @Property(tries = 100, seed = "1")
    void noControlCoversWhatWasFramedOrBroughtIntoView(@ForAll long seed) {
        Random random = new Random(seed);
        CanvasView view = covered();
        Box node = new Box(random.nextInt(-200, 1000), random.nextInt(-200, 700), 160, 96);
        view.include(node);
        assertShownWhole(view, node);
        Box graph = new Box(0, 0, random.nextInt(100, 2000), random.nextInt(100, 2000));
        view.frame(graph);
        assertShownWhole(view, graph);
    }

    @Test
    void whatReachesNoControlIsFramedInTheMiddle() {
        CanvasView view = covered();
        Box small = new Box(0, 0, 300, 200);
        view.frame(small);
        assertThat(view.camera()).isEqualTo(Camera.framing(small, VIEW));
    }
}
