package dev.tickwire.ui;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the windows answering while they build something large. Work that can come in pieces asks between them whether the
 * UI thread has been busy for too long, and then leaves the rest to the next frame. It belongs to the UI thread.
 */
public final class FrameBudget {
    static final Duration USUAL = Duration.ofMillis(20);

    private static final Queue<Runnable> waiting = new ArrayDeque<>();
    private static final AnimationTimer eachFrame = new AnimationTimer() {
        @Override
        public void handle(long now) {
            catchUp();
        }
    };

    private static final Deferral catchingUp = new Deferral();

    private static Duration allowed = USUAL;
    private static int openStretches;
    private static long began;

    /** Lets work sit out a frame that has no time left, though never two in a row, so that it gets done. */
    public static final class Deferral {
        private @Nullable Long satOut;

        public boolean sitsOut() {
            satOut = isSpent() && (satOut == null || satOut == began) ? began : null;
            return satOut != null;
        }
    }

    private FrameBudget() {}

    /** For tests, which must not depend on speed. */
    static void allow(Duration each) {
        allowed = each;
    }

    /** Says that slow work begins. The clock starts, or runs on, until the UI thread gets to an event that is sent now. */
    public static void begin() {
        if (openStretches++ == 0) {
            began = System.nanoTime();
        }
        Platform.runLater(() -> openStretches--);
    }

    public static boolean isSpent() {
        return nanosLeft() == 0;
    }

    static long nanosLeft() {
        if (openStretches == 0) {
            begin();
        }
        return Math.max(0, allowed.toNanos() - (System.nanoTime() - began));
    }

    /** Runs a piece of work at the start of a later frame. Pieces run in the order of their coming. */
    public static void later(Runnable piece) {
        waiting.add(piece);
        eachFrame.start();
    }

    /** Whether any work waits for a later frame. */
    public static boolean isBehind() {
        return !waiting.isEmpty();
    }

    private static void catchUp() {
        for (int due = catchingUp.sitsOut() ? 0 : waiting.size();
                due > 0 && isBehind();
                due = isSpent() ? 0 : due - 1) {
            waiting.remove().run();
        }
        if (!isBehind()) {
            eachFrame.stop();
        }
    }
}
