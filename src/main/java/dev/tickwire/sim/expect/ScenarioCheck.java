package dev.tickwire.sim.expect;

import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.sim.EntryKind;
import dev.tickwire.sim.Mention;
import dev.tickwire.sim.NameKind;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.Vocabulary;
import dev.tickwire.text.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds what would let a scenario pass without being checked. Above all that is a name which nothing in the level, its
 * types file or the scenario can produce or take. Each message starts with its path in the file.
 */
public final class ScenarioCheck {

    /** The keys under which the engine's contact events name their parties, by event and phase. */
    private static final Map<String, List<String>> CONTACT_ROLES = Map.of(
            "trigger enter", List.of("trigger", "other"),
            "trigger exit", List.of("trigger", "other"),
            "collision start", List.of("a", "b"),
            "collision end", List.of("a", "b"));

    private final Program program;
    private final Vocabulary vocabulary;
    private final List<String> errors = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    /** The names that the level does not spell out, each with the path of its first use. */
    private final Map<Mention, String> unproven = new LinkedHashMap<>();

    public ScenarioCheck(Program program, Value scenario, int lastTick) {
        this.program = program;
        this.vocabulary = new Vocabulary(program);
        for (String list : List.of("steps", "expect")) {
            List<Value> entries = scenario.get(list).items();
            for (int i = 0; i < entries.size(); i++) {
                Obj entry = entries.get(i).asObj();
                read(
                        list + "[" + i + "].",
                        entry,
                        list.equals("steps")
                                ? EntryKind.among(Step.KINDS, entry)
                                : EntryKind.among(Expectation.KINDS, entry),
                        lastTick);
            }
        }
        for (Value expectation : scenario.get("expect").items()) {
            String event = expectation.get("event").asText();
            unproven.keySet()
                    .removeIf(name ->
                            name.kind() == NameKind.HEARD_EVENT && name.text().equals(event));
        }
        if (scenario.get("expect").items().isEmpty()) {
            warnings.add("this scenario expects nothing, so only a script error can fail it");
        }
    }

    private void read(String path, Obj entry, EntryKind<?> kind, int lastTick) {
        if (entry.get("tick").asNumber(0) > lastTick) {
            errors.add(path + "tick: the run ends with tick " + lastTick + ", so this step would never be taken");
        }
        for (EntryKind.EntryKey key : kind.keys()) {
            if (key.type() == Obj.class
                    && !program.threeD()
                    && entry.get(key.name()).get("z").asNumber(0) != 0) {
                errors.add(path + key.name() + ".z: a 2D level has no z");
            }
        }
        Value value = Values.decode(entry.get("value"));
        kind.walk(entry, (key, name) -> {
            // A lone blueprint's values may be of entities in the level that it will join.
            if (key.holds() != null || !(program.content() instanceof Blueprint)) {
                require(name, path + key.name());
            }
            ValueType type = vocabulary.like(name).types().getOrDefault(name.text(), ValueType.ANY);
            if (!value.isNull()
                    && !(type == ValueType.COLLISION ? ValueType.OBJECT : type).accepts(ValueType.of(value))) {
                errors.add(path + "value: " + name.text() + " gives a value of type " + type.label() + ", not "
                        + Values.describe(value));
            }
            return null;
        });
        List<String> roles = CONTACT_ROLES.get(entry.get("event").asText("") + " "
                + entry.get("data").get("phase").asText(""));
        if (roles != null
                && entry.get("data").asObj().size() == 3
                && roles.stream().allMatch(entry.get("data").asObj()::has)) {
            roles.stream()
                    .flatMap(role ->
                            Stream.ofNullable(entry.get("data").get(role).asText()))
                    .forEach(party -> require(Mention.of(NameKind.ENTITY, party), path + "data"));
        } else if (entry.has("data")
                && List.of("trigger", "collision").contains(entry.get("event").asText(""))) {
            errors.add(
                    path
                            + "data: data is compared whole. A trigger has phase (enter or exit), trigger and other; a collision has phase (start or end), a and b");
        }
    }

    /** What belongs to an unknown entity or node is left out, so that one slip gives one message. */
    private void require(Mention name, String path) {
        boolean ownerExists = (name.entity() == null || vocabulary.entity(name.entity()) != null)
                && (name.kind() != NameKind.PIN
                        || !vocabulary.like(name).types().isEmpty());
        if (ownerExists && !vocabulary.has(name)) {
            unproven.putIfAbsent(name, path);
        }
    }

    /** The run has come up with this name, which settles any doubt about it. */
    void witness(Mention name) {
        unproven.remove(name);
        unproven.remove(Mention.of(name.kind(), name.text()));
    }

    /** Judges the names that the run has not come up with. */
    void finish() {
        unproven.forEach((name, path) -> {
            List<Mention> elsewhere = elsewhere(name);
            boolean exists = elsewhere.stream().anyMatch(vocabulary::has);
            Set<String> known =
                    new LinkedHashSet<>(vocabulary.like(name).types().keySet());
            elsewhere.forEach(
                    other -> known.addAll(vocabulary.like(other).types().keySet()));
            String what = name.kind().noun() + " " + Spelling.quote(name.text());
            String owner =
                    name.kind() == NameKind.PIN ? "node " + Spelling.quote(String.valueOf(name.node())) : name.entity();
            if (vocabulary.like(name).isOpen()) {
                if (!exists) {
                    warnings.add(path + ": the " + what + " could not be checked, because the level computes such names"
                            + (name.kind() == NameKind.HEARD_EVENT ? " or hears any." : ".")
                            + Spelling.didYouMean(Spelling.among(known, name.text())));
                }
            } else if (exists) {
                warnings.add(path + ": nothing " + (owner == null ? "in the level" : "on " + owner)
                        + (name.kind() == NameKind.HEARD_EVENT ? " hears the " : " can produce the ") + what
                        + ", so this tests nothing");
            } else {
                errors.add(path + ": " + (owner == null ? "the level" : owner) + " has no " + what + "."
                        + suggestion(known, name.text()));
            }
        });
    }

    /** Where else a name shows that it is no slip: on another entity, or for an event, on the other side of the bus. */
    private static List<Mention> elsewhere(Mention name) {
        Stream<NameKind> kinds = switch (name.kind()) {
            case SENT_EVENT, HEARD_EVENT -> Stream.of(NameKind.HEARD_EVENT, NameKind.SENT_EVENT);
            case LOG_LABEL, OUTPUT -> Stream.of(name.kind());
            default -> Stream.empty();
        };
        return kinds.map(kind -> Mention.of(kind, name.text())).toList();
    }

    private static String suggestion(Collection<String> known, String text) {
        return Spelling.didYouMean(
                Spelling.among(known, text),
                known.isEmpty() ? " It has none at all." : " It has " + Spelling.list(List.copyOf(known)) + ".");
    }

    /** Why the scenario is refused. Complete once it has run. */
    public List<String> errors() {
        return errors;
    }

    public List<String> warnings() {
        return warnings;
    }
}
