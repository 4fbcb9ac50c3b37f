package dev.tickwire.json;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HexFormat;

/** Numbers and text, spelled as {@code JSON.stringify} spells them. */
final class Scalars {
    private static final double LARGEST_EXACT_WHOLE = 0x1p53;
    private static final String SHORT_ESCAPED = "\"\\\b\f\n\r\t";
    private static final String SHORT_ESCAPES = "\"\\bfnrt";

    private Scalars() {}

    static void number(double number, StringBuilder out) {
        if (!Double.isFinite(number)) {
            out.append("null");
        } else if (number == Math.rint(number) && Math.abs(number) <= LARGEST_EXACT_WHOLE) {
            out.append((long) number);
        } else {
            BigDecimal shortest = shortest(number);
            int exponent = shortest.precision() - shortest.scale() - 1;
            if (exponent > -7 && exponent < 21) {
                out.append(shortest.toPlainString());
            } else {
                out.append(shortest.movePointLeft(exponent).toPlainString())
                        .append(exponent < 0 ? "e" : "e+")
                        .append(exponent);
            }
        }
    }

    /** Java always gives two digits, even where one would do. */
    private static BigDecimal shortest(double number) {
        BigDecimal digits = new BigDecimal(NumberOutput.toString(number, true)).stripTrailingZeros();
        if (digits.precision() != 2) {
            return digits;
        }
        BigDecimal oneDigit = digits.round(new MathContext(1));
        return oneDigit.doubleValue() == number ? oneDigit : digits;
    }

    static void quoted(String text, StringBuilder out) {
        out.append('"');
        for (int at = 0; at < text.length(); ) {
            int c = text.codePointAt(at);
            boolean loneSurrogate = c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE;
            if (c >= ' ' && c != '"' && c != '\\' && !loneSurrogate) {
                out.appendCodePoint(c);
            } else if (SHORT_ESCAPED.indexOf(c) >= 0) {
                out.append('\\').append(SHORT_ESCAPES.charAt(SHORT_ESCAPED.indexOf(c)));
            } else {
                out.append("\\u").append(HexFormat.of().toHexDigits((char) c));
            }
            at += Character.charCount(c);
        }
        out.append('"');
    }
}
