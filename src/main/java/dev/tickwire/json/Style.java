package dev.tickwire.json;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * How new JSON is spaced.
 *
 * @param lineEnd empty to write one line
 * @param indent one level's
 * @param spaced whether a space follows colons and commas
 * @param padded whether an object on one line has a space inside each brace
 * @param packs whether a small object or list stays on one line
 */
record Style(String lineEnd, String indent, boolean spaced, boolean padded, boolean packs) {
    static final Style COMPACT = new Style("", "", false, false, true);
    static final Style INLINE = new Style("", "", true, true, true);
    static final Style PRETTY = new Style("\n", "  ", true, true, true);

    private static final Pattern FIRST_LINE_END = Pattern.compile("(\\r\\n|\\n|\\r)++([ \\t]*+)(?=\\S)");
    private static final Pattern FIRST_COLON = Pattern.compile("\" ?:(\\s?)");
    private static final Pattern OBJECT_ON_ONE_LINE = Pattern.compile("\\{( ?)\"");

    /** The style that a text shows. */
    static Style of(String text) {
        int start = StringUtils.indexOfAnyBut(text, " \t\r\n");
        Matcher lineEnd = FIRST_LINE_END.matcher(text).region(start, text.length());
        Matcher colon = FIRST_COLON.matcher(text);
        Matcher packed = OBJECT_ON_ONE_LINE.matcher(text);
        boolean spaced = !colon.find() || !colon.group(1).isEmpty();
        boolean packs = packed.find();
        boolean padded = packs ? !packed.group(1).isEmpty() : spaced;
        if (!lineEnd.find()) {
            return new Style("", "", spaced, padded, true);
        }
        boolean hasInnerObjects = text.indexOf('{', start + 1) >= 0;
        return new Style(lineEnd.group(1), lineEnd.group(2), spaced, padded, packs || !hasInnerObjects);
    }

    Style onOneLine() {
        return new Style("", "", spaced, padded, true);
    }

    String colon() {
        return spaced ? ": " : ":";
    }

    String comma() {
        return spaced ? ", " : ",";
    }
}
