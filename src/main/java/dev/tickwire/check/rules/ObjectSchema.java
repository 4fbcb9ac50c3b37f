package dev.tickwire.check.rules;

import static dev.tickwire.text.Spelling.quote;

import dev.tickwire.check.Code;
import dev.tickwire.check.analysis.Location;
import dev.tickwire.model.Obj;
import dev.tickwire.text.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An object with known keys.
 *
 * @param noun what it is, with its article, as it starts a sentence
 * @param closed whether all its keys are known, so that any other is a problem and not just a near miss
 */
record ObjectSchema(String noun, boolean closed, Map<String, Schema> members, List<String> required) implements Schema {

    static ObjectSchema closed(String noun) {
        return new ObjectSchema(noun, true, Map.of(), List.of());
    }

    static ObjectSchema open(String noun) {
        return new ObjectSchema(noun, false, Map.of(), List.of());
    }

    /** This schema, which may also have these keys. */
    ObjectSchema may(Schema schema, String... keys) {
        Map<String, Schema> more = new LinkedHashMap<>(members);
        Arrays.stream(keys).forEach(key -> more.put(key, schema));
        return new ObjectSchema(noun, closed, more, required);
    }

    ObjectSchema needs(Schema schema, String... keys) {
        List<String> more =
                Stream.concat(required.stream(), Arrays.stream(keys)).toList();
        return new ObjectSchema(noun, closed, may(schema, keys).members, more);
    }

    @Override
    public void check(Location at) {
        if (!(at.value() instanceof Obj object)) {
            OBJECT.check(at);
            return;
        }
        List<@Nullable String> misspelled = new ArrayList<>(0);
        for (String key : object.keys()) {
            Location member = at.at(key);
            Schema schema = members.get(key);
            if (schema == null) {
                misspelled.add(unknown(member, object));
            } else if (member.value().isNull() && !schema.equals(ANY) && !required.contains(key)) {
                String message = quote(key) + " is null, which the engine's schema rejects. Leave it out instead.";
                member.report(Code.NULL_VALUE, message, member.remove("Remove the key"));
            } else {
                schema.check(member);
            }
        }
        for (String key : required) {
            if (!object.has(key) && !misspelled.contains(key)) {
                at.report(Code.MISSING_KEY, noun + " needs " + quote(key) + ".");
            }
        }
    }

    /** Gives the key that was probably meant, if there is one. */
    private @Nullable String unknown(Location member, Obj object) {
        List<String> absent =
                members.keySet().stream().filter(key -> !object.has(key)).toList();
        String likely = Spelling.among(absent, member.name());
        String cause = noun + " has no key " + quote(member.name());
        if (likely != null) {
            member.reportKey(Code.MISSPELLED_KEY, cause + ", so it is ignored.", likely, "key");
        } else if (closed) {
            String message = cause + ". It is ignored when the level loads, and the engine's schema rejects it.";
            member.reportKey(Code.UNKNOWN_KEY, message, null, "key");
        }
        return likely;
    }
}
