package dev.tickwire.text;

import java.util.Locale;
import java.util.regex.Pattern;

/** Keeps names from a file from breaking a line of output, or from steering the terminal. */
public final class PlainText {
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    private PlainText() {}

    public static String of(String text) {
        return CONTROL.matcher(text)
                .replaceAll(control -> String.format(
                        Locale.ROOT, "\\\\u%04x", (int) control.group().charAt(0)));
    }
}
