package dev.tickwire.json;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Bool;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Num;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import java.util.List;

/** Writes values that have no text yet, in one style. */
record JsonWriter(Style style) {
    static final int WIDEST_PACKED = 100;
    private static final int MOST_PACKED_VALUES = 16;

    String text(Value value) {
        StringBuilder out = new StringBuilder();
        write(value, "", out);
        return out.toString();
    }

    /** @param indent that of the line on which the value starts */
    void write(Value value, String indent, StringBuilder out) {
        if (value instanceof Str text) {
            Scalars.quoted(text.value(), out);
        } else if (value instanceof Num number && Double.isInfinite(number.value()) && style.spaced()) {
            // JSON.stringify gives null, which would change a file that spells a number this large.
            out.append(number.value() > 0 ? "1e999" : "-1e999");
        } else if (value instanceof Num number) {
            Scalars.number(number.value(), out);
        } else if (value instanceof Obj || value instanceof Arr) {
            container(value, indent, out);
        } else if (value instanceof EntityRef) {
            write(Values.encode(value), indent, out);
        } else {
            out.append(value instanceof Bool ? value == Bool.TRUE : "null");
        }
    }

    private void container(Value value, String indent, StringBuilder out) {
        boolean object = value instanceof Obj;
        List<Value> children = children(value);
        if (children.isEmpty()) {
            out.append(object ? "{}" : "[]");
            return;
        }
        boolean oneLine = style.lineEnd().isEmpty();
        if (!oneLine && style.packs() && weight(value) <= MOST_PACKED_VALUES) {
            String packed = new JsonWriter(style.onOneLine()).text(value);
            if (packed.length() <= WIDEST_PACKED) {
                out.append(packed);
                return;
            }
        }
        String inner = oneLine ? indent : indent + style.indent();
        String padding = object && style.padded() ? " " : "";
        String opening = oneLine ? padding : style.lineEnd() + inner;
        String separator = oneLine ? style.comma() : "," + opening;
        out.append(object ? '{' : '[');
        for (int i = 0; i < children.size(); i++) {
            out.append(i == 0 ? opening : separator);
            if (object) {
                Scalars.quoted(value.asObj().key(i), out);
                out.append(style.colon());
            }
            write(children.get(i), inner, out);
        }
        out.append(oneLine ? padding : style.lineEnd() + indent).append(object ? '}' : ']');
    }

    /** Lists of objects are never packed, so that adding a node or an entity adds a line. */
    private static int weight(Value value) {
        List<Value> children = children(value);
        int weight = 1;
        for (int i = 0; i < children.size() && weight <= MOST_PACKED_VALUES; i++) {
            Value child = children.get(i);
            weight += value instanceof Arr && child instanceof Obj ? MOST_PACKED_VALUES : weight(child);
        }
        return weight;
    }

    static List<Value> children(Value container) {
        return container instanceof Obj object ? object.values() : container.items();
    }
}
