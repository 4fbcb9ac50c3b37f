package dev.tickwire.json;

import dev.tickwire.model.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A JSON text with its value. It finds the line of a path, and writes a changed value in the text's own formatting. */
public final class JsonSource {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final String mark;
    private final String text;
    private final List<DuplicateKey> duplicateKeys = new ArrayList<>();
    private final Value value;
    private @Nullable Span root;
    private @Nullable Lines lines;

    private JsonSource(String mark, String text) {
        this.mark = mark;
        this.text = text;
        value = ValueReader.read(text, (path, offset) -> duplicateKeys.add(new DuplicateKey(path, lines().at(offset))));
    }

    /** @throws JsonException with the place and the cause */
    public static JsonSource parse(String text) {
        String mark = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
        return new JsonSource(mark, text.substring(mark.length()));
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
        return lines().at(Paths.follow(root(), path).entryStart());
    }

    /** The text of {@code changed}, in which whatever it shares with this text is spelled and spaced as it is here. */
    public String rewrite(Value changed) {
        if (changed.equals(value())) {
            return text();
        }
        Span root = Span.of(text, value);
        StringBuilder out = new StringBuilder(text.length()).append(mark).append(text, 0, root.start());
        new Splicer(text, Style.of(text), out).write(root, changed, "");
        return out.append(text, root.end(), text.length()).toString();
    }

    private synchronized Span root() {
        root = root == null ? Span.of(text, value) : root;
        return root;
    }

    private synchronized Lines lines() {
        lines = lines == null ? new Lines(text) : lines;
        return lines;
    }
}
