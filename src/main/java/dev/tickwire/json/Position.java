package dev.tickwire.json;

import com.fasterxml.jackson.core.JsonLocation;

/** A place in a text. Lines and columns count from 1, and a line ends at LF, CRLF or a lone CR. */
public record Position(int line, int column) {
    /** That of the character which follows this start of a text. */
    public static Position after(String start) {
        int lineEnd = Math.max(start.lastIndexOf('\n'), start.lastIndexOf('\r'));
        return new Position((int) (start + " ").lines().count(), start.length() - lineEnd);
    }

    static Position of(JsonLocation location) {
        return new Position(location.getLineNr(), location.getColumnNr());
    }

    @Override
    public String toString() {
        return "line " + line + ", column " + column;
    }
}
