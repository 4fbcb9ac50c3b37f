package dev.tickwire.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where a value stands in a well-formed text. The spans inside it are found when first asked for. */
final class Span {
    /** The start of the key for a member of an object, and otherwise of the value. */
    final int entryStart;

    final int start;
    final int end;
    final @Nullable String key;
    /** Null for a member that a later one of the same key overrides. */
    final @Nullable Value value;

    private final String text;
    private @Nullable List<Span> children;
    private final Map<String, Span> members = new HashMap<>(0);

    private Span(String text, int entryStart, int start, int end, @Nullable String key, @Nullable Value value) {
        this.text = text;
        this.entryStart = entryStart;
        this.start = start;
        this.end = end;
        this.key = key;
        this.value = value;
    }

    static Span root(String text, Value value) {
        int start = Blanks.after(text, 0);
        return new Span(text, start, start, Blanks.before(text, text.length()), null, value);
    }

    static int startOfToken(JsonParser parser) {
        return (int) parser.currentTokenLocation().getCharOffset();
    }

    static int endOfToken(JsonParser parser) throws IOException {
        if (parser.currentToken() == JsonToken.VALUE_STRING) {
            parser.finishToken();
            return (int) parser.currentLocation().getCharOffset();
        }
        return startOfToken(parser) + parser.getTextLength();
    }

    /** The items or members, in the text's order, overridden ones included. */
    synchronized List<Span> children() {
        if (children == null) {
            children = value instanceof Obj || value instanceof Arr ? scan(value) : List.of();
        }
        return children;
    }

    /** The member of that key that counts. */
    synchronized @Nullable Span member(String name) {
        return children().isEmpty() ? null : members.get(name);
    }

    private List<Span> scan(Value container) {
        List<Span> found = new ArrayList<>();
        try (JsonParser parser = ValueReader.FACTORY.createParser(text.substring(start, end))) {
            parser.nextToken();
            while (!parser.nextToken().isStructEnd()) {
                found.add(child(parser, container, found.size()));
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        found.replaceAll(
                child -> child.key == null || child.equals(members.get(child.key)) ? child : child.overridden());
        return found;
    }

    private Span child(JsonParser parser, Value container, int index) throws IOException {
        int entry = start + startOfToken(parser);
        String name = container instanceof Obj ? parser.currentName() : null;
        if (name != null) {
            parser.nextToken();
        }
        int from = start + startOfToken(parser);
        parser.skipChildren();
        Span child = new Span(
                text,
                entry,
                from,
                start + endOfToken(parser),
                name,
                name == null ? container.items().get(index) : container.get(name));
        if (name != null) {
            members.put(name, child);
        }
        return child;
    }

    private Span overridden() {
        return new Span(text, entryStart, start, end, key, null);
    }
}
