package dev.tickwire.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import dev.tickwire.model.Value;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds where a well-formed text repeats a key in an object. */
final class RepeatedKeys {
    private RepeatedKeys() {}

    /** The keys and indices that lead to each repeat, by its offset, in the text's order. */
    static Map<Integer, List<Value>> in(String text) throws IOException {
        Map<Integer, List<Value>> repeats = new LinkedHashMap<>();
        Deque<Set<String>> open = new ArrayDeque<>();
        try (JsonParser parser = ValueReader.FACTORY.createParser(text)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token == JsonToken.START_OBJECT) {
                    open.push(new HashSet<>());
                } else if (token == JsonToken.END_OBJECT) {
                    open.pop();
                } else if (token == JsonToken.FIELD_NAME && !open.element().add(parser.currentName())) {
                    repeats.put(Span.startOfToken(parser), steps(parser.getParsingContext()));
                }
            }
        }
        return repeats;
    }

    private static List<Value> steps(JsonStreamContext context) {
        if (context.inRoot()) {
            return new ArrayList<>();
        }
        List<Value> steps = steps(context.getParent());
        steps.add(context.inArray() ? Value.of(context.getCurrentIndex()) : Value.of(context.getCurrentName()));
        return steps;
    }
}
