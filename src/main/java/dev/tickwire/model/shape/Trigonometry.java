package dev.tickwire.model.shape;

/**
 * Sine, cosine and arctangent from the basic operations alone, which round alike everywhere. The JVM's and each browser's own functions
 * differ in the last bit, and a run that branches on one would then differ between the editor and the game.
 */
public final class Trigonometry {
    /** A quarter turn in three parts. The first two have 26 bits, so that their multiples are exact. */
    private static final double QUARTER_HIGH = 1.5707963109016418;

    private static final double QUARTER_MIDDLE = 1.5893254712295857e-08;
    private static final double QUARTER_LOW = 6.123233995736766e-17;

    /** Past this, whole turns are taken off first. That is less exact, but by less than the angle's own last bit. */
    private static final double LARGEST_ANGLE = 1e8;

    /** Within an eighth of a turn, higher powers are too small to change the sum. */
    private static final int HIGHEST_POWER = 18;

    /** The same for the arctangent's series, up to the tangent of a sixteenth of a turn. */
    private static final int HIGHEST_ARCTANGENT_POWER = 45;

    private Trigonometry() {}

    public static double sin(double angle) {
        return sineAhead(angle, 0);
    }

    public static double cos(double angle) {
        return sineAhead(angle, 1);
    }

    /** From -π to π; 0 for the origin. The sign of a zero does not count, as no designer can see it. */
    public static double atan2(double y, double x) {
        double across = Math.abs(x);
        double up = Math.abs(y);
        double flat = up == 0 ? 0 : arctangent(Math.min(up, across) / Math.max(up, across));
        double acute = up > across ? Math.PI / 2 - flat : flat;
        double upper = x < 0 ? Math.PI - acute : acute;
        return y < 0 ? -upper : upper;
    }

    /** @param tangent from 0 to 1 */
    private static double arctangent(double tangent) {
        boolean steep = tangent > Math.sqrt(2) - 1;
        double x = steep ? (tangent - 1) / (tangent + 1) : tangent;
        double tail = 0;
        for (int power = HIGHEST_ARCTANGENT_POWER; power > 1; power -= 2) {
            tail = x * x * (1.0 / power - tail);
        }
        return (steep ? Math.PI / 4 : 0) + (x - x * tail);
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
