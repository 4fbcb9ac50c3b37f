package dev.tickwire.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.Point;
import dev.tickwire.model.Content;
import dev.tickwire.ui.canvas.geometry.Camera;
import java.util.List;
import java.util.stream.IntStream;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class NavigationTest extends CanvasTest {
    private static final Point GROUND = new Point(240, 200);

    @BeforeEach
    void openGraph() {
        openThree(graph -> graph.link("a", "b"));
    }

    @Test
    void rightDragMiddleDragAndSpaceDragPanWithoutModifying() {
        for (MouseButton button : List.of(MouseButton.SECONDARY, MouseButton.MIDDLE)) {
            hold(button, GROUND, GROUND.plus(20, 10));
            release(button);
        }
        holding(KeyCode.SPACE, () -> dragBetween(header("a"), header("a").plus(20, 10)));

        assertThat(camera()).isEqualTo(new Camera(60, 30, 1));
        assertThat(onUi(this::searchField)).isNull();
        assertThat(onUi(session.editing().modified()::get)).isFalse();
    }

    @Test
    void theWheelAndAPinchZoomAtThePointer() {
        Point2D before = screen(GROUND);
        pointAt(GROUND);
        scroll(2, VerticalDirection.UP);
        double wheeled = camera().scale();
        fire(new ZoomEvent(
                ZoomEvent.ZOOM,
                inScene().getX(),
                inScene().getY(),
                0,
                0,
                false,
                false,
                false,
                false,
                false,
                false,
                1.5,
                1.5,
                null));

        assertThat(wheeled).isNotEqualTo(1);
        assertThat(camera().scale()).isCloseTo(1.5 * wheeled, within(1e-9));
        assertThat(screen(GROUND).distance(before)).isLessThan(1);
    }

    @Test
    void fortySmallScrollsEqualOneLargeAndTwoFingersPan() {
        ScrollEvent small = scrollEvent(ScrollEvent.SCROLL, 1);
        interact(() -> IntStream.range(0, 40).forEach(i -> viewport().fireEvent(small)));
        assertThat(camera().scale()).isGreaterThan(1.1);
        fire(scrollEvent(ScrollEvent.SCROLL, -40));
        assertThat(camera().scale()).isCloseTo(1, within(1e-9));
        assertThat(camera().x()).isCloseTo(0, within(1e-3));

        fire(scrollEvent(ScrollEvent.SCROLL_STARTED, 0));
        fire(scrollEvent(ScrollEvent.SCROLL, 25));
        assertThat(camera().y()).isCloseTo(25, within(1e-3));
        assertThat(camera().scale()).isCloseTo(1, within(1e-9));
    }

    @Test
    void homeFramesAndRevealingAndTheMinimapMoveTheView() {
        interact(() -> model().view().pan(-5000, 0));
        push(KeyCode.HOME);
        assertThat(onUi(() -> model().view()
                        .visible()
                        .contains(model().geometry().bounds().orElseThrow())))
                .isTrue();

        interact(() -> model().view().pan(-5000, 0));
        interact(() -> session.navigation().reveal(new Place.OfNode(Content.LONE, "c")));
        assertThat(onUi(() -> model().view().visible().centre()))
                .isEqualTo(graph().box(Item.node("c")).centre());

        interact(() -> model().view().pan(-5000, 0));
        waitUntil(() -> editor().lookup(".graph-minimap").isVisible()
                && ((Region) editor().lookup(".graph-minimap"))
                                .getChildrenUnmodifiable()
                                .get(0)
                                .getLayoutBounds()
                                .getWidth()
                        > 0);
        clickOn(".graph-minimap");
        assertThat(onUi(() -> model().view()
                        .visible()
                        .centre()
                        .distanceTo(model().geometry().bounds().orElseThrow().centre())))
                .isLessThan(12);
    }

    @Test
    void theViewScrollsWhileADragIsAtItsEdge() {
        hold(MouseButton.PRIMARY, header("a"), new Point(4, 150));
        waitUntil(() -> model().view().camera().x() > 60);
        release(MouseButton.PRIMARY);

        assertThat(corner("a").x()).isLessThan(-90);
    }

    private Point2D inScene() {
        return onUi(() -> {
            Point inView = model().view().camera().toScreen(GROUND);
            return viewport().localToScene(inView.x(), inView.y());
        });
    }

    private ScrollEvent scrollEvent(EventType<ScrollEvent> type, double delta) {
        Point2D at = inScene();
        return new ScrollEvent(
                type,
                at.getX(),
                at.getY(),
                0,
                0,
                false,
                false,
                false,
                false,
                false,
                false,
                0,
                delta,
                0,
                delta,
                ScrollEvent.HorizontalTextScrollUnits.NONE,
                0,
                ScrollEvent.VerticalTextScrollUnits.NONE,
                0,
                0,
                null);
    }

    private void fire(Event event) {
        interact(() -> viewport().fireEvent(event));
    }
}
