package dev.tickwire.model;

/**
 * Numbers as players read them, to six decimals. {@code Double.toString} would not do: the JVM and JavaScript spell
 * doubles differently, and text made in a run must be the same in both.
 */
final class NumberText {

    private static final int SCALE = 1_000_000;
    private static final double LARGEST_PLAIN = 1e18;

    private NumberText() {}

    static String of(double number) {
        if (!Double.isFinite(number)) {
            return Double.isNaN(number) ? "NaN" : number > 0 ? "Infinity" : "-Infinity";
        }
        String digits = unsigned(Math.abs(number));
        return number < 0 && !digits.equals("0") ? "-" + digits : digits;
    }

    private static String unsigned(double number) {
        if (number >= LARGEST_PLAIN) {
            int exponent = 0;
            for (; number >= 10 - 0.5 / SCALE; exponent++) {
                number /= 10;
            }
            return unsigned(number) + "e" + exponent;
        }
        double whole = Math.floor(number);
        int fraction = (int) ((number - whole) * SCALE + 0.5);
        String text = Long.toString((long) whole + fraction / SCALE);
        if (fraction % SCALE == 0) {
            return text;
        }
        int padded = SCALE + fraction;
        while (padded % 10 == 0) {
            padded /= 10;
        }
        return text + "." + Integer.toString(padded).substring(1);
    }
}
