package dev.tickwire.ui.canvas;

import dev.tickwire.Graphs;
import dev.tickwire.edit.Box;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Port;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.model.Content;
import dev.tickwire.model.GraphNode;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.ui.WindowTest;
import dev.tickwire.ui.canvas.geometry.Camera;
import dev.tickwire.ui.canvas.paint.Ink;
import dev.tickwire.ui.canvas.state.CanvasModel;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.Image;
import javafx.scene.image.PixelReader;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import javafx.stage.Window;
import org.testfx.api.FxRobot;

/** The base of tests that work on the canvas with mouse and keys. Points are in canvas units. */
abstract class CanvasTest extends WindowTest {
    /** A blueprint whose nodes lie at the given coordinates, x then y for each node in order. */
    static Document placed(Content content, String blueprint, double... coordinates) {
        Graph graph = Graph.of(Document.of(content), blueprint, Catalog.standard());
        List<Item> items = graph.items();
        return graph.edit(draft -> IntStream.range(0, items.size())
                        .forEach(i -> draft.place(items.get(i), new Point(coordinates[2 * i], coordinates[2 * i + 1]))))
                .apply(graph.document());
    }

    /** Opens a graph at natural size, with the origin in the view's corner and the keyboard on the canvas. */
    final void openAt(Graphs graph, double... coordinates) {
        openHome(placed(graph.build(), Content.LONE, coordinates));
    }

    final void openHome(Document document) {
        open(document);
        waitUntil(() -> model().view().width() > 0 && !model().isLoading());
        interact(() -> {
            model().view().cameraProperty().set(Camera.HOME);
            editor().requestFocus();
        });
    }

    /** The Relays {@code a} and {@code b} side by side, and {@code c} below {@code b}. */
    final void openThree(UnaryOperator<Graphs> wiring) {
        openAt(
                wiring.apply(
                        Graphs.graph().node("a", "Relay").node("b", "Relay").node("c", "Relay")),
                48,
                48,
                368,
                48,
                368,
                176);
    }

    final GraphEditor editor() {
        return (GraphEditor) window.stage().getScene().lookup(".graph-editor");
    }

    final Viewport viewport() {
        return (Viewport) editor().lookup(".graph-viewport");
    }

    final CanvasModel model() {
        return editor().model();
    }

    final Camera camera() {
        return onUi(() -> model().view().camera());
    }

    final Graph graph() {
        return onUi(() -> model().graph());
    }

    final Set<Item> selected() {
        return onUi(() -> model().selected());
    }

    /** Each link as {@code a.out>b.in}, in firing order. */
    final List<String> links() {
        return graph().links().stream()
                .map(link -> link.from().toPinRef() + ">" + link.to().toPinRef())
                .toList();
    }

    final List<String> types() {
        return graph().blueprint().nodes().stream().map(GraphNode::type).toList();
    }

    final Point corner(String node) {
        return graph().box(Item.node(node)).corner();
    }

    final Point header(String node) {
        return onUi(() -> model().geometry().box(Item.node(node)).corner().plus(48, 12));
    }

    final Point output(String node, String pin) {
        return graph().anchor(new Port(Item.node(node), pin), Side.OUT);
    }

    final Point input(String node, String pin) {
        return graph().anchor(new Port(Item.node(node), pin), Side.IN);
    }

    final Point onLink(int index) {
        return onUi(() ->
                model().geometry().link(model().graph().links().get(index)).middle());
    }

    final Point2D screen(Point point) {
        return onUi(() -> {
            Point inView = model().view().camera().toScreen(point);
            Point2D exact = viewport().localToScreen(inView.x(), inView.y());
            return new Point2D(Math.rint(exact.getX()), Math.rint(exact.getY()));
        });
    }

    /** Moves the mouse in one leap, which is quicker than the robot's glide. */
    final void pointAt(Point2D onScreen) {
        robotContext().getBaseRobot().moveMouse(onScreen);
        awaitInput();
    }

    @Override
    public final FxRobot press(KeyCode... keys) {
        robotContext().getKeyboardRobot().pressNoWait(keys);
        return awaitInput();
    }

    @Override
    public final FxRobot release(KeyCode... keys) {
        robotContext().getKeyboardRobot().releaseNoWait(keys);
        return awaitInput();
    }

    @Override
    public final FxRobot push(KeyCode... keys) {
        Stream.of(keys).forEach(this::press);
        return release(new KeyCode[0]);
    }

    @Override
    public final FxRobot press(MouseButton... buttons) {
        robotContext().getMouseRobot().pressNoWait(buttons);
        return awaitInput();
    }

    @Override
    public final FxRobot release(MouseButton... buttons) {
        robotContext().getMouseRobot().releaseNoWait(buttons);
        return awaitInput();
    }

    /** Input passes through the UI thread's queue a few times. The robot's own wait sleeps besides, for most of a test's time. */
    private FxRobot awaitInput() {
        IntStream.range(0, 4).forEach(pass -> onUi(() -> pass));
        waitUntil(() -> !model().isLoading());
        return this;
    }

    final void pointAt(Point point) {
        pointAt(screen(point));
    }

    final void click(Point point, MouseButton button) {
        pointAt(point);
        press(button).release(button);
    }

    final void click(Point point) {
        click(point, MouseButton.PRIMARY);
    }

    final void doubleClick(Point point) {
        pointAt(point);
        press(MouseButton.PRIMARY)
                .release(MouseButton.PRIMARY)
                .press(MouseButton.PRIMARY)
                .release(MouseButton.PRIMARY);
    }

    /** Drags, and keeps the button down. */
    final void hold(MouseButton button, Point from, Point to) {
        Point2D start = screen(from);
        Point2D end = screen(to);
        pointAt(start);
        press(button);
        pointAt(start.midpoint(end));
        pointAt(end);
    }

    final void dragBetween(Point from, Point to) {
        hold(MouseButton.PRIMARY, from, to);
        release(MouseButton.PRIMARY);
    }

    final void holding(KeyCode key, Runnable steps) {
        press(key);
        steps.run();
        release(key);
    }

    /** Types into the search that is opening, and takes the best match. */
    final void pick(String query) {
        waitUntil(() -> searchField() != null);
        interact(() -> searchField().setText(query));
        push(KeyCode.ENTER);
        waitUntil(() -> searchField() == null);
    }

    final TextField searchField() {
        return (TextField) inPopup(".picker .text-field");
    }

    /** The editor that is open on the canvas, or null. */
    final Node inPlace() {
        return inPopup(".in-place-editor");
    }

    private static Node inPopup(String selector) {
        return Window.getWindows().stream()
                .map(shown -> shown.getScene().lookup(selector))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** Replaces the text of the editor that is opening on the canvas, and enters it. */
    final void enterInPlace(String text) {
        waitUntil(() -> inPlace() != null && inPlace().getScene().getFocusOwner() instanceof TextInputControl);
        push(KeyCode.SHORTCUT, KeyCode.A);
        interact(() -> ((TextInputControl) inPlace().getScene().getFocusOwner()).replaceSelection(text));
        push(KeyCode.ENTER);
    }

    final String hint() {
        return onUi(() ->
                editor().lookup(".graph-hint") instanceof Label label && label.isVisible() ? label.getText() : "");
    }

    final Color ink(Ink ink) {
        return onUi(() -> viewport().palette().of(ink));
    }

    /** The view as it is on screen. */
    final Image picture() {
        return onUi(() -> viewport().snapshot(null, null));
    }

    /** Whether some pixel of an area of the canvas has exactly that colour. Call it on the UI thread. */
    final boolean shows(Box area, Ink ink) {
        Box inView = model().view().camera().toScreen(area);
        PixelReader pixels = viewport().snapshot(null, null).getPixelReader();
        Color wanted = viewport().palette().of(ink);
        return IntStream.range((int) inView.y(), (int) inView.bottom())
                .anyMatch(y -> IntStream.range((int) inView.x(), (int) inView.right())
                        .anyMatch(x -> pixels.getColor(x, y).equals(wanted)));
    }
}
