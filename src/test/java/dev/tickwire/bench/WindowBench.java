package dev.tickwire.bench;

import static dev.tickwire.bench.Ui.onUi;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.GraphEdits;
import dev.tickwire.edit.graph.SettingEdits;
import dev.tickwire.edit.level.PropertyEdits;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.edit.names.Name;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.json.Json;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.FrameBudget;
import dev.tickwire.ui.MenuCommand;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Preferences;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.canvas.GraphEditor;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.find.RenameDialog;
import dev.tickwire.ui.window.MainWindow;
import dev.tickwire.ui.window.Windows;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.stage.Window;
import javafx.util.Subscription;

/**
 * Times opening, selecting and editing in a real window with all its panels open. Given a level, it does so in the process's first
 * window, whose code is cold, and again in a second. Otherwise it starts the jar and the image for each {@link LevelShape}.
 */
public final class WindowBench {
    private static final List<MenuCommand> COMMANDS = List.of(
            Action.BACK_TICK,
            Action.RESET,
            Action.ADD_NODE,
            Action.COMMAND_PALETTE,
            Action.EDIT_ON_NODE,
            Action.RENAME,
            Action.ADD_ENTITY,
            Action.EMIT_EVENT,
            Action.EXPORT,
            Action.NODE_REFERENCE,
            Action.SHORTCUTS,
            Action.FRAME_ALL,
            Action.SELECT_ALL,
            Action.COPY,
            Action.DELETE,
            Action.UNDO,
            Action.SHOW_CHANGES,
            Action.DARK_THEME,
            Action.TOGGLE_LEFT,
            Panel.PROBLEMS,
            Panel.LOG,
            Panel.TESTS,
            Panel.CHANGES,
            Panel.EXPLORE,
            Panel.SCENE,
            Panel.GRAPH,
            Action.SCENE_BESIDE,
            Action.ARRANGE,
            Action.NEW_LEVEL);

    private static final int CHECKS = 3;
    private static final int QUIET_LOOKS = 3;
    private static final double BUSY_MILLIS = 4;
    private static final long LOOK_NANOS = 4_000_000;

    private final MainWindow window = onUi(() -> new Windows(Preferences.ofUser()).vacant());
    private final Session session = window.session();
    private final Consumer<Obj> report;

    private WindowBench(Consumer<Obj> report) {
        this.report = report;
    }

    public static void main(String[] arguments) {
        if (arguments.length > 0) {
            Ui.measure(() -> {
                Platform.setImplicitExit(false);
                for (String window : List.of("first", "second")) {
                    new WindowBench(line -> Figures.print(line.with("window", window))).use(Path.of(arguments[0]));
                }
            });
            return;
        }
        use("hub", 100);
        use(".*", 10_000);
        use("hub|many blueprints|crowd", 100_000);
    }

    private static void use(String shapes, int size) {
        for (LevelShape shape : LevelShape.named(shapes)) {
            Path level = Commands.newFolder().resolve("level.json");
            DocumentFile.at(level).save(shape.document(size));
            for (Packaging from : Packaging.ALL) {
                from.probe(WindowBench.class, level.toString())
                        .forEach(line -> Figures.print(Json.parse(line)
                                .asObj()
                                .with("shape", shape.label())
                                .with("size", size)
                                .with("from", from.name())));
            }
        }
    }

    private void use(Path level) {
        settle(System.nanoTime());
        time("open", () -> window.files().open(level));
        CanvasModel canvas = onUi(() -> ((GraphEditor) find(".graph-editor")).model());
        time("select a node", () -> session.navigation().reveal(new Place.OfNode(LevelShape.MAIN, "n4")));
        time("edit a setting", () -> canvas.apply("Set", graph -> SettingEdits.set(graph, "n4", "b", Value.of(2))));
        time("undo", session.editing()::undo);
        checkAndUndo(
                "check a mistake",
                "check its undo",
                () -> canvas.apply(
                        "Set", graph -> SettingEdits.set(graph, "n4", "b", Obj.of("$expr", new Str("1 +")))));
        checkAndUndo(
                "check an added node",
                "check its removal",
                () -> canvas.apply("Add", graph -> GraphEdits.add(graph, "Relay", Obj.EMPTY, new Point(0, -200))));
        time("select the first node", () -> session.navigation().reveal(new Place.OfNode(LevelShape.MAIN, "n0")));
        time("select all nodes", () -> canvas.select(canvas.graph().items()));
        time(
                "select a blueprint",
                () -> session.navigation().selection().set(new Selection.OfBlueprint(LevelShape.MAIN)));
        time("select an entity", () -> session.navigation().reveal(new Place.OfEntity(0)));
        time(
                "move an entity",
                () -> session.editing()
                        .apply("Move", PropertyEdits.move(new Targets.Placed(List.of(0)), new Vec(-40, 0, 0), false)));
        List<Integer> entities = IntStream.range(
                        0, onUi(session.editing()::content).asLevel().entities().size())
                .boxed()
                .toList();
        time("select all entities", () -> session.navigation().selection().set(Selection.ofEntities(entities)));
        time("select the level", () -> session.navigation().selection().set(Selection.LEVEL));
        time(
                "rename",
                () -> RenameDialog.renameTo(
                        session.editing(), session.shell(), Name.of(Subject.BUS_EVENT, "ping"), "renamed"));
        time("search", () -> {
            session.navigation().show(Panel.FIND);
            ((TextField) find("#find-query")).setText("score");
        });
        time("step a tick", () -> {
            session.navigation().show(Panel.BUS);
            session.shell().actions().run(Action.STEP_TICK);
        });
        Ui.run(() -> session.navigation().reveal(new Place.OfNode(LevelShape.MAIN, "n4")));
        COMMANDS.forEach(this::time);
        Ui.run(() -> {
            session.editing().markSaved(session.editing().document().get());
            window.stage().hide();
        });
    }

    /** Runs a command as its key would on the canvas, and then closes what it has opened. */
    private void time(MenuCommand command) {
        Ui.run(() -> Views.focusFirstIn(find(".graph-editor")));
        settle(System.nanoTime());
        // Later, as a dialog cannot be waited for in the midst of a frame.
        time(
                command.label(),
                () -> Platform.runLater(() -> session.shell().actions().run(command)));
        Ui.run(() -> List.copyOf(Window.getWindows()).stream()
                .filter(other -> !other.equals(window.stage()))
                .forEach(Window::hide));
    }

    /** Gives the time until the list of problems has changed: the first time, and the median and worst of all. */
    private void checkAndUndo(String action, String undoing, Runnable act) {
        double[] done = new double[CHECKS];
        double[] undone = new double[CHECKS];
        for (int i = 0; i < CHECKS; i++) {
            done[i] = untilProblemsChange(act);
            undone[i] = untilProblemsChange(session.editing()::undo);
        }
        reportChecks(action, done);
        reportChecks(undoing, undone);
    }

    private void reportChecks(String action, double[] millis) {
        report.accept(Figures.line("window")
                .with("action", action)
                .with("doneMs", Figures.rounded(millis[0]))
                .with("medianMs", Figures.rounded(Figures.median(millis)))
                .with("maxMs", Figures.rounded(Figures.percentile(millis, 1))));
    }

    private double untilProblemsChange(Runnable act) {
        CompletableFuture<Long> changed = new CompletableFuture<>();
        Subscription watch =
                onUi(() -> session.editing().problems().subscribe(() -> changed.complete(System.nanoTime())));
        long start = System.nanoTime();
        Ui.run(act);
        double millis = (changed.orTimeout(1, TimeUnit.MINUTES).join() - start) / 1e6;
        Ui.run(watch::unsubscribe);
        settle(start);
        return millis;
    }

    private Node find(String selector) {
        return window.stage().getScene().lookup(selector);
    }

    /**
     * Gives the time until the next frame is shown, until all background work is done too, and the longest that the UI
     * thread was busy.
     */
    private void time(String action, Runnable act) {
        long start = System.nanoTime();
        AtomicBoolean over = new AtomicBoolean();
        CompletableFuture<Double> stall =
                CompletableFuture.supplyAsync(() -> longestStall(over), watch -> new Thread(watch).start());
        double shown = Frames.untilShown(act, window.stage());
        double done = settle(start);
        over.set(true);
        report.accept(Figures.line("window")
                .with("action", action)
                .with("shownMs", Figures.rounded(shown))
                .with("doneMs", Figures.rounded(Math.max(shown, done)))
                .with("stallMs", Figures.rounded(stall.join())));
    }

    private static double longestStall(AtomicBoolean over) {
        double longest = 0;
        while (!over.get()) {
            longest = Math.max(longest, Figures.millis(() -> Ui.run(() -> {})));
            LockSupport.parkNanos(LOOK_NANOS);
        }
        return longest;
    }

    /** Waits until the editor has nothing left to do, and gives the milliseconds from {@code start} to then. */
    @CanIgnoreReturnValue
    private double settle(long start) {
        double done = 0;
        for (int quiet = 0; quiet < QUIET_LOOKS; quiet++) {
            double waited = Figures.millis(() -> Ui.run(() -> {}));

            if (isWorking()
                    || onUi(() -> !session.shell().tasks().running().isEmpty()
                            || isRunBehind()
                            || FrameBudget.isBehind()
                            || !session.shell().assembly().isDone())
                    || waited > BUSY_MILLIS) {
                quiet = -1;
                done = (System.nanoTime() - start) / 1e6;
            }
            LockSupport.parkNanos(LOOK_NANOS);
        }
        return done;
    }

    /** The debugger takes up an edit only after a pause, in which no thread works. */
    private boolean isRunBehind() {
        if (session.editing().vacant().get()) {
            return false;
        }
        Program program = window.debugger().report().get().program();
        return program == null || !program.content().equals(session.editing().content());
    }

    /** Whether any thread but the UI's is in the editor's code. */
    private static boolean isWorking() {
        return Thread.getAllStackTraces().entrySet().stream()
                .filter(entry -> entry.getKey().isDaemon() && entry.getKey().getState() == Thread.State.RUNNABLE)
                .flatMap(entry -> Stream.of(entry.getValue()))
                .anyMatch(frame -> frame.getClassName().startsWith("dev.tickwire."));
    }
}
