package dev.tickwire.json;

import com.google.common.base.Suppliers;
import dev.tickwire.model.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** A JSON text with its value. It finds the line of a path, and writes a changed value in the text's own formatting. */
public final class JsonSource {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final String mark;
    private final String text;
    private final List<DuplicateKey> duplicateKeys = new ArrayList<>();
    private final Value value;
    private final Supplier<Span> spans;

    private JsonSource(String marked) {
        mark = marked.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
        text = marked.substring(mark.length());
        value = ValueReader.read(text, duplicateKeys::add);
        spans = Suppliers.memoize(() -> Span.of(text));
    }

    /** @throws JsonException with the place and the cause */
    public static JsonSource parse(String text) {
        return new JsonSource(text);
    }

    public Value value() {
        return value;
    }

    /** The text as it was given. */
    public String text() {
        return mark.isEmpty() ? text : mark + text;
    }

    public List<DuplicateKey> duplicateKeys() {
        return List.copyOf(duplicateKeys);
    }

    /**
     * Where a path such as {@code blueprints.door.nodes[2].type} stands; if not all of it exists, the part that does.
     * A colon and a message may follow the path.
     */
    public Position positionOf(String path) {
        return spans.get().follow(path).position();
    }

    /** The text of {@code changed}, in which whatever it shares with this text is spelled and spaced as it is here. */
    public String rewrite(Value changed) {
        return rewriter().apply(changed);
    }

    /** The same for several values, for which the text is scanned only once. */
    Function<Value, String> rewriter() {
        Supplier<Span> scanned = Suppliers.memoize(() -> Span.of(text));
        return changed -> {
            if (changed.equals(value())) {
                return text();
            }
            Span root = scanned.get();
            StringBuilder out = new StringBuilder(text.length()).append(mark).append(text, 0, root.start());
            new Splicer(text, Style.of(text), out).write(root, value, changed, "");
            return out.append(text, root.end(), text.length()).toString();
        };
    }
}
