package dev.tickwire.runtime;

/** A number that goes evenly to another, and then stays. Its times are in seconds of whichever clock its user has. */
record Fade(double from, double to, double began, double seconds) {

    static Fade steady(double value) {
        return new Fade(value, value, 0, 0);
    }

    boolean isOver(double time) {
        return began + seconds <= time + Timers.MICROSECOND;
    }

    /** From 0 to 1. */
    double share(double time) {
        return isOver(time) ? 1 : (time - began) / seconds;
    }

    double at(double time) {
        return isOver(time) ? to : from + (to - from) * share(time);
    }
}
