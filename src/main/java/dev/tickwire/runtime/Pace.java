package dev.tickwire.runtime;

/**
 * How fast the world runs. Its host makes each tick so much longer or shorter, from the tick after a change.
 *
 * @param realTime the seconds since the level loaded as the player has lived them
 * @param until the real time at which the scale is 1 again; infinite if it stays
 */
public record Pace(double scale, double realTime, double until) {

    /** It stands in for 0, at which the engine would have no tick in which a node could set it going again. */
    public static final double SLOWEST = 0.0001;

    static final Pace USUAL = new Pace(1, 0, Double.POSITIVE_INFINITY);

    /** @param seconds real ones; 0 for good */
    Pace scaled(double by, double seconds) {
        return new Pace(Math.max(SLOWEST, by), realTime, seconds > 0 ? realTime + seconds : Double.POSITIVE_INFINITY);
    }

    /** After a tick that was this long in the world. */
    Pace after(double seconds) {
        Pace later = new Pace(scale, realTime + seconds / scale, until);
        return later.hasReached(until) ? later.scaled(1, 0) : later;
    }

    boolean hasReached(double moment) {
        return moment <= realTime + Timers.MICROSECOND;
    }
}
