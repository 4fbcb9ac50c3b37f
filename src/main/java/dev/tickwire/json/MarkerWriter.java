package dev.tickwire.json;

import com.google.common.collect.Lists;
import dev.tickwire.json.Matching.Match;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Lays two JSON texts over each other, with git's conflict markers around the lines that differ. */
final class MarkerWriter {
    /** A line that is longer than this beside a conflict is broken there, as in a file that is all on one line. */
    private static final int LONGEST_CONTEXT = 400;

    private static final Pattern LINE_START = Pattern.compile("(?<=\\n)|(?<=\\r)(?!\\n)");

    /** An item or member, which equals another by its text. */
    private record Entry(String text, @Nullable String label) {}

    /** A stretch of text, which is the same on both sides unless it is a conflict. */
    private record Stretch(String mine, String theirs) {
        boolean isShared() {
            return mine.equals(theirs);
        }
    }

    private final String mine;
    private final String theirs;
    private final String lineEnd;
    private final List<Stretch> stretches = new ArrayList<>();
    private int copied;

    private MarkerWriter(String mine, String theirs) {
        this.mine = mine;
        this.theirs = theirs;
        lineEnd = mine.contains("\r\n") ? "\r\n" : "\n";
    }

    static String write(String mine, String theirs) {
        // A byte order mark counts as a blank here, which leaves every offset as it is.
        MarkerWriter writer = new MarkerWriter(mine, theirs);
        writer.compare(Span.of(mine.replace('\uFEFF', ' ')), Span.of(theirs.replace('\uFEFF', ' ')));
        writer.shareUpTo(mine.length());
        return writer.asLines();
    }

    /** Entries that lie before a pair carry the comma after them, and those after the last pair the comma before them. */
    private void compare(Span one, Span other) {
        List<Span> own = one.children();
        List<Span> others = other.children();
        List<Match<Entry>> pairs =
                mine.charAt(one.start()) == theirs.charAt(other.start()) ? pairs(own, others) : List.of();
        if (pairs.isEmpty() || pairs.stream().anyMatch(pair -> pair.move() != null)) {
            differ(one.start(), one.end(), other.start(), other.end());
            return;
        }
        int next = 0;
        int otherNext = 0;
        for (Match<Entry> pair : pairs) {
            Span left = own.get(pair.oldIndex());
            Span right = others.get(pair.index());
            differ(
                    own.get(next).entryStart(),
                    left.entryStart(),
                    others.get(otherNext).entryStart(),
                    right.entryStart());
            if (pair.differs()) {
                compare(left, right);
            }
            next = pair.oldIndex() + 1;
            otherNext = pair.index() + 1;
        }
        differ(
                own.get(next - 1).end(),
                own.get(own.size() - 1).end(),
                others.get(otherNext - 1).end(),
                others.get(others.size() - 1).end());
    }

    private List<Match<Entry>> pairs(List<Span> own, List<Span> others) {
        return new Matching<>(entries(own, mine), entries(others, theirs))
                        .by(Entry::label)
                        .by(Entry::text)
                        .inPlace((one, other) -> one.label == null && other.label == null)
                        .all()
                        .stream()
                        .filter(match -> match.old() != null)
                        .toList();
    }

    /** A member goes by its key, and an object in a list by its id or name. */
    private static List<Entry> entries(List<Span> spans, String text) {
        Function<Span, String> textOf = span -> text.substring(span.entryStart(), span.end());
        return spans.stream()
                .map(span -> new Entry(
                        textOf.apply(span),
                        span.key() != null
                                ? span.key()
                                : span.children().stream()
                                        .filter(member -> "id".equals(member.key()) || "name".equals(member.key()))
                                        .findFirst()
                                        .map(textOf)
                                        .orElse(null)))
                .toList();
    }

    private void differ(int start, int end, int otherStart, int otherEnd) {
        Stretch stretch = new Stretch(mine.substring(start, end), theirs.substring(otherStart, otherEnd));
        if (!stretch.isShared()) {
            shareUpTo(start);
            stretches.add(stretch);
            copied = end;
        }
    }

    private void shareUpTo(int end) {
        String shared = mine.substring(copied, end);
        stretches.add(new Stretch(shared, shared));
    }

    /** Markers stand between whole lines, so what shares a line with a conflict goes into both of its sides. */
    private String asLines() {
        StringBuilder out = new StringBuilder();
        StringBuilder own = new StringBuilder();
        StringBuilder other = new StringBuilder();
        for (Stretch stretch : stretches) {
            String text = stretch.mine;
            int first = StringUtils.indexOfAny(text, '\r', '\n');
            if (!stretch.isShared() || (first < 0 && text.length() <= LONGEST_CONTEXT)) {
                own.append(stretch.mine);
                other.append(stretch.theirs);
                continue;
            }
            int from = first < 0 || first > LONGEST_CONTEXT ? 0 : first + (text.startsWith("\r\n", first) ? 2 : 1);
            int lastLine = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
            int to = text.length() - lastLine > LONGEST_CONTEXT ? text.length() : lastLine;
            mark(
                    own.append(text, 0, from).toString(),
                    other.append(text, 0, from).toString(),
                    out);
            out.append(text, from, to);
            own.replace(0, own.length(), text.substring(to));
            other.replace(0, other.length(), text.substring(to));
        }
        mark(own.toString(), other.toString(), out);
        return out.toString();
    }

    private void mark(String own, String other, StringBuilder out) {
        if (own.equals(other)) {
            out.append(own);
            return;
        }
        List<String> left = lines(own);
        List<String> right = lines(other);
        int head = sharedStart(left, right);
        int tail = sharedStart(
                Lists.reverse(left.subList(head, left.size())), Lists.reverse(right.subList(head, right.size())));
        out.append(out.isEmpty() || isLineEnd(out.charAt(out.length() - 1)) ? "" : lineEnd);
        left.subList(0, head).forEach(out::append);
        out.append("<<<<<<< ours").append(lineEnd);
        left.subList(head, left.size() - tail).forEach(out::append);
        out.append("=======").append(lineEnd);
        right.subList(head, right.size() - tail).forEach(out::append);
        out.append(">>>>>>> theirs").append(lineEnd);
        left.subList(left.size() - tail, left.size()).forEach(out::append);
    }

    /** Each with its line end. */
    private List<String> lines(String text) {
        return text.isEmpty()
                ? List.of()
                : List.of(LINE_START.split(isLineEnd(text.charAt(text.length() - 1)) ? text : text + lineEnd));
    }

    private static boolean isLineEnd(char character) {
        return character == '\n' || character == '\r';
    }

    private static int sharedStart(List<String> one, List<String> other) {
        int mismatch = Arrays.mismatch(one.toArray(), other.toArray());
        return mismatch < 0 ? one.size() : mismatch;
    }
}
