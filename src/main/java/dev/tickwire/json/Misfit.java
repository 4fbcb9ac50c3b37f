package dev.tickwire.json;

import com.fasterxml.jackson.core.exc.InputCoercionException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.text.Spelling;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;

/** Says in plain words why a value does not fit its record. */
final class Misfit {
    private static final Map<Class<?>, String> IN_WORDS = Map.of(
            Integer.class, "a whole number from " + Integer.MIN_VALUE + " to " + Integer.MAX_VALUE,
            Long.class, "a whole number",
            Double.class, "a number",
            String.class, "text",
            Boolean.class, "true or false",
            Path.class, "the name of a file");

    private Misfit() {}

    static FormatException explain(JsonMappingException fault, Value root) {
        return below(fault.getPath(), root, "", fault);
    }

    /** Walks down to the faulty value, and builds its path on the way back. */
    private static FormatException below(
            List<JsonMappingException.Reference> path, Value value, String key, Exception fault) {
        if (path.isEmpty()) {
            return fault.getCause() instanceof FormatException refused
                    ? refused
                    : new FormatException("", problem(fault, value, key));
        }
        List<JsonMappingException.Reference> rest = path.subList(1, path.size());
        String name = path.get(0).getFieldName();
        if (name == null) {
            int index = path.get(0).getIndex();
            return below(rest, value.items().get(index), "", fault).within("[" + index + "]");
        }
        // Jackson misses a required key before it minds an unknown one, which is often the same key misspelt.
        String slip =
                value.asObj().has(name) ? null : Spelling.among(value.asObj().keys(), name);
        return slip != null
                ? new FormatException(slip, "unknown key." + Spelling.didYouMean(name))
                : below(rest, value.get(name), name, fault).within(name);
    }

    private static String problem(Exception fault, Value found, String key) {
        if (fault instanceof UnrecognizedPropertyException unknown) {
            List<String> known = unknown.getKnownPropertyIds().stream()
                    .map(String::valueOf)
                    .sorted()
                    .toList();
            return "unknown key; expected one of " + String.join(", ", known) + suggestion(known, key);
        }
        Class<?> type = ClassUtils.primitiveToWrapper(wantedType(fault));
        if (fault instanceof InvalidNullException && (type == List.class || type == Map.class)) {
            return "null is not allowed here";
        }
        if (!type.isEnum()) {
            return "expected " + IN_WORDS.getOrDefault(type, List.class.isAssignableFrom(type) ? "a list" : "an object")
                    + ", found " + Values.describe(found);
        }
        List<String> choices = Stream.of(type.getEnumConstants())
                .map(choice -> Records.write(choice).asText(""))
                .toList();
        return "expected one of " + String.join(", ", choices) + ", found " + Values.describe(found)
                + suggestion(choices, found.asText(""));
    }

    private static Class<?> wantedType(Exception fault) {
        if (fault.getCause() instanceof InvalidPathException) {
            return Path.class;
        }
        if (fault.getCause() instanceof InputCoercionException outOfRange) {
            return outOfRange.getTargetType();
        }
        if (fault instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null) {
            return mismatch.getTargetType();
        }
        throw new IllegalStateException("a record that Jackson cannot bind", fault);
    }

    private static String suggestion(List<String> known, String name) {
        String likely = Spelling.among(known, name);
        return likely == null ? "" : "." + Spelling.didYouMean(likely);
    }
}
