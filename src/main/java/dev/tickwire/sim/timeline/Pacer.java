package dev.tickwire.sim.timeline;

import dev.tickwire.sim.Simulation;
import java.util.function.BooleanSupplier;

/** Plays a timeline against the wall clock, a frame's worth of ticks at a time. */
final class Pacer {
    static final long FRAME_NANOS = 1_000_000_000L / 60;

    /** At full speed, the ticks that are shown take at most this part of the time. */
    private static final int SHOWN_ONE_IN = 20;

    private static final int MOST_FRAMES_BEHIND = 8;

    private double ticksOwed;
    private long lastFrame;
    private long shownCost;

    void start() {
        ticksOwed = 1;
        lastFrame = System.nanoTime() - FRAME_NANOS;
    }

    long nanosToNextFrame() {
        return lastFrame + FRAME_NANOS - System.nanoTime();
    }

    /**
     * A short delay, as for a checkpoint, is made up over the next frames. Time that a slow level loses beyond that is let go.
     *
     * @param speed 1 for real time; infinite for as fast as can be
     * @return false if the run has stopped by itself
     */
    boolean playFrame(Timeline timeline, double speed, BooleanSupplier goOn) {
        long start = System.nanoTime();
        long elapsed = Math.min(start - lastFrame, MOST_FRAMES_BEHIND * FRAME_NANOS);
        lastFrame = start;
        if (timeline.grows()) {
            return catchUp(timeline, start + 2 * FRAME_NANOS);
        }
        if (Double.isInfinite(speed)) {
            return race(timeline, start + Math.max(2 * FRAME_NANOS, SHOWN_ONE_IN * shownCost), goOn);
        }
        ticksOwed += speed * elapsed / FRAME_NANOS;
        boolean running = true;
        while (running && ticksOwed >= 1 && System.nanoTime() - start < FRAME_NANOS) {
            ticksOwed -= Math.min(timeline.nextTickSeconds() / Simulation.TICK_SECONDS, MOST_FRAMES_BEHIND);
            running = timeline.playTick(true);
        }
        ticksOwed = Math.min(ticksOwed, Math.max(1, MOST_FRAMES_BEHIND * speed));
        return running;
    }

    /** A game that is still playing sets the pace, and its last tick so far is no reason to stop. */
    private static boolean catchUp(Timeline timeline, long until) {
        while (timeline.ticksLeft() > 0 && System.nanoTime() < until) {
            if (!timeline.playTick(timeline.ticksLeft() <= MOST_FRAMES_BEHIND)) {
                return false;
            }
        }
        return timeline.ticksLeft() > 0 || timeline.breakReason().isEmpty();
    }

    private boolean race(Timeline timeline, long until, BooleanSupplier goOn) {
        while (System.nanoTime() < until && goOn.getAsBoolean()) {
            if (!timeline.playTick(false)) {
                return false;
            }
        }
        long start = System.nanoTime();
        boolean running = timeline.playTick(true);
        shownCost = System.nanoTime() - start;
        return running;
    }
}
