package dev.tickwire.check;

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
record ObjectForm(String noun, boolean closed, Map<String, Form> members, List<String> required) implements Form {

    static ObjectForm closed(String noun) {
        return new ObjectForm(noun, true, Map.of(), List.of());
    }

    static ObjectForm open(String noun) {
        return new ObjectForm(noun, false, Map.of(), List.of());
    }

    /** This form, which may also have these keys. */
    ObjectForm may(Form form, String... keys) {
        Map<String, Form> more = new LinkedHashMap<>(members);
        Arrays.stream(keys).forEach(key -> more.put(key, form));
        return new ObjectForm(noun, closed, more, required);
    }

    ObjectForm needs(Form form, String... keys) {
        return new ObjectForm(
                noun,
                closed,
                may(form, keys).members,
                Stream.concat(required.stream(), Arrays.stream(keys)).toList());
    }

    @Override
    public void check(Site site, List<Problem> found) {
        if (!(site.value() instanceof Obj object)) {
            OBJECT.check(site, found);
            return;
        }
        List<@Nullable String> misspelled = new ArrayList<>(0);
        for (int i = 0; i < object.size(); i++) {
            Site member = new Site(site.place(), site.path().at(object.key(i)), object.value(i));
            Form form = members.get(object.key(i));
            if (form == null) {
                misspelled.add(unknown(member, object, found));
            } else if (member.value().isNull() && !form.equals(ANY) && !required.contains(member.name())) {
                found.add(member.problem(
                        Code.NULL_VALUE,
                        Spelling.quote(member.name())
                                + " is null, which the engine's schema rejects. Leave it out instead.",
                        member.remove("Remove the key")));
            } else {
                form.check(member, found);
            }
        }
        for (String key : required) {
            if (!object.has(key) && !misspelled.contains(key)) {
                found.add(site.problem(Code.MISSING_KEY, noun + " needs " + Spelling.quote(key) + "."));
            }
        }
    }

    /** Gives the key that was probably meant, if there is one. */
    private @Nullable String unknown(Site member, Obj object, List<Problem> found) {
        String likely = Spelling.among(
                members.keySet().stream().filter(key -> !object.has(key)).toList(), member.name());
        String cause = noun + " has no key " + Spelling.quote(member.name());
        if (likely != null) {
            found.add(member.problem(
                    Code.MISSPELLED_KEY,
                    cause + ", so it is ignored." + Spelling.didYouMean(likely),
                    member.rekey(likely)));
        } else if (closed) {
            found.add(member.problem(
                    Code.UNKNOWN_KEY,
                    cause + ". It is ignored when the level loads, and the engine's schema rejects it.",
                    member.remove("Remove the key")));
        }
        return likely;
    }
}
