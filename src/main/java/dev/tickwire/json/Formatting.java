package dev.tickwire.json;

import dev.tickwire.model.Value;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Merges how three versions of a text are spaced and spelled. */
public final class Formatting {
    private static final Pattern LINE_END = Pattern.compile("\\r\\n?|\\n");

    private Formatting() {}

    /**
     * The text of a merged value. Each version writes it in its own way, which gives three texts with the same tokens.
     * Every token, and every gap between two, is then taken from the side that chose it, or from ours if both did.
     */
    public static String merged(Value value, JsonSource base, JsonSource ours, JsonSource theirs) {
        List<JsonSource> all = List.of(base, ours, theirs);
        if (all.stream().anyMatch(version -> !version.duplicateKeys().isEmpty())) {
            return ours.rewrite(value);
        }
        Tokens old = new Tokens(base.rewrite(value));
        Tokens mine = new Tokens(ours.rewrite(value));
        Tokens other = new Tokens(theirs.rewrite(value));
        Tokens mineUnasked = unasked(value, base, ours, mine);
        Tokens otherUnasked = unasked(value, base, theirs, other);
        List<Tokens> texts = Stream.of(old, mine, other, mineUnasked, otherUnasked)
                .distinct()
                .toList();
        String lineEnd = (mine.lineEnd.equals(old.lineEnd) ? other : mine).lineEnd;
        StringBuilder out = new StringBuilder(mine.text.length());
        for (boolean gap = true; gap || mine.end < mine.text.length(); gap = !gap) {
            for (Tokens text : texts) {
                text.advance(gap);
            }
            Tokens taken = !mine.isAt(mineUnasked) ? mine : !other.isAt(otherUnasked) ? other : old;
            if (gap && !lineEnd.isEmpty() && !taken.lineEnd.equals(lineEnd)) {
                out.append(LINE_END.matcher(taken.text.substring(taken.start, taken.end))
                        .replaceAll(lineEnd));
            } else {
                out.append(taken.text, taken.start, taken.end);
            }
        }
        return out.toString();
    }

    /** What a side would write, had it only changed values and left their formatting to Tickwire. */
    private static Tokens unasked(Value value, JsonSource base, JsonSource side, Tokens written) {
        String plain = base.rewrite(side.value());
        return plain.equals(side.text())
                ? written
                : new Tokens(JsonSource.parse(plain).rewrite(value));
    }

    /** Steps through a well-formed text, by gaps and tokens in turn. */
    private static final class Tokens {
        private static final String BLANKS = " \t\r\n\uFEFF";
        private static final String PUNCTUATION = ",:[]{}";

        final String text;
        final String lineEnd;
        int start;
        int end;

        Tokens(String text) {
            this.text = text;
            Matcher first = LINE_END.matcher(text);
            lineEnd = first.find() ? first.group() : "";
        }

        void advance(boolean gap) {
            start = end;
            if (gap) {
                while (isAtOneOf(BLANKS)) {
                    end++;
                }
            } else if (isAtOneOf("\"")) {
                do {
                    end += isAtOneOf("\\") ? 2 : 1;
                } while (!isAtOneOf("\""));
                end++;
            } else if (isAtOneOf(PUNCTUATION)) {
                end++;
            } else {
                while (end < text.length() && !isAtOneOf(BLANKS) && !isAtOneOf(PUNCTUATION)) {
                    end++;
                }
            }
        }

        private boolean isAtOneOf(String characters) {
            return end < text.length() && characters.indexOf(text.charAt(end)) >= 0;
        }

        boolean isAt(Tokens other) {
            return end - start == other.end - other.start
                    && text.regionMatches(start, other.text, other.start, end - start);
        }
    }
}
