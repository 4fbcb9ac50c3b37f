package dev.tickwire.edit.names;

import dev.tickwire.edit.Place;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Entity;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Naming.Subject;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Carries a rename over to the JSON of a scenario: its steps and its expectations. */
public final class ScenarioRenames {
    private ScenarioRenames() {}

    /**
     * The scenario with the new name; an equal one if it has no use of the old.
     *
     * @param uses of the level before the rename
     */
    public static Value rename(Value scenario, Uses uses, Name asked, String text) {
        Name name = uses.resolved(asked);
        UnaryOperator<Obj> change = switch (name.subject()) {
            case BUS_EVENT -> entry -> replaced(entry, name.text(), text, "emit", "event");
            case ENTITY -> entry -> ofEntity(entry, name.text(), text);
            case TEMPLATE ->
                entry -> Values.rewrite(
                                respawned(entry, uses, name.text(), text, "entity", "to", "by"),
                                part -> part instanceof Obj object
                                        ? respawned(object, uses, name.text(), text, EntityRef.KEY)
                                        : part)
                        .asObj();
            case VARIABLE -> {
                Predicate<Value> owns = owners(uses, name);
                yield entry ->
                        owns.test(entry.get("entity")) ? replaced(entry, name.text(), text, "set", "variable") : entry;
            }
            default -> UnaryOperator.identity();
        };
        return inEntries(scenario, change);
    }

    static Value entity(Value scenario, String old, String text) {
        return inEntries(scenario, entry -> ofEntity(entry, old, text));
    }

    /** @param key {@code input} or {@code output} */
    static Value terminal(Value scenario, String key, Level level, String blueprint, String old, String text) {
        return inEntries(
                scenario,
                entry -> old.equals(entry.get(key).asText())
                                && mayRun(entry.get("entity").asText(), level, blueprint)
                        ? entry.with(key, text)
                        : entry);
    }

    /** Only a behaviour's own graph has terminals that a scenario can reach. Null stands for any entity. */
    private static boolean mayRun(@Nullable String entity, Level level, String blueprint) {
        boolean isOwn = blueprint.equals(level.settings().blueprint());
        if (isOwn && (entity == null || entity.equals(LevelSettings.BLUEPRINT))) {
            return true;
        }
        List<Entity> named = level.entities().stream()
                .filter(each -> entity != null && entity.equals(each.name()))
                .toList();
        List<Entity> candidates = !named.isEmpty()
                ? named
                : level.entitiesAndTemplates().stream()
                        .filter(each -> entity == null || each.name() == null)
                        .toList();
        return candidates.stream().anyMatch(each -> each.events().toMap().containsValue(new Str(blueprint)));
    }

    private static Obj ofEntity(Obj entry, String old, String text) {
        return Values.rewrite(
                        replaced(inData(entry, old, text), old, text, "entity", "to", "by"),
                        part -> part instanceof Obj object ? replaced(object, old, text, EntityRef.KEY) : part)
                .asObj();
    }

    private static Value inEntries(Value scenario, UnaryOperator<Obj> change) {
        Value changed = scenario;
        for (String list : List.of("steps", "expect")) {
            if (scenario.get(list) instanceof Arr entries) {
                changed = changed.asObj()
                        .with(
                                list,
                                Arr.of(
                                        entries.items(),
                                        entry -> entry instanceof Obj object ? change.apply(object) : entry));
            }
        }
        return changed;
    }

    /** In an event's data an entity travels as its name. */
    private static Obj inData(Obj entry, String old, String text) {
        return entry.has("data")
                ? entry.with(
                        "data",
                        Values.rewrite(entry.get("data"), part -> old.equals(part.asText()) ? new Str(text) : part))
                : entry;
    }

    private static Obj replaced(Obj entry, String old, String text, String... keys) {
        return texts(entry, each -> each.equals(old) ? text : each, keys);
    }

    /** A spawned entity is called after its template, with a number. */
    private static Obj respawned(Obj entry, Uses uses, String template, String text, String... keys) {
        return texts(
                entry,
                each -> {
                    String suffix = each.startsWith(template) ? each.substring(template.length()) : "";
                    return suffix.matches("_\\d+") && !uses.isDeclared(Subject.ENTITY, each) ? text + suffix : each;
                },
                keys);
    }

    private static Obj texts(Obj entry, UnaryOperator<String> change, String... keys) {
        Obj changed = entry;
        for (String key : keys) {
            if (entry.get(key) instanceof Str old) {
                changed = changed.with(key, change.apply(old.value()));
            }
        }
        return changed;
    }

    /** Tells, of an entry's {@code entity}, whether the variable that it has by that name is the renamed one. */
    private static Predicate<Value> owners(Uses uses, Name name) {
        List<Use> declarations = uses.of(name).stream()
                .filter(use -> use.declares() || use.role() == Naming.Use.OVERRIDES)
                .toList();
        Set<NameScope> homes =
                declarations.stream().map(use -> use.scope().written()).collect(Collectors.toSet());
        return entity -> {
            if (entity.isNull()) {
                return homes.contains(NameScope.LEVEL);
            }
            List<NameScope> owners = uses.spelled(Subject.ENTITY, entity.asText("")).stream()
                    .filter(use -> use.declares() && use.place() instanceof Place.OfEntity)
                    .map(Use::scope)
                    .toList();
            return owners.isEmpty()
                    ? homes.stream().anyMatch(home -> !home.equals(NameScope.LEVEL))
                    : !Collections.disjoint(uses.scopes().within(owners.get(0)), homes);
        };
    }
}
