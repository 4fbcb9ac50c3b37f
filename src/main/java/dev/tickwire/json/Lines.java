package dev.tickwire.json;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Finds the line and column of an offset. A line ends at LF, CRLF or a lone CR. */
public final class Lines {
    private final int[] starts;

    public Lines(String text) {
        starts = IntStream.rangeClosed(0, text.length())
                .filter(at -> startsLine(text, at))
                .toArray();
    }

    private static boolean startsLine(String text, int at) {
        return at == 0 || text.charAt(at - 1) == '\n' || (text.charAt(at - 1) == '\r' && !text.startsWith("\n", at));
    }

    public Position at(int offset) {
        int found = Arrays.binarySearch(starts, offset);
        int line = found >= 0 ? found : -found - 2;
        return new Position(line + 1, offset - starts[line] + 1);
    }
}
