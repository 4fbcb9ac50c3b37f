package dev.tickwire.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Bool;
import dev.tickwire.model.Null;
import dev.tickwire.model.Num;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds the value of one text, and notes its duplicate keys. */
final class ValueReader {
    /** Jackson's own limits are lifted, as the game has none; the size of a file bounds them all. */
    static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private static final int USUAL_KEYS = 4;

    /** Keeps the table quick, whatever the keys. */
    private static final int MOST_SHAPES = 1000;

    private final String text;
    private final JsonParser parser;

    private final Map<String, Str> sharedTexts = new HashMap<>();

    /** An object for each list of keys. Those with the same keys share them. */
    private final Map<List<String>, Obj> shapes = new HashMap<>();

    private boolean repeatsAKey;

    private ValueReader(String text, JsonParser parser) {
        this.text = text;
        this.parser = parser;
    }

    /** @param duplicates the steps that lead to each repeated key, by its offset */
    record Result(Value value, Map<Integer, List<Value>> duplicates) {}

    static Result read(String text) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            return new ValueReader(text, parser).whole();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** The value at the current token of a text that was read whole before. Databind may have entered an object already. */
    static Value next(JsonParser parser) throws IOException {
        ValueReader reader = new ValueReader("", parser);
        return parser.hasToken(JsonToken.FIELD_NAME) || parser.hasToken(JsonToken.END_OBJECT)
                ? reader.members(1)
                : reader.value(0);
    }

    private Result whole() throws IOException {
        Diagnosis diagnosis = new Diagnosis(text);
        try {
            if (parser.nextToken() == null) {
                throw diagnosis.at(0, "the file is empty");
            }
            Value value = value(0);
            int rest = Blanks.after(text, Span.endOfToken(parser));
            if (rest < text.length()) {
                throw diagnosis.ofTrailingText(rest);
            }
            return new Result(value, repeatsAKey ? RepeatedKeys.in(text) : Map.of());
        } catch (JsonProcessingException fault) {
            throw diagnosis.of(fault);
        }
    }

    private Value value(int depth) throws IOException {
        if (depth >= Json.DEEPEST && parser.currentToken().isStructStart()) {
            throw new Diagnosis(text)
                    .at(
                            Span.startOfToken(parser),
                            "lists and objects nest more than " + Json.DEEPEST + " deep, which is Tickwire's limit");
        }
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                parser.nextToken();
                yield members(depth + 1);
            }
            case START_ARRAY -> list(depth + 1);
            case VALUE_STRING -> sharedTexts.computeIfAbsent(parser.getText(), Str::new);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> new Num(Double.parseDouble(parser.getText()));
            case VALUE_TRUE -> Bool.TRUE;
            case VALUE_FALSE -> Bool.FALSE;
            default -> Null.NULL;
        };
    }

    private Obj members(int depth) throws IOException {
        List<String> keys = new ArrayList<>(USUAL_KEYS);
        List<Value> values = new ArrayList<>(USUAL_KEYS);
        for (; parser.hasToken(JsonToken.FIELD_NAME); parser.nextToken()) {
            keys.add(parser.currentName());
            parser.nextToken();
            values.add(value(depth));
        }
        if (keys.isEmpty()) {
            return Obj.EMPTY;
        }
        Obj shape = shapes.get(keys);
        return shape == null ? firstOfItsShape(keys, values) : shape.withValues(values);
    }

    private Obj firstOfItsShape(List<String> keys, List<Value> values) {
        Map<String, Value> members = new LinkedHashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            members.put(keys.get(i), values.get(i));
        }
        Obj object = Obj.of(members);
        if (object.size() < keys.size()) {
            repeatsAKey = true;
        } else if (shapes.size() < MOST_SHAPES) {
            shapes.put(keys, object);
        }
        return object;
    }

    private Arr list(int depth) throws IOException {
        List<Value> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value(depth));
        }
        return new Arr(items);
    }
}
