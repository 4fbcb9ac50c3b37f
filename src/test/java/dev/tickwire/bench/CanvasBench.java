package dev.tickwire.bench;

import static dev.tickwire.bench.Figures.print;
import static dev.tickwire.bench.Figures.rounded;
import static dev.tickwire.bench.Ui.onUi;
import static dev.tickwire.bench.Ui.run;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Port;
import dev.tickwire.edit.graph.GraphEdits;
import dev.tickwire.edit.graph.LayoutEdits;
import dev.tickwire.edit.graph.LinkEdits;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Obj;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Preferences;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.canvas.GraphEditor;
import dev.tickwire.ui.canvas.geometry.Camera;
import dev.tickwire.ui.canvas.geometry.DrawnNode;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.canvas.state.CanvasView;
import dev.tickwire.ui.canvas.tiles.TileCache;
import dev.tickwire.ui.window.MainWindow;
import dev.tickwire.ui.window.Windows;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;

/**
 * Measures the canvas in the real editor window at 1600×900, with its panels folded away, on the peers' graph and camera
 * path, and prints a JSON line for each figure. The arguments are the node counts; gestures are timed on the last.
 */
public final class CanvasBench {
    private static final int WIDTH = 1600;
    private static final int HEIGHT = 900;
    private static final int WARM_UP = 60;
    private static final int FRAMES = 120;
    private static final int OPENS = 5;
    private static final int EDITS = 12;

    /** In a run's first seconds, the compiler takes a core. */
    private static final int UNTIL_COMPILED = 600;

    private final MainWindow window;
    private final Session session;
    private final CanvasModel model;
    private final Node viewport;
    private CanvasGrid grid = new CanvasGrid(200);

    private CanvasBench(MainWindow window) {
        this.window = window;
        session = window.session();
        Scene scene = window.stage().getScene();
        model = ((GraphEditor) scene.lookup(".graph-editor")).model();
        viewport = scene.lookup(".graph-viewport");
    }

    public static void main(String[] arguments) {
        Ui.measure(() -> {
            CanvasBench bench = new CanvasBench(openWindow());
            for (String count : arguments.length == 0 ? List.of("200", "2000", "10000") : List.of(arguments)) {
                bench.openAndPan(new CanvasGrid(Integer.parseInt(count)));
            }
            bench.gestures();
            bench.edits();
            bench.play();
        });
    }

    private static MainWindow openWindow() {
        MainWindow window = onUi(() -> new Windows(Preferences.ofUser()).vacant());
        Stage stage = window.stage();
        run(() -> window.session().editing().load(new CanvasGrid(200).still(), null, CanvasGrid.CATALOG));
        run(() -> Stream.of(Action.RESET_LAYOUT, Action.TOGGLE_LEFT, Action.TOGGLE_RIGHT, Action.TOGGLE_BOTTOM)
                .forEach(window.session().shell().actions()::run));
        BooleanSupplier sized =
                () -> stage.getScene().getWidth() == WIDTH && stage.getScene().getHeight() == HEIGHT;
        for (int tries = 0; tries < 50 && !onUi(sized::getAsBoolean); tries++) {
            run(() -> {
                stage.setX(0);
                stage.setY(0);
                stage.setWidth(stage.getWidth() + WIDTH - stage.getScene().getWidth());
                stage.setHeight(stage.getHeight() + HEIGHT - stage.getScene().getHeight());
            });
            LockSupport.parkNanos(200_000_000);
        }
        if (!onUi(sized::getAsBoolean)) {
            throw new IllegalStateException(
                    "the scene is not " + WIDTH + "×" + HEIGHT + "; use a screen of that size with no window manager");
        }
        return window;
    }

    private void openAndPan(CanvasGrid opened) {
        grid = opened;
        double[] opens =
                IntStream.range(0, OPENS).mapToDouble(i -> open(grid.still())).toArray();
        print(line("open")
                .with("medianMs", rounded(Figures.percentile(opens, 0.5)))
                .with("firstMs", rounded(opens[0])));
        measure("pan", "100%", frame -> look(1, 300, frame));
        measure("pan", "fit", frame -> look(fitScale(), 40, frame));
    }

    private double open(Document document) {
        run(() -> session.editing().load(Document.of(Blueprint.EMPTY), null, CanvasGrid.CATALOG));
        Frames.time(10, frame -> look(1, 300, frame));
        return afterRest(() -> {
            session.editing().load(document, null, CanvasGrid.CATALOG);
            look(1, 300, 0);
        });
    }

    private void gestures() {
        double far = Math.log(onUi(this::fitScale));
        measure("zoom", "100% to fit", frame -> look(Math.exp(far * (1 - Math.cos(frame * Math.PI / 60)) / 2), 0, 0));
        measure(
                "pan-undrawn",
                "100%",
                frame -> model.view().centreOn(new Point(800 + 40.0 * frame, 450 + 20.0 * frame)));
        Item held = CanvasGrid.item(grid.count() / grid.columns() / 2 * grid.columns() + grid.columns() / 2);
        Box box = onUi(() -> model.graph().box(held));
        drag("drag-1", List.of(held), box.centre());
        Box block = new Box(
                box.x() - 24 * CanvasGrid.PITCH_X,
                box.y() - 19 * CanvasGrid.PITCH_Y,
                24 * CanvasGrid.PITCH_X + 1,
                19 * CanvasGrid.PITCH_Y + 1);
        List<Item> many = onUi(() ->
                model.geometry().nodesIn(block).stream().map(DrawnNode::item).toList());
        drag("drag-" + many.size(), many, box.centre());
        drag("drag-link", List.of(), onUi(() -> model.graph().anchor(new Port(held, "done"), Side.OUT)));
    }

    private void drag(String name, List<Item> selection, Point start) {
        run(() -> {
            model.select(selection);
            model.view().cameraProperty().set(Camera.HOME);
            model.view().centreOn(start);
            mouse(MouseEvent.MOUSE_PRESSED, start);
        });
        measure(
                name,
                "100%",
                frame -> mouse(
                        MouseEvent.MOUSE_DRAGGED,
                        start.plus(300 * Math.cos(frame / 15.0), 300 * Math.sin(frame / 15.0))));
        run(() -> viewport.fireEvent(
                new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ESCAPE, false, false, false, false)));
    }

    private void mouse(EventType<MouseEvent> type, Point at) {
        Point inView = model.view().camera().toScreen(at);
        Point2D inScene = viewport.localToScene(inView.x(), inView.y());
        viewport.fireEvent(new MouseEvent(
                type,
                inScene.getX(),
                inScene.getY(),
                0,
                0,
                MouseButton.PRIMARY,
                1,
                false,
                false,
                false,
                false,
                true,
                false,
                false,
                false,
                false,
                false,
                null));
    }

    /** Each edit is applied as its command applies it, and followed by its undo; both count. */
    private void edits() {
        Item node = onUi(() -> model.geometry()
                .nodesIn(Box.around(model.view().visible().centre(), 200))
                .get(0)
                .item());
        Item other = CanvasGrid.item(Integer.parseInt(node.id().substring(1)) + grid.columns() + 2);
        GraphLink link = new GraphLink(new Port(node, "result"), new Port(other, "trigger"));
        edit(
                "add",
                () -> model.add(
                        "Add",
                        graph -> GraphEdits.add(
                                graph, "Node", Obj.EMPTY, graph.box(node).centre())));
        edit("delete", () -> model.apply("Delete", graph -> GraphEdits.delete(graph, List.of(node), List.of())));
        edit("move", () -> model.apply("Move", graph -> LayoutEdits.move(graph, List.of(node), 16, 16)));
        edit("link", () -> model.apply("Link", graph -> LinkEdits.connect(graph, link)));
    }

    private void edit(String kind, Runnable edit) {
        report(
                "edit-" + kind,
                "100%",
                () -> IntStream.range(0, 2 * EDITS)
                        .mapToDouble(i -> afterRest(i % 2 == 0 ? edit : session.editing()::undo))
                        .toArray());
    }

    /** A user pauses between edits and between files, so the checks of the last one are over. */
    private double afterRest(Runnable edit) {
        LockSupport.parkNanos(250_000_000);
        return untilShown(edit);
    }

    /** A graph that is laid out or painted too slowly for the frame of the action comes in a later one. */
    private double untilShown(Runnable action) {
        AtomicBoolean late = new AtomicBoolean();
        double millis = Frames.untilShown(
                () -> {
                    action.run();
                    late.set(model.isLoading());
                    Platform.runLater(() -> late.compareAndSet(false, isFilling()));
                },
                window.stage());
        return late.get() ? millis + untilShown(() -> Frames.nudge(window.stage())) : millis;
    }

    private boolean isFilling() {
        return viewport.lookupAll("*").stream().anyMatch(part -> part instanceof TileCache tiles && tiles.isFilling());
    }

    private void play() {
        open(grid.running());
        run(window.debugger()::play);
        while (!onUi(() -> window.debugger().activity().isOf(Content.LONE))) {
            LockSupport.parkNanos(50_000_000);
        }
        IntConsumer circling = frame -> look(1, 300, frame);
        report("play", "100%", () -> Frames.time(FRAMES, circling));
        Frames.time(UNTIL_COMPILED, circling);
        measure("play-on", "100%", circling);
        run(window.debugger()::pause);
    }

    private double fitScale() {
        return 0.9
                * Math.min(
                        model.view().width() / grid.area().width(),
                        model.view().height() / grid.area().height());
    }

    /** The camera circles the middle of the graph. */
    private void look(double scale, double radius, int frame) {
        CanvasView view = model.view();
        view.cameraProperty()
                .set(new Camera(0, 0, scale)
                        .centredOn(grid.area().centre(), view.width(), view.height())
                        .panned(radius * Math.cos(frame / 15.0), radius * Math.sin(frame / 15.0)));
    }

    private void measure(String bench, String zoom, IntConsumer step) {
        Frames.time(WARM_UP, step);
        report(bench, zoom, () -> Frames.time(FRAMES, frame -> step.accept(WARM_UP + frame)));
    }

    private void report(String bench, String zoom, Supplier<double[]> timing) {
        double ui = Frames.cpuMillis(Frames.UI_THREAD);
        double render = Frames.cpuMillis(Frames.RENDER_THREAD);
        double[] millis = timing.get();
        print(figures(bench, zoom, millis)
                .with("uiCpuMs", rounded((Frames.cpuMillis(Frames.UI_THREAD) - ui) / millis.length))
                .with("renderCpuMs", rounded((Frames.cpuMillis(Frames.RENDER_THREAD) - render) / millis.length)));
    }

    private Obj figures(String bench, String zoom, double[] millis) {
        return line(bench)
                .with("zoom", zoom)
                .with("frames", millis.length)
                .with("drawMeanMs", rounded(Arrays.stream(millis).average().orElseThrow()))
                .with("drawP95Ms", rounded(Figures.percentile(millis, 0.95)));
    }

    private Obj line(String bench) {
        return Obj.EMPTY
                .with("peer", "tickwire")
                .with("bench", bench)
                .with("nodes", grid.count())
                .with(
                        "canvas",
                        onUi(() -> (int) model.view().width() + "x"
                                + (int) model.view().height()));
    }
}
