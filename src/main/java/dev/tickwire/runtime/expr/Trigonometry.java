package dev.tickwire.runtime.expr;

/**
 * Sine and cosine from the basic operations alone, which round alike everywhere. The JVM's and each browser's own functions
 * differ in the last bit, and a run that branches on one would then differ between the editor and the game.
 */
final class Trigonometry {
    /** A quarter turn in three parts. The first two have 26 bits, so that their multiples are exact. */
    private static final double QUARTER_HIGH = 1.5707963109016418;

    private static final double QUARTER_MIDDLE = 1.5893254712295857e-08;
    private static final double QUARTER_LOW = 6.123233995736766e-17;

    /** Past this, whole turns are taken off first. That is less exact, but by less than the angle's own last bit. */
    private static final double LARGEST_ANGLE = 1e8;

    /** Within an eighth of a turn, higher powers are too small to change the sum. */
    private static final int HIGHEST_POWER = 18;

    private Trigonometry() {}

    static double sin(double angle) {
        return sineAhead(angle, 0);
    }

    static double cos(double angle) {
        return sineAhead(angle, 1);
    }

    private static double sineAhead(double angle, int quartersAhead) {
        double near = Math.abs(angle) > LARGEST_ANGLE ? angle % (2 * Math.PI) : angle;
        double quarters = Math.floor(near / (Math.PI / 2) + 0.5);
        double rest = near - quarters * QUARTER_HIGH - quarters * QUARTER_MIDDLE - quarters * QUARTER_LOW;
        int quadrant = ((int) quarters + quartersAhead) & 3;
        double value = quadrant % 2 == 0 ? series(rest, rest, 1) : series(rest, 1, 0);
        return quadrant < 2 ? value : -value;
    }

    /** The Taylor series whose first term is that power of x, summed from its smallest term up. */
    private static double series(double x, double first, int firstPower) {
        double tail = 0;
        for (int power = HIGHEST_POWER + firstPower; power > firstPower; power -= 2) {
            tail = x * x / (power * (power - 1)) * (1 - tail);
        }
        return first - first * tail;
    }
}
