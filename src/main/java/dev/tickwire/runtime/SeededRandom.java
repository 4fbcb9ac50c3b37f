package dev.tickwire.runtime;

/** The run's random numbers: a counter through a 32-bit mixer, which gives the same sequence in the JVM and JavaScript. */
public final class SeededRandom {

    private static final int STEP = 0x9e3779b9;
    private static final double TWO_TO_THE_31 = 2147483648.0;

    private final int seed;
    int counter;

    SeededRandom(int seed) {
        this.seed = seed;
        counter = mixed(seed);
    }

    public int seed() {
        return seed;
    }

    /** From 0 up to, but not including, 1. */
    public double next() {
        return (nextBits() >>> 1) / TWO_TO_THE_31;
    }

    int nextBits() {
        counter += STEP;
        return mixed(counter);
    }

    private static int mixed(int bits) {
        int mixed = (bits ^ (bits >>> 16)) * 0x85ebca6b;
        mixed = (mixed ^ (mixed >>> 13)) * 0xc2b2ae35;
        return mixed ^ (mixed >>> 16);
    }
}
