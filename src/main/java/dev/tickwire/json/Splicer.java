package dev.tickwire.json;

import dev.tickwire.json.Matching.Match;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes a changed value over its old text, copying every part that is still the same. */
record Splicer(String text, Style style, StringBuilder out) {

    /**
     * @param was what the old text holds there
     * @param indent that of the line on which the value starts; null if it shares that line with its siblings
     */
    void write(Span old, Value was, Value changed, @Nullable String indent) {
        if (changed.equals(was)) {
            out.append(text, old.start(), old.end());
        } else if (changed.getClass() == was.getClass()
                && !JsonWriter.children(changed).isEmpty()
                && !old.children().isEmpty()) {
            container(old, was, changed, indent);
        } else {
            fresh(changed, indent);
        }
    }

    /** A list of objects that was written on one line gets a line for each, once it outgrows that line. */
    private void container(Span old, Value was, Value changed, @Nullable String indent) {
        List<Span> children = old.children();
        String opening = text.substring(old.start() + 1, children.get(0).entryStart());
        String closing = text.substring(children.get(children.size() - 1).end(), old.end());
        boolean lineEach = indent != null && indentIn(opening) == null && outgrowsItsLine(old, changed);
        if (lineEach) {
            opening = style.lineEnd() + indent + style.indent();
            closing = style.lineEnd() + indent + "]";
        }
        out.append(text.charAt(old.start()));
        for (Match<Child> match : continued(children, was, changed)) {
            String gap = match.index() == 0
                    ? opening
                    : lineEach ? "," + opening : separator(children, match.oldIndex(), opening);
            out.append(gap);
            child(match, children, indentIn(gap));
        }
        out.append(closing);
    }

    /** @param overridden whether a later member of the same key counts instead */
    private record Child(@Nullable String key, Value value, boolean overridden) {
        @Nullable
        String label() {
            return key != null
                    ? null
                    : value.get(value.asObj().has("id") ? "id" : "name").asText();
        }
    }

    /** Finds, for each item or member of a changed container, the one in the old text that it continues. */
    private static List<Match<Child>> continued(List<Span> old, Value was, Value changed) {
        Child[] before = new Child[old.size()];
        Set<String> later = new HashSet<>();
        for (int i = old.size() - 1; i >= 0; i--) {
            String key = old.get(i).key();
            before[i] = new Child(key, key == null ? was.items().get(i) : was.get(key), key != null && !later.add(key));
        }
        List<Child> now = new ArrayList<>();
        changed.items().forEach(item -> now.add(new Child(null, item, false)));
        changed.asObj().forEach((key, member) -> now.add(new Child(key, member, false)));
        return new Matching<>(List.of(before), now)
                .by(child -> child.overridden ? null : child.key == null ? child.value : child.key)
                .by(Child::label)
                .byPlace()
                .all();
    }

    private boolean outgrowsItsLine(Span old, Value changed) {
        return !style.lineEnd().isEmpty()
                && changed.items().size() > old.children().size()
                && changed.items().get(0) instanceof Obj
                && Json.inline(changed).length() > JsonWriter.WIDEST_PACKED;
    }

    private void child(Match<Child> match, List<Span> spans, @Nullable String indent) {
        Child now = match.now();
        Child old = match.old();
        Span origin = old == null || old.overridden ? null : spans.get(match.oldIndex());
        if (origin != null && Objects.equals(now.key, origin.key())) {
            out.append(text, origin.entryStart(), origin.start());
        } else if (now.key != null) {
            out.append(Json.quote(now.key)).append(style.colon());
        }
        if (old == null || origin == null) {
            fresh(now.value, indent);
        } else {
            write(origin, old.value, now.value, indent);
        }
    }

    /** The comma and blanks that stood before the old child, or else those before the last. */
    private String separator(List<Span> children, int origin, String opening) {
        int at = origin > 0 ? origin : children.size() - 1;
        if (at > 0) {
            return text.substring(children.get(at - 1).end(), children.get(at).entryStart());
        }
        return indentIn(opening) == null ? style.comma() : "," + opening;
    }

    /** The indentation with which the gap between two values ends; null if the second does not start its line. */
    private static @Nullable String indentIn(String gap) {
        int lineEnd = Math.max(gap.lastIndexOf('\n'), gap.lastIndexOf('\r'));
        return lineEnd >= 0 && gap.substring(lineEnd).isBlank() ? gap.substring(lineEnd + 1) : null;
    }

    private void fresh(Value value, @Nullable String indent) {
        new JsonWriter(indent == null ? style.onOneLine() : style).write(value, indent == null ? "" : indent, out);
    }
}
