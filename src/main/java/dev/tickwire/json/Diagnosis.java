package dev.tickwire.json;

import dev.tickwire.model.Phrases;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Says in plain words why the parser refused a text. It walks the text by JSON's grammar, up to the first fault. */
final class Diagnosis {
    private static final Pattern CONFLICT = Pattern.compile("^(<{7}|>{7}|={7})(?!\\S)", Pattern.MULTILINE);
    private static final Pattern BLANKS = Pattern.compile("[ \\t\\r\\n]*");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\w.+-]*");
    private static final Pattern SCALAR = Pattern.compile("true|false|null|-?(0|[1-9]\\d*)(\\.\\d+)?([eE][+-]?\\d+)?");
    private static final Pattern OPEN_TEXT =
            Pattern.compile("\"(?:[^\"\\\\\\x00-\\x1f]++|\\\\[\"\\\\/bfnrt]|\\\\u\\p{XDigit}{4})*+");
    private static final String CUT_SHORT =
            "the text ends before the JSON does: the file was cut short, or a closing bracket is missing";
    private static final int LONGEST_WORD = 30;

    private final String text;
    private int at;

    private Diagnosis(String text) {
        this.text = text;
    }

    /** @param stop the offset at which the parser gave up */
    static JsonException of(String text, int stop) {
        Diagnosis walk = new Diagnosis(text);
        Matcher conflict = CONFLICT.matcher(text);
        if (conflict.find()) {
            return walk.fault(conflict.start(), "the file has merge conflict markers; finish the merge first");
        }
        if (walk.onlyBlanksAreLeft()) {
            return walk.fault(0, "the file is empty");
        }
        try {
            walk.value(0);
        } catch (JsonException found) {
            return found;
        }
        return !walk.onlyBlanksAreLeft()
                ? walk.stray(
                        "more text follows the end of the JSON; look for a stray bracket or comma, or for two files joined into one")
                : walk.fault(
                        stop, "a key holds half of a character (a lone surrogate escape), which Tickwire cannot read");
    }

    private void value(int depth) {
        char first = peek();
        if (first == '{' || first == '[') {
            container(first == '{' ? '}' : ']', depth + 1);
        } else if (first == '"') {
            quoted();
        } else {
            word(depth);
        }
    }

    private void container(char closing, int depth) {
        if (depth > Json.DEEPEST) {
            throw fault(at, "lists and objects nest more than " + Json.DEEPEST + " deep, which is Tickwire's limit");
        }
        at++;
        if (take(closing)) {
            return;
        }
        do {
            if (peek() == closing) {
                throw fault(
                        text.lastIndexOf(',', at), "a trailing comma before " + closing + " is not allowed in JSON");
            }
            if (closing == '}') {
                key();
            }
            value(depth);
        } while (take(','));
        if (!take(closing)) {
            throw expected("]}".indexOf(peek()) >= 0 ? String.valueOf(closing) : "a comma or a closing bracket");
        }
    }

    private void key() {
        if (peek() != '"') {
            throw expected("a key in double quotes");
        }
        quoted();
        if (!take(':')) {
            throw expected("a colon after the key");
        }
    }

    private void quoted() {
        at += ahead(OPEN_TEXT).length();
        if (at >= text.length() - 1 && !text.startsWith("\"", at)) {
            throw fault(text.length(), CUT_SHORT);
        }
        switch (text.charAt(at)) {
            case '"' -> at++;
            case '\\' ->
                throw fault(at + 1, "a backslash starts no valid escape; the backslash itself is written \\\\");
            case '\n', '\r' -> throw fault(at, "a closing quote is missing; a line break inside text is written \\n");
            default -> throw fault(at, "text holds a raw tab or control character; a tab is written \\t");
        }
    }

    private void word(int depth) {
        String word = ahead(WORD);
        if (SCALAR.matcher(word).matches()) {
            at += word.length();
        } else if (word.isEmpty()) {
            throw expected("a value");
        } else if (depth > 0 && at + word.length() == text.length()) {
            throw fault(text.length(), CUT_SHORT);
        } else if ("+-.0123456789".indexOf(word.charAt(0)) >= 0) {
            throw fault(at, found() + " is not a JSON number, which is written like 5, -0.5 or 1e3");
        } else {
            throw fault(
                    at,
                    found()
                            + " is not a JSON value; text needs double quotes, and the only bare words are true, false and null");
        }
    }

    /** The next character that is not blank. */
    private char peek() {
        if (onlyBlanksAreLeft()) {
            throw fault(at, CUT_SHORT);
        }
        return text.charAt(at);
    }

    /** Skips the blanks that come next. */
    private boolean onlyBlanksAreLeft() {
        at += ahead(BLANKS).length();
        return at == text.length();
    }

    private boolean take(char wanted) {
        boolean there = peek() == wanted;
        at += there ? 1 : 0;
        return there;
    }

    private String ahead(Pattern pattern) {
        Matcher match = pattern.matcher(text).region(at, text.length());
        return match.lookingAt() ? match.group() : "";
    }

    private String found() {
        String word = ahead(WORD);
        return word.isEmpty() ? Character.toString(text.codePointAt(at)) : Phrases.shortened(word, LONGEST_WORD);
    }

    private JsonException expected(String what) {
        return stray("expected " + what + ", found " + found());
    }

    /** Names what other languages and tools put in a file, if that is what stands here. */
    private JsonException stray(String otherwise) {
        int found = peek();
        if (text.startsWith("//", at) || text.startsWith("/*", at) || found == '#') {
            return fault(at, "JSON allows no comments");
        }
        if (text.startsWith("```", at) || text.startsWith("~~~", at)) {
            return fault(at, "a Markdown code fence is not JSON; remove the fence lines");
        }
        if ("'‘’“”„".indexOf(found) >= 0) {
            return fault(at, "JSON needs straight double quotes (\"), found " + found());
        }
        boolean invisible = Character.isSpaceChar(found)
                || Character.isISOControl(found)
                || Character.getType(found) == Character.FORMAT;
        return fault(
                at,
                invisible
                        ? String.format(Locale.ROOT, "the invisible character U+%04X is not allowed here", found)
                        : otherwise);
    }

    private JsonException fault(int offset, String reason) {
        return new JsonException(Position.after(StringUtils.left(text, offset)), reason);
    }
}
