package dev.tickwire.json;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Says in plain words why a text is not JSON, from what stands where the parser stopped. */
final class Diagnosis {
    private static final Pattern CONFLICT = Pattern.compile("^(<{7}|>{7}|={7})(?!\\S)", Pattern.MULTILINE);
    private static final Pattern ABOUT_A_WORD =
            Pattern.compile("^(Unrecognized token|Non-standard token|Illegal character)|numeric value");
    private static final String CUT_SHORT =
            "the text ends before the JSON does: the file was cut short, or a closing bracket is missing";
    private static final int LONGEST_WORD = 30;

    private final String text;

    Diagnosis(String text) {
        this.text = text;
    }

    JsonException at(int offset, String reason) {
        return new JsonException(new Lines(text).at(offset), reason);
    }

    JsonException ofTrailingText(int offset) {
        JsonException foreign = foreignSyntax(offset);
        return foreign != null
                ? foreign
                : at(
                        offset,
                        "more text follows the end of the JSON; look for a stray bracket or comma, or for two files joined into one");
    }

    JsonException of(JsonProcessingException fault) {
        String said = fault.getOriginalMessage();
        int offset = (int) Math.max(0, Math.min(fault.getLocation().getCharOffset(), text.length()));
        if (said.startsWith("Illegal unquoted character")) {
            return at(
                    offset,
                    text.charAt(offset) == '\n' || text.charAt(offset) == '\r'
                            ? "a closing quote is missing; a line break inside text is written \\n"
                            : "text holds a raw tab or control character; a tab is written \\t");
        }
        if (said.contains("character escape")) {
            return at(
                    offset,
                    offset == text.length()
                            ? CUT_SHORT
                            : "a backslash starts no valid escape; the backslash itself is written \\\\");
        }
        if (said.contains("surrogate")) {
            return at(offset, "a key holds half of a character (a lone surrogate escape), which Tickwire cannot read");
        }
        boolean inNumber = offset > 0
                && offset < text.length()
                && Character.isDigit(text.charAt(offset - 1))
                && (Character.isLetter(text.charAt(offset)) || text.charAt(offset) == '.');
        boolean aboutWord = inNumber || ABOUT_A_WORD.matcher(said).find() || text.startsWith(".", offset);
        int start = aboutWord ? wordStart(offset) : offset;
        JsonException foreign = foreignSyntax(start);
        if (foreign != null) {
            return foreign;
        }
        if (fault instanceof JsonEOFException || said.startsWith("Unexpected end-of-input") || start == text.length()) {
            return at(text.length(), CUT_SHORT);
        }
        return aboutWord ? badWord(start) : unexpected(start, said);
    }

    /** What other languages and tools put in a file. */
    private @Nullable JsonException foreignSyntax(int offset) {
        Matcher conflict = CONFLICT.matcher(text);
        if (conflict.find()) {
            return at(conflict.start(), "the file has merge conflict markers; finish the merge first");
        }
        if (text.startsWith("//", offset) || text.startsWith("/*", offset) || text.startsWith("#", offset)) {
            return at(offset, "JSON allows no comments");
        }
        if (text.startsWith("```", offset) || text.startsWith("~~~", offset)) {
            return at(offset, "a Markdown code fence is not JSON; remove the fence lines");
        }
        if (offset == text.length()) {
            return null;
        }
        int found = text.codePointAt(offset);
        if ("'‘’“”„".indexOf(found) >= 0) {
            return at(offset, "JSON needs straight double quotes (\"), found " + Character.toString(found));
        }
        boolean invisible = Character.isSpaceChar(found)
                || Character.isISOControl(found)
                || Character.getType(found) == Character.FORMAT;
        return invisible && !Blanks.isBlank(text.charAt(offset))
                ? at(offset, String.format(Locale.ROOT, "the invisible character U+%04X is not allowed here", found))
                : null;
    }

    private JsonException badWord(int start) {
        String word = word(start);
        boolean number = "+-.0123456789".indexOf(word.charAt(0)) >= 0;
        if (start + word.length() == text.length() && Blanks.before(text, start) > 0) {
            return at(text.length(), CUT_SHORT);
        }
        return at(
                start,
                number
                        ? word + " is not a JSON number, which is written like 5, -0.5 or 1e3"
                        : word
                                + " is not a JSON value; text needs double quotes, and the only bare words are true, false and null");
    }

    private JsonException unexpected(int offset, String said) {
        char found = text.charAt(offset);
        int previous = Blanks.before(text, offset) - 1;
        boolean closes = found == '}' || found == ']';
        if (closes && previous >= 0 && text.charAt(previous) == ',') {
            return at(previous, "a trailing comma before " + found + " is not allowed in JSON");
        }
        String expected;
        if (said.contains("comma to separate")) {
            expected = "a comma or a closing bracket";
        } else if (said.contains("colon")) {
            expected = "a colon after the key";
        } else if (said.contains("double-quote")) {
            expected = "a key in double quotes";
        } else if (said.contains("close marker") && previous >= 0) {
            expected = found == '}' ? "]" : "}";
        } else {
            expected = "a value";
        }
        return at(offset, "expected " + expected + ", found " + word(offset));
    }

    private int wordStart(int offset) {
        while (offset > 0 && !endsWord(text.charAt(offset - 1))) {
            offset--;
        }
        return offset;
    }

    private String word(int start) {
        int end = start + 1;
        while (end < text.length()
                && end - start < LONGEST_WORD
                && !endsWord(text.charAt(start))
                && !endsWord(text.charAt(end))) {
            end++;
        }
        return text.substring(start, end);
    }

    private static boolean endsWord(char c) {
        return Blanks.isBlank(c) || "{}[],:".indexOf(c) >= 0;
    }
}
