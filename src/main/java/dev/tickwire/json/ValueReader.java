package dev.tickwire.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.NumberInput;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Null;
import dev.tickwire.model.Num;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Builds values from a parser's tokens. */
final class ValueReader {
    /** Jackson's limits on length are lifted, as the game has none; the size of a file bounds them all. */
    static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .maxNestingDepth(Json.DEEPEST)
                    .build())
            .build();

    private final JsonParser parser;
    private final Consumer<DuplicateKey> onRepeatedKey;
    private final Map<String, Str> sharedTexts = new HashMap<>();

    ValueReader(JsonParser parser, Consumer<DuplicateKey> onRepeatedKey) {
        this.parser = parser;
        this.onRepeatedKey = onRepeatedKey;
    }

    /** @throws JsonException unless the text is one JSON value */
    static Value read(String text, Consumer<DuplicateKey> onRepeatedKey) {
        return read(FACTORY, text, onRepeatedKey);
    }

    static Value read(JsonFactory factory, String text, Consumer<DuplicateKey> onRepeatedKey) {
        try (JsonParser parser = factory.createParser(text)) {
            Value value = parser.nextToken() == null ? null : new ValueReader(parser, onRepeatedKey).value();
            if (value == null || parser.nextToken() != null) {
                throw Diagnosis.of(text, 0);
            }
            return value;
        } catch (JsonParseException refused) {
            throw Diagnosis.of(text, (int) refused.getLocation().getCharOffset());
        } catch (IOException tooDeep) {
            throw Diagnosis.of(text, 0);
        }
    }

    /** The value at the current token. Databind may have entered an object already. */
    Value value() throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> members(parser.nextToken());
            case FIELD_NAME, END_OBJECT -> members(parser.currentToken());
            case START_ARRAY -> items();
            case VALUE_STRING -> sharedTexts.computeIfAbsent(parser.getText(), Str::new);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT ->
                new Num(NumberInput.parseDouble(
                        parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength(), true));
            case VALUE_TRUE, VALUE_FALSE -> Value.of(parser.getBooleanValue());
            default -> Null.NULL;
        };
    }

    private Obj members(JsonToken first) throws IOException {
        Map<String, Value> members = new LinkedHashMap<>();
        for (JsonToken token = first; token == JsonToken.FIELD_NAME; token = parser.nextToken()) {
            String key = parser.currentName();
            if (members.containsKey(key)) {
                onRepeatedKey.accept(
                        new DuplicateKey(path(parser.getParsingContext()), Position.of(parser.currentTokenLocation())));
            }
            parser.nextToken();
            members.put(key, value());
        }
        return members.isEmpty() ? Obj.EMPTY : Obj.of(members);
    }

    private Arr items() throws IOException {
        List<Value> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value());
        }
        return new Arr(items);
    }

    private static JsonPath path(JsonStreamContext context) {
        if (context.inRoot()) {
            return JsonPath.ROOT;
        }
        JsonPath outer = path(context.getParent());
        return context.inArray() ? outer.at(context.getCurrentIndex()) : outer.at(context.getCurrentName());
    }
}
