package dev.tickwire.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads a long text of nested lists as far as it is whole. Its outermost object has a list of objects under the first key of a
 * path, each of those has one under the next, and so on. The items of the last list are left as text, which takes far less memory.
 */
public final class PartialJson {
    /** A recording wraps values that may themselves nest as deeply as any file. */
    private static final JsonFactory FACTORY = ValueReader.FACTORY
            .rebuild()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .maxNestingDepth(3 * Json.DEEPEST)
                    .build())
            .build();

    private final String text;
    private final List<String> path;
    private final Value value;
    private @Nullable String fault;

    public PartialJson(String marked, List<String> path) {
        this.text = marked.startsWith("\uFEFF") ? marked.substring(1) : marked;
        this.path = path;
        try (JsonParser parser = FACTORY.createParser(text)) {
            value = whole(parser);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private Value whole(JsonParser parser) {
        Value read = Null.NULL;
        try {
            parser.nextToken();
            read = object(parser, 0);
            if (fault == null && parser.nextToken() != null) {
                stop(parser);
            }
        } catch (IOException beforeOrAfter) {
            stop(parser);
        }
        return read;
    }

    /** All that came before the fault. */
    public Value value() {
        return value;
    }

    /** Where it stops being whole; null if it is. */
    public @Nullable String fault() {
        return fault;
    }

    /** @throws JsonException unless it is one JSON value */
    public static Value item(String text) {
        return ValueReader.read(FACTORY, text, repeated -> {});
    }

    private Value object(JsonParser parser, int depth) {
        Map<String, Value> members = new LinkedHashMap<>();
        try {
            if (parser.currentToken() != JsonToken.START_OBJECT) {
                stop(parser);
            }
            while (fault == null && parser.nextToken() == JsonToken.FIELD_NAME) {
                String key = parser.currentName();
                boolean onPath = parser.nextToken() == JsonToken.START_ARRAY && key.equals(path.get(depth));
                members.put(key, onPath ? list(parser, depth + 1) : new ValueReader(parser, repeated -> {}).value());
            }
        } catch (IOException damaged) {
            stop(parser);
        }
        return Obj.of(members);
    }

    private Value list(JsonParser parser, int depth) {
        List<Value> items = new ArrayList<>();
        try {
            while (fault == null && parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(depth < path.size() ? object(parser, depth) : asText(parser));
            }
        } catch (IOException damaged) {
            stop(parser);
        }
        return new Arr(items);
    }

    private Str asText(JsonParser parser) throws IOException {
        int start = (int) parser.currentTokenLocation().getCharOffset();
        parser.skipChildren().finishToken();
        return new Str(text.substring(start, (int) parser.currentLocation().getCharOffset()));
    }

    private void stop(JsonParser parser) {
        boolean atEnd =
                parser.currentLocation().getCharOffset() >= text.stripTrailing().length();
        fault = (atEnd ? "it is cut short at " : "it is damaged at ") + Position.of(parser.currentLocation());
    }
}
