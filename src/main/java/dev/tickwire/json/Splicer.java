package dev.tickwire.json;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a changed value over its old text, copying every part that is still the same. */
final class Splicer {
    private final String text;
    private final Style style;
    private final StringBuilder out;

    Splicer(String text, Style style, StringBuilder out) {
        this.text = text;
        this.style = style;
        this.out = out;
    }

    /** @param indent that of the line on which the value starts; null if it shares that line with its siblings */
    void write(Span old, Value changed, @Nullable String indent) {
        if (changed.equals(old.value)) {
            out.append(text, old.start, old.end);
        } else if (changed.getClass().isInstance(old.value)
                && JsonWriter.size(changed) > 0
                && !old.children().isEmpty()) {
            container(old, changed);
        } else {
            fresh(changed, indent);
        }
    }

    private void container(Span old, Value changed) {
        List<Span> children = old.children();
        int[] origins = Pairing.origins(children, changed);
        out.append(text.charAt(old.start));
        for (int i = 0; i < origins.length; i++) {
            String gap =
                    i == 0 ? text.substring(old.start + 1, children.get(0).entryStart) : separator(old, origins[i]);
            out.append(gap);
            Span origin = origins[i] == Pairing.NEW ? null : children.get(origins[i]);
            if (changed instanceof Obj object) {
                key(object.key(i), origin);
            }
            String indent = Blanks.indentIn(gap);
            indent = indent == null || indent.isBlank() ? indent : null;
            if (origin == null) {
                fresh(JsonWriter.child(changed, i), indent);
            } else {
                write(origin, JsonWriter.child(changed, i), indent);
            }
        }
        out.append(text, children.get(children.size() - 1).end, old.end);
    }

    /** The comma and blanks that stood before the old child, or else those before the last. */
    private String separator(Span container, int origin) {
        List<Span> children = container.children();
        int at = origin > 0 ? origin : children.size() - 1;
        if (at > 0) {
            return text.substring(children.get(at - 1).end, children.get(at).entryStart);
        }
        String opening = text.substring(container.start + 1, children.get(0).entryStart);
        return Blanks.indentIn(opening) == null ? style.comma() : "," + opening;
    }

    private void key(String key, @Nullable Span origin) {
        if (origin != null && key.equals(origin.key)) {
            out.append(text, origin.entryStart, origin.start);
        } else {
            Scalars.quoted(key, out);
            out.append(style.colon());
        }
    }

    private void fresh(Value value, @Nullable String indent) {
        new JsonWriter(indent == null ? style.onOneLine() : style).write(value, indent == null ? "" : indent, out);
    }
}
