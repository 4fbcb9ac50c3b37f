package dev.tickwire.sim.expect;

import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.BusEvent;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Signature;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Naming.Use;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.sim.EntryKind;
import dev.tickwire.sim.EntryKind.EntryKey;
import dev.tickwire.sim.GameVocabulary;
import dev.tickwire.sim.Mention;
import dev.tickwire.sim.NameKind;
import dev.tickwire.sim.Step;
import dev.tickwire.text.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds what would let a scenario pass without being checked. Above all that is a name which nothing in the levels that it can reach, their
 * types file or the scenario can produce or take. Each message starts with its path in the file.
 */
final class ScenarioCheck {

    private final Program program;
    private final GameVocabulary vocabulary;
    private final List<Value> steps;

    /** Why the scenario is refused. Both are complete after {@link #finish}. */
    final List<String> errors = new ArrayList<>();

    final List<String> warnings = new ArrayList<>();

    /** The names that the level does not spell out, each with the path of its first use. */
    private final Map<Mention, String> unproven = new LinkedHashMap<>();

    /** The last tick that ended with each resource still loading. */
    private final Map<String, Integer> lastPending = new HashMap<>();

    ScenarioCheck(Program program, Value scenario, int lastTick, boolean physics) {
        this.program = program;
        this.vocabulary = new GameVocabulary(program, physics);
        this.steps = scenario.get("steps").items();
        List<String> declared = program.content().project().variables().keys();
        for (String name : scenario.get("variables").asObj().keys()) {
            if (!declared.contains(name)) {
                errors.add("variables." + name + ": there is no game variable " + Spelling.quote(name) + "."
                        + Spelling.didYouMean(Spelling.among(declared, name)));
            }
        }
        read("steps", Step.KINDS, scenario, lastTick);
        read("expect", Expectation.KINDS, scenario, lastTick);
        List<Value> expected = scenario.get("expect").items().stream()
                .map(entry -> entry.get("event"))
                .toList();
        unproven.keySet()
                .removeIf(name -> name.kind() == NameKind.HEARD_EVENT && expected.contains(Value.of(name.text())));
        if (expected.isEmpty()) {
            warnings.add("this scenario expects nothing, so only a script error can fail it");
        }
    }

    private <T> void read(String list, List<EntryKind<T>> kinds, Value scenario, int lastTick) {
        List<Value> entries = scenario.get(list).items();
        for (int i = 0; i < entries.size(); i++) {
            String path = list + "[" + i + "].";
            Obj entry = entries.get(i).asObj();
            EntryKind<T> kind = EntryKind.among(kinds, entry);
            if (entry.get("tick").asNumber(0) > lastTick) {
                errors.add(path + "tick: the run ends with tick " + lastTick + ", so it never gets there");
            }
            for (EntryKey key : kind.keys()) {
                boolean hasZ = key.type() == Obj.class
                        && entry.get(key.name()).get("z").asNumber(0) != 0;
                if (hasZ && !vocabulary.hasThreeD()) {
                    errors.add(path + key.name() + ".z: a 2D level has no z");
                }
            }
            kind.walk(entry, (key, name) -> {
                // A lone blueprint's values may be of entities in the level that it will join.
                if (key.holds() != null || !(program.content() instanceof Blueprint)) {
                    require(name, path + key.name());
                }
                requireType(name, Values.decode(entry.get("value")), path + "value");
                return name.text();
            });
            requireContactData(entry, path + "data");
        }
    }

    private void requireType(Mention name, Value value, String path) {
        List<String> choices = vocabulary.choicesOf(name);
        if (!choices.isEmpty() && !choices.contains(value.asText(""))) {
            errors.add(path + ": the variable " + Spelling.quote(name.text()) + " cannot be " + Values.describe(value)
                    + "."
                    + Spelling.didYouMean(
                            Spelling.among(choices, value.asText("")), " It can be " + Spelling.list(choices) + "."));
        }
        ValueType type = vocabulary.typeOf(name);
        if (!value.isNull() && !type.accepts(ValueType.of(value))) {
            errors.add(path + ": " + name.text() + " gives a value of type " + type.label() + ", not "
                    + Values.describe(value));
        }
    }

    private void requireContactData(Obj entry, String path) {
        boolean isTrigger = entry.get("event").equals(Value.of("trigger"));
        if (!entry.has("data") || !(isTrigger || entry.get("event").equals(Value.of("collision")))) {
            return;
        }
        Obj data = entry.get("data").asObj();
        List<String> phases = isTrigger ? List.of("enter", "exit") : List.of("start", "end");
        List<String> roles = isTrigger ? List.of("trigger", "other") : List.of("a", "b");
        if (!phases.contains(data.get("phase").asText(""))
                || !data.without("phase").toMap().keySet().equals(Set.copyOf(roles))) {
            errors.add(path + ": data is compared whole, so it needs phase (" + String.join(" or ", phases) + "), "
                    + String.join(" and ", roles));
        }
        roles.stream()
                .flatMap(role -> Stream.ofNullable(data.get(role).asText()))
                .forEach(party -> require(Mention.of(NameKind.ENTITY, party), path));
    }

    /** What belongs to an unknown entity or node is left out, so that one slip gives one message. */
    private void require(Mention name, String path) {
        boolean ownerExists = (name.entity() == null || vocabulary.hasEntity(name.entity()))
                && (name.kind() != NameKind.PIN || !vocabulary.like(name).isEmpty());
        if (ownerExists && !vocabulary.has(name)) {
            unproven.putIfAbsent(name, path);
        }
    }

    /** A name that the run comes up with, or that a node takes by name, is beyond doubt. */
    void see(Trace step) {
        if (step instanceof Trace.Delivery delivery) {
            BusEvent event = delivery.event();
            prove(NameKind.SENT_EVENT, event.name(), event.by());
            prove(NameKind.TARGET, event.by() == null ? null : event.to(), null);
        } else if (step instanceof Trace.Logged log) {
            prove(NameKind.LOG_LABEL, log.label(), log.node().owner().name());
        } else if (step instanceof Trace.TextShown shown) {
            prove(NameKind.TEXT_SLOT, shown.slot(), null);
        } else if (step instanceof Trace.HookCalled call && call.hook() == Hook.HEARD) {
            LiveNode node = call.node();
            Signature signature = node.plan().signature();
            String name = call.value().get("name").asText();
            Setting filter = signature.naming(Subject.BUS_EVENT, Use.HEARS);
            prove(
                    NameKind.HEARD_EVENT,
                    filter != null && node.has(filter.name()) ? name : null,
                    node.owner().name());
            prove(NameKind.KEY, signature.naming(Subject.KEY, Use.HEARS) != null ? name : null, null);
        }
    }

    void seePending(String url, int tick) {
        prove(NameKind.RESOURCE, url, null);
        lastPending.put(url, tick);
    }

    private void prove(NameKind kind, @Nullable String text, @Nullable String entity) {
        if (text != null) {
            unproven.remove(new Mention(kind, text, entity, null));
            unproven.remove(Mention.of(kind, text));
        }
    }

    /** Judges the names that the run has left in doubt, and the steps that came too late for their resources. */
    void finish() {
        for (int i = 0; i < steps.size(); i++) {
            Integer pending = lastPending.get(steps.get(i).get("resource").asText());
            if (pending != null && steps.get(i).get("tick").asNumber(0) > pending + 1) {
                errors.add("steps[" + i + "].tick: the resource has settled by tick " + (pending + 1)
                        + ", so this step would be ignored");
            }
        }
        unproven.forEach((name, path) -> {
            List<String> known = elsewhere(name)
                    .flatMap(place -> vocabulary.like(place).stream())
                    .distinct()
                    .toList();
            String likely = Spelling.among(known, name.text());
            String what = name.kind().noun() + " " + Spelling.quote(name.text());
            String owner = name.node() != null
                    ? "node " + Spelling.quote(name.node())
                    : Objects.requireNonNullElse(name.entity(), "the level");
            boolean heard = name.kind() == NameKind.HEARD_EVENT;
            boolean exists = known.contains(name.text());
            if (!exists && vocabulary.isOpen(name)) {
                warnings.add(path + ": the " + what + " could not be checked, because the level computes such names"
                        + (heard ? " or hears any." : ".") + Spelling.didYouMean(likely));
            } else if (!exists) {
                String others = known.isEmpty() ? "none at all" : Spelling.list(known);
                errors.add(path + ": " + owner + (name.kind() == NameKind.LEVEL ? " leads to no " : " has no ") + what
                        + "."
                        + Spelling.didYouMean(
                                likely,
                                (name.kind() == NameKind.LEVEL ? " It can reach " : " It has ") + others + "."));
            } else if (!vocabulary.isOpen(name)) {
                warnings.add(path + ": " + owner + " cannot " + (heard ? "hear" : "produce") + " the " + what
                        + ", so this tests nothing");
            }
        });
    }

    /** Where a name can show that it is no slip: for some kinds on any entity, and for an event on either side of the bus. */
    private static Stream<Mention> elsewhere(Mention name) {
        return switch (name.kind()) {
            case SENT_EVENT, HEARD_EVENT ->
                Stream.of(NameKind.HEARD_EVENT, NameKind.SENT_EVENT).map(kind -> Mention.of(kind, ""));
            case LOG_LABEL, OUTPUT -> Stream.of(Mention.of(name.kind(), ""));
            default -> Stream.of(name);
        };
    }
}
