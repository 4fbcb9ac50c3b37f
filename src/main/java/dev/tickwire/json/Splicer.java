package dev.tickwire.json;

import dev.tickwire.json.Matching.Match;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes a changed value over its old text, copying every part that is still the same. */
record Splicer(String text, Style style, StringBuilder out) {

    /** @param indent that of the line on which the value starts; null if it shares that line with its siblings */
    void write(Span old, Value changed, @Nullable String indent) {
        if (changed.equals(old.value())) {
            out.append(text, old.start(), old.end());
        } else if (changed.getClass().isInstance(old.value())
                && JsonWriter.size(changed) > 0
                && !old.children().isEmpty()) {
            container(old, changed, indent);
        } else {
            fresh(changed, indent);
        }
    }

    /** A list of objects that was written on one line gets a line for each, once it outgrows that line. */
    private void container(Span old, Value changed, @Nullable String indent) {
        List<Span> children = old.children();
        String opening = text.substring(old.start() + 1, children.get(0).entryStart());
        String closing = text.substring(children.get(children.size() - 1).end(), old.end());
        String lineEach = indent != null && Blanks.indentIn(opening) == null && outgrowsItsLine(old, changed)
                ? style.lineEnd() + indent + style.indent()
                : null;
        out.append(text.charAt(old.start()));
        for (Match<Child> match : continued(children, changed)) {
            String gap;
            if (lineEach != null) {
                gap = match.index() == 0 ? lineEach : "," + lineEach;
            } else {
                gap = match.index() == 0 ? opening : separator(old, match.oldIndex());
            }
            out.append(gap);
            child(
                    changed,
                    match.index(),
                    match.old() == null ? null : children.get(match.oldIndex()),
                    Blanks.indentIn(gap));
        }
        out.append(lineEach == null ? closing : style.lineEnd() + indent + "]");
    }

    private record Child(@Nullable String key, @Nullable Value value) {
        @Nullable
        String label() {
            return value == null || key != null
                    ? null
                    : value.get(value.asObj().has("id") ? "id" : "name").asText();
        }
    }

    /** Finds, for each item or member of a changed container, the one in the old text that it continues. */
    private static List<Match<Child>> continued(List<Span> old, Value changed) {
        List<Child> now = IntStream.range(0, JsonWriter.size(changed))
                .mapToObj(i ->
                        new Child(changed instanceof Obj object ? object.key(i) : null, JsonWriter.child(changed, i)))
                .toList();
        return new Matching<>(
                        old.stream()
                                .map(span -> new Child(span.key(), span.value()))
                                .toList(),
                        now)
                .by(child -> child.key == null || child.value == null ? child.value : child.key)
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

    private void child(Value container, int index, @Nullable Span origin, @Nullable String indent) {
        if (container instanceof Obj object) {
            key(object.key(index), origin);
        }
        if (origin == null) {
            fresh(JsonWriter.child(container, index), indent);
        } else {
            write(origin, JsonWriter.child(container, index), indent);
        }
    }

    /** The comma and blanks that stood before the old child, or else those before the last. */
    private String separator(Span container, int origin) {
        List<Span> children = container.children();
        int at = origin > 0 ? origin : children.size() - 1;
        if (at > 0) {
            return text.substring(children.get(at - 1).end(), children.get(at).entryStart());
        }
        String opening = text.substring(container.start() + 1, children.get(0).entryStart());
        return Blanks.indentIn(opening) == null ? style.comma() : "," + opening;
    }

    private void key(String key, @Nullable Span origin) {
        if (origin != null && key.equals(origin.key())) {
            out.append(text, origin.entryStart(), origin.start());
        } else {
            Scalars.quoted(key, out);
            out.append(style.colon());
        }
    }

    private void fresh(Value value, @Nullable String indent) {
        new JsonWriter(indent == null ? style.onOneLine() : style).write(value, indent == null ? "" : indent, out);
    }
}
