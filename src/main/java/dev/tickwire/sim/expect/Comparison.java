package dev.tickwire.sim.expect;

import dev.tickwire.model.Num;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;

/** How a test compares and quotes values. Numbers count to six decimals, so sums of tick lengths compare as meant. */
final class Comparison {

    private static final double SCALE = 1e6;
    private static final double LARGEST_ROUNDED = 1e9;

    private Comparison() {}

    static boolean matches(Value expected, Value actual) {
        return Values.same(rounded(Values.decode(expected)), rounded(Values.decode(actual)));
    }

    static Value rounded(Value value) {
        return Values.rewrite(
                value,
                part -> part instanceof Num number && Math.abs(number.value()) < LARGEST_ROUNDED
                        ? Value.of(Math.rint(number.value() * SCALE) / SCALE)
                        : part);
    }

    /** With text in quotes, so that "3" and 3 can be told apart. */
    static String quote(Value value) {
        return Values.display(Values.rewrite(
                Values.decode(value), part -> part instanceof Str text ? new Str('"' + text.value() + '"') : part));
    }
}
