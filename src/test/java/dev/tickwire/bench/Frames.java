package dev.tickwire.bench;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.stage.Window;

/**
 * Times frames from one pulse to the next. With the pulse uncapped, each waits for the render thread to finish the
 * frame before, so the time covers both threads.
 */
final class Frames extends AnimationTimer {
    static final String UI_THREAD = "JavaFX Application Thread";
    static final String RENDER_THREAD = "QuantumRenderer";

    private final IntConsumer step;
    private final double[] millis;
    private final CompletableFuture<double[]> done = new CompletableFuture<>();
    private int frame = -1;
    private long last;

    private Frames(int count, IntConsumer step) {
        this.step = step;
        millis = new double[count];
    }

    /** Runs {@code step} at the start of so many frames, and gives their milliseconds. Call it off the UI thread. */
    static double[] time(int count, IntConsumer step) {
        Frames frames = new Frames(count, step);
        Platform.runLater(frames::start);
        return frames.done.join();
    }

    /**
     * The milliseconds from the start of an action until the frame that shows it has been rendered. The next frame
     * waits for that, as it is given something to draw.
     */
    static double untilShown(Runnable action, Window window) {
        return Arrays.stream(time(2, frame -> {
                    if (frame == 0) {
                        action.run();
                    } else {
                        nudge(window);
                    }
                }))
                .sum();
    }

    /** Changes next to nothing on screen, which still makes a frame. */
    static void nudge(Window window) {
        Node bar = window.getScene().lookup(".status-line");
        bar.setTranslateX(1 - bar.getTranslateX());
    }

    /** The processor time that a thread has used, which depends less on the machine's other work than frame times do. */
    static double cpuMillis(String threadName) {
        return Thread.getAllStackTraces().keySet().stream()
                        .filter(thread -> thread.getName().startsWith(threadName))
                        .mapToLong(thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()))
                        .sum()
                / 1e6;
    }

    @Override
    public void handle(long pulse) {
        long now = System.nanoTime();
        if (frame >= 0) {
            millis[frame] = (now - last) / 1e6;
        }
        last = now;
        try {
            if (++frame < millis.length) {
                step.accept(frame);
                return;
            }
            done.complete(millis);
        } catch (RuntimeException failure) {
            done.completeExceptionally(failure);
        }
        stop();
    }
}
