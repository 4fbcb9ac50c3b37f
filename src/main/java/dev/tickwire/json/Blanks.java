package dev.tickwire.json;

import org.jspecify.annotations.Nullable;

/** JSON's white space. */
final class Blanks {
    private Blanks() {}

    static boolean isBlank(char c) {
        return c == ' ' || c == '\n' || c == '\r' || c == '\t';
    }

    /** The first offset from {@code at} on that is not blank. */
    static int after(String text, int at) {
        while (at < text.length() && isBlank(text.charAt(at))) {
            at++;
        }
        return at;
    }

    /** The start of the blanks that end at {@code at}. */
    static int before(String text, int at) {
        while (at > 0 && isBlank(text.charAt(at - 1))) {
            at--;
        }
        return at;
    }

    /** The indentation with which the gap between two values ends; null if the second does not start its line. */
    static @Nullable String indentIn(String gap) {
        int lineEnd = Math.max(gap.lastIndexOf('\n'), gap.lastIndexOf('\r'));
        return lineEnd >= 0 && after(gap, lineEnd) == gap.length() ? gap.substring(lineEnd + 1) : null;
    }
}
