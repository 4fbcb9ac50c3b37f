package dev.tickwire.edit.names;

import dev.tickwire.edit.Intent;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Move;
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
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Carries an edit's renames over to the JSON of a scenario: its steps and its expectations. */
public final class ScenarioRenames {
    private static final Pattern SPAWNED = Pattern.compile("(.*)(_\\d+)");

    private final Intent intent;
    private final Uses uses;

    private ScenarioRenames(Intent intent, Uses uses) {
        this.intent = intent;
        this.uses = uses;
    }

    /**
     * The scenario with the new names; an equal one if it has no use of the old.
     *
     * @param uses of the level before the edit
     */
    public static Value follow(Value scenario, Intent intent, Uses uses) {
        ScenarioRenames renames = new ScenarioRenames(intent, uses);
        Value changed = scenario;
        for (String list : List.of("steps", "expect")) {
            if (scenario.get(list) instanceof Arr entries) {
                changed = changed.asObj()
                        .with(
                                list,
                                Arr.of(
                                        entries.items(),
                                        entry -> entry instanceof Obj object ? renames.entry(object) : entry));
            }
        }
        return changed;
    }

    private Obj entry(Obj entry) {
        Value owner = entry.get("entity");
        Obj changed = texts(entry, event -> intent.name(Subject.BUS_EVENT, event), "emit", "event");
        changed = texts(changed, variable -> variable(variable, owner), "set", "variable");
        changed = texts(changed, input -> terminal(Item.input(input), owner), "input");
        changed = texts(changed, output -> terminal(Item.output(output), owner), "output");
        changed = texts(changed, this::entity, "entity", "to", "by");
        // In an event's data an entity travels as its name, so any text there may be one.
        Value data = Values.rewrite(
                entry.get("data"), part -> part instanceof Str text ? new Str(entity(text.value())) : part);
        changed = Values.rewrite(
                        changed, part -> part instanceof Obj object ? texts(object, this::entity, EntityRef.KEY) : part)
                .asObj();
        return entry.has("data") ? changed.with("data", data) : changed;
    }

    /** A spawned entity is called after its template, with a number. */
    private String entity(String name) {
        String renamed = intent.name(Subject.ENTITY, name);
        Matcher spawned = SPAWNED.matcher(name);
        return renamed.equals(name) && spawned.matches() && !uses.isDeclared(Subject.ENTITY, name)
                ? intent.name(Subject.TEMPLATE, spawned.group(1)) + spawned.group(2)
                : renamed;
    }

    private String terminal(Item terminal, Value owner) {
        for (String blueprint : uses.content().blueprintNames()) {
            Item now = intent.item(new Place.OfItem(blueprint, terminal)).item();
            if (!now.equals(terminal) && mayRun(owner.asText(), uses.content().asLevel(), blueprint)) {
                return now.id();
            }
        }
        return terminal.id();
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

    private String variable(String name, Value owner) {
        for (Move move : intent.moves()) {
            if (move instanceof Renaming renaming
                    && renaming.from().subject() == Subject.VARIABLE
                    && renaming.from().text().equals(name)
                    && isOwnedBy(renaming.from(), owner)) {
                return renaming.to();
            }
        }
        return name;
    }

    /** Whether it is the variable that an entry means by that name, given the entry's {@code entity}. */
    private boolean isOwnedBy(Name variable, Value entity) {
        Set<NameScope> homes = uses.of(variable).stream()
                .filter(use -> use.declares() || use.role() == Naming.Use.OVERRIDES)
                .map(use -> use.scope().written())
                .collect(Collectors.toSet());
        if (entity.isNull()) {
            return homes.contains(NameScope.LEVEL);
        }
        return uses.spelled(Subject.ENTITY, entity.asText("")).stream()
                .filter(use -> use.declares() && use.place() instanceof Place.OfEntity)
                .findFirst()
                .map(owner -> !Collections.disjoint(uses.scopes().within(owner.scope()), homes))
                .orElse(homes.stream().anyMatch(home -> !home.equals(NameScope.LEVEL)));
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
}
