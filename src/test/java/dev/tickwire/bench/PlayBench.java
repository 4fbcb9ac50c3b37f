package dev.tickwire.bench;

import static dev.tickwire.bench.Ui.onUi;
import static dev.tickwire.bench.Ui.run;

import dev.tickwire.json.Json;
import dev.tickwire.ui.Preferences;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.canvas.GraphEditor;
import dev.tickwire.ui.canvas.geometry.Camera;
import dev.tickwire.ui.canvas.state.CanvasView;
import dev.tickwire.ui.window.MainWindow;
import dev.tickwire.ui.window.Windows;
import java.util.concurrent.locks.LockSupport;

/**
 * Counts the frames and ticks of each of the first seconds of a process's first play, at JavaFX's usual 60 pulses a second and with
 * all panels open. Every node fires in every tick, and the camera circles. Given a number of nodes, it plays them itself; otherwise it starts the jar and the image.
 */
public final class PlayBench {
    private static final int ROUNDS = 5;
    private static final int SECONDS = 4;
    private static final long SECOND_NANOS = 1_000_000_000;

    private PlayBench() {}

    public static void main(String[] arguments) {
        if (arguments.length > 0) {
            CanvasGrid grid = new CanvasGrid(Integer.parseInt(arguments[0]));
            Ui.measureAtUsualPace(() -> play(open(grid), grid));
            return;
        }
        for (int round = 0; round < ROUNDS; round++) {
            for (Packaging from : Packaging.ALL) {
                from.probe(PlayBench.class, "10000")
                        .forEach(line -> Figures.print(Json.parse(line).asObj().with("from", from.name())));
            }
        }
    }

    private static MainWindow open(CanvasGrid grid) {
        MainWindow window = onUi(() -> new Windows(Preferences.ofUser()).vacant());
        Session session = window.session();
        run(() -> session.editing().load(grid.running(), null, CanvasGrid.CATALOG));
        while (!onUi(() -> session.shell().assembly().isDone()
                && session.editing().checks().areDone())) {
            LockSupport.parkNanos(SECOND_NANOS / 20);
        }
        return window;
    }

    private static void look(CanvasView view, CanvasGrid grid, int frame) {
        view.cameraProperty()
                .set(Camera.HOME
                        .centredOn(grid.area().centre(), view.width(), view.height())
                        .panned(300 * Math.cos(frame / 15.0), 300 * Math.sin(frame / 15.0)));
    }

    /** The user first looks at the middle of the graph for a second. */
    private static void play(MainWindow window, CanvasGrid grid) {
        CanvasView view = onUi(() -> ((GraphEditor) window.stage().getScene().lookup(".graph-editor"))
                .model()
                .view());
        run(() -> look(view, grid, 0));
        LockSupport.parkNanos(SECOND_NANOS);
        int[] ticks = new int[SECONDS * 70];
        run(window.debugger()::play);
        double[] millis = Frames.time(ticks.length, frame -> {
            ticks[frame] = window.debugger().moment().get().position().tick();
            look(view, grid, frame);
        });
        double time = 0;
        for (int second = 1, frame = 0; second <= SECONDS; second++) {
            int first = frame;
            double longest = 0;
            for (; time < second * 1000; frame++) {
                time += millis[frame];
                longest = Math.max(longest, millis[frame]);
            }
            Figures.print(Figures.line("first-play")
                    .with("nodes", grid.count())
                    .with("second", second)
                    .with("frames", frame - first)
                    .with("ticks", ticks[frame] - ticks[first])
                    .with("longestMs", Figures.rounded(longest)));
        }
    }
}
