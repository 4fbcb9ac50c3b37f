package dev.tickwire.sim.explore;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** How much an exploration may do. One in ticks alone never reads the clock, and so gives the same findings on any machine. */
public final class Budget {
    public static final int USUAL_SECONDS = 30;

    private final double mostTicks;
    private final double mostNanos;
    private final long began = System.nanoTime();
    private long ticks;

    /** It ends with whichever comes first; null is no limit. The time counts from now. */
    public Budget(@Nullable Long ticks, @Nullable Duration time) {
        mostTicks = ticks == null ? Double.POSITIVE_INFINITY : ticks.doubleValue();
        mostNanos = time == null ? Double.POSITIVE_INFINITY : (double) time.toNanos();
    }

    /** The share that is spent, from 0 to 1 and beyond. */
    double spent() {
        return Math.max(ticks / mostTicks, (System.nanoTime() - began) / mostNanos);
    }

    /** Any thread may ask, so that a slow level need not finish its round. */
    boolean isOutOfTime() {
        return System.nanoTime() - began > mostNanos;
    }

    long ticks() {
        return ticks;
    }

    void spend(long more) {
        ticks += more;
    }
}
