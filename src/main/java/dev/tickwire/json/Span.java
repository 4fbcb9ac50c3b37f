package dev.tickwire.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where a value stands in a well-formed text.
 *
 * @param entryStart the start of the key for a member of an object, and otherwise of the value
 * @param value null for a member that a later one of the same key overrides
 * @param children the items or members, in the text's order, overridden ones included
 */
record Span(
        int entryStart,
        int start,
        int end,
        @Nullable String key,
        @Nullable Value value,
        List<Span> children) {
    /** @param value what the text holds */
    static Span of(String text, Value value) {
        try (JsonParser parser = ValueReader.FACTORY.createParser(text)) {
            parser.nextToken();
            return read(parser, startOfToken(parser), null, value);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    static int startOfToken(JsonParser parser) {
        return (int) parser.currentTokenLocation().getCharOffset();
    }

    private static Span read(JsonParser parser, int entryStart, @Nullable String key, Value value) throws IOException {
        int start = startOfToken(parser);
        List<Span> children = new ArrayList<>(0);
        for (boolean open = parser.currentToken().isStructStart();
                open && !parser.nextToken().isStructEnd(); ) {
            int entry = startOfToken(parser);
            if (parser.hasToken(JsonToken.FIELD_NAME)) {
                String name = parser.currentName();
                parser.nextToken();
                children.add(read(parser, entry, name, value.get(name)));
            } else {
                // The list in an overridden member may be longer than the one that counts.
                int index = children.size();
                children.add(read(
                        parser,
                        entry,
                        null,
                        index < value.items().size() ? value.items().get(index) : Null.NULL));
            }
        }
        Set<String> later = new HashSet<>();
        for (int i = children.size() - 1; i >= 0 && children.size() > JsonWriter.size(value); i--) {
            Span child = children.get(i);
            if (!later.add(child.key)) {
                children.set(i, new Span(child.entryStart, child.start, child.end, child.key, null, List.of()));
            }
        }
        int length = parser.getTextLength();
        int end = parser.hasToken(JsonToken.VALUE_STRING)
                ? (int) parser.currentLocation().getCharOffset()
                : startOfToken(parser) + length;
        return new Span(entryStart, start, end, key, value, children);
    }

    /** The member of that key that counts. */
    @Nullable
    Span member(String name) {
        if (value == null || !value.asObj().has(name)) {
            return null;
        }
        return children.stream()
                .filter(child -> child.value != null && name.equals(child.key))
                .findFirst()
                .orElse(null);
    }
}
