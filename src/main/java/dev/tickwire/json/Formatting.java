package dev.tickwire.json;

import dev.tickwire.model.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Merges how three versions of a text are spaced and spelled. */
public final class Formatting {
    private static final Pattern LINE_END = Pattern.compile("\\r\\n?|\\n");

    /**
     * A side that has formatting of its own.
     *
     * @param unasked writes as it would, had it only changed values and left their formatting to Tickwire
     */
    private record Styled(Function<Value, String> own, Function<Value, String> unasked) {}

    private final Function<Value, String> plain;
    private final List<Styled> styled = new ArrayList<>();

    public Formatting(JsonSource base, JsonSource ours, JsonSource theirs) {
        // Which of two equal keys a version writes is its own affair, so then the texts would not have the same tokens.
        boolean comparable = Stream.of(base, ours, theirs)
                .allMatch(version -> version.duplicateKeys().isEmpty());
        plain = (comparable ? base : ours).rewriter();
        for (JsonSource side : comparable ? List.of(ours, theirs) : List.<JsonSource>of()) {
            String unasked = plain.apply(side.value());
            if (!unasked.equals(side.text())) {
                styled.add(new Styled(side.rewriter(), JsonSource.parse(unasked).rewriter()));
            }
        }
    }

    /**
     * The text of a merged value. Each version writes it in its own way, which gives texts with the same tokens. Every token,
     * and every gap between two, is then taken from the side that chose it, or from ours if both did.
     */
    public String textOf(Value value) {
        Tokens old = new Tokens(plain.apply(value));
        List<Tokens> own =
                styled.stream().map(side -> new Tokens(side.own.apply(value))).toList();
        List<Tokens> unasked = styled.stream()
                .map(side -> new Tokens(side.unasked.apply(value)))
                .toList();
        String lineEnd = own.stream()
                .map(side -> side.lineEnd)
                .filter(end -> !end.equals(old.lineEnd))
                .findFirst()
                .orElse(old.lineEnd);
        StringBuilder out = new StringBuilder(old.text.length());
        for (boolean gap = true; gap || old.end < old.text.length(); gap = !gap) {
            old.advance(gap);
            Tokens taken = old;
            for (int side = own.size() - 1; side >= 0; side--) {
                own.get(side).advance(gap);
                unasked.get(side).advance(gap);
                taken = own.get(side).isAt(unasked.get(side)) ? taken : own.get(side);
            }
            if (gap && !lineEnd.isEmpty() && !taken.lineEnd.equals(lineEnd)) {
                out.append(LINE_END.matcher(taken.text.substring(taken.start, taken.end))
                        .replaceAll(lineEnd));
            } else {
                out.append(taken.text, taken.start, taken.end);
            }
        }
        return out.toString();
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
