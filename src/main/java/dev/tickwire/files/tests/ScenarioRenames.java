package dev.tickwire.files.tests;

import dev.tickwire.edit.Intent;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Move;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.names.Renaming;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.sim.EntryKind;
import dev.tickwire.sim.Mention;
import dev.tickwire.sim.NameKind;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.expect.Expectation;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Carries an edit's renames over to the JSON of a scenario: its steps and its expectations. */
public record ScenarioRenames(Intent intent, Uses uses, BiPredicate<Class<?>, Obj> concerns) {
    private static final Pattern SPAWNED = Pattern.compile("(.*)(_\\d+)");

    /**
     * The scenario with the new names; an equal one if it has no use of the old.
     *
     * @param uses of the level before the edit
     */
    public static Value follow(Value scenario, Intent intent, Uses uses) {
        return follow(scenario, intent, uses, (kind, entry) -> true);
    }

    /** @param concerns asked of each step or expectation that would change, with its record: whether it is about that level */
    public static Value follow(Value scenario, Intent intent, Uses uses, BiPredicate<Class<?>, Obj> concerns) {
        ScenarioRenames renames = new ScenarioRenames(intent, uses, concerns);
        Value changed = renames.inList(renames.inList(scenario, "steps", Step.KINDS), "expect", Expectation.KINDS);
        for (String name : scenario.get("variables").asObj().keys()) {
            if (uses.content().asLevel().settings().variables().has(name)) {
                continue;
            }
            Obj given = changed.get("variables").asObj();
            if (given.get(name) instanceof Str text) {
                given = given.with(name, renames.choice(text.value(), Mention.of(NameKind.VARIABLE, name)));
            }
            changed = changed.asObj().with("variables", given.renamed(name, renames.variable(name, null)));
        }
        return changed;
    }

    private <T> Value inList(Value scenario, String list, List<EntryKind<T>> kinds) {
        return scenario.get(list) instanceof Arr entries
                ? scenario.asObj().with(list, Arr.of(entries.items(), entry -> inEntry(entry, kinds)))
                : scenario;
    }

    private <T> Value inEntry(Value entry, List<EntryKind<T>> kinds) {
        if (kinds.stream().map(EntryKind::key).noneMatch(entry.asObj()::has)) {
            return entry;
        }
        EntryKind<T> kind = EntryKind.among(kinds, entry.asObj());
        Obj changed = kind.walk(entry.asObj(), (key, name) -> renamed(name));
        for (EntryKind.EntryKey key : kind.keys()) {
            if (key.holds() == NameKind.VARIABLE && changed.get("value") instanceof Str choice) {
                changed = changed.with("value", choice(choice.value(), kind.mention(key, entry.asObj())));
            }
        }
        // In an event's data an entity travels as its name, so any text there may be one.
        Value data = Values.rewrite(
                entry.get("data"), part -> part instanceof Str text ? new Str(entity(text.value())) : part);
        changed = changed.has("data") ? changed.with("data", data) : changed;
        return changed.equals(entry) || concerns.test(kind.type(), entry.asObj()) ? changed : entry;
    }

    private String renamed(Mention name) {
        return switch (name.kind()) {
            case ENTITY, TARGET -> entity(name.text());
            case SENT_EVENT, HEARD_EVENT -> intent.name(Subject.BUS_EVENT, name.text());
            case LEVEL -> intent.name(Subject.LEVEL, name.text());
            case VARIABLE -> variable(name.text(), name.entity());
            case INPUT -> terminal(Item.input(name.text()), name.entity());
            case OUTPUT -> terminal(Item.output(name.text()), name.entity());
            case PIN -> pin(name);
            case KEY, LOG_LABEL, TEXT_SLOT, RESOURCE, ENTITY_EVENT, NODE -> name.text();
        };
    }

    /** A spawned entity is called after its template, with a number. */
    private String entity(String name) {
        String renamed = intent.name(Subject.ENTITY, name);
        Matcher spawned = SPAWNED.matcher(name);
        return renamed.equals(name) && spawned.matches() && !uses.isDeclared(Subject.ENTITY, name)
                ? intent.name(Subject.TEMPLATE, spawned.group(1)) + spawned.group(2)
                : renamed;
    }

    private String terminal(Item terminal, @Nullable String owner) {
        for (String blueprint : uses.borrowed().linked().blueprintNames()) {
            Item now = intent.item(new Place.OfItem(blueprint, terminal)).item();
            if (!now.equals(terminal) && mayRun(owner, uses.borrowed().linked().asLevel(), blueprint)) {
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

    private String choice(String text, Mention variable) {
        for (Move move : intent.moves()) {
            if (move instanceof Renaming renaming
                    && renaming.from().variable().equals(variable.text())
                    && renaming.from().text().equals(text)
                    && uses.isVariableOf(variable.entity(), renaming.from().holder())) {
                return renaming.to();
            }
        }
        return text;
    }

    /** The pins of a States node end with the names of its states. */
    private String pin(Mention pin) {
        String kind = pin.text().substring(0, pin.text().indexOf(':') + 1);
        for (Move move : intent.moves()) {
            if (move instanceof Renaming renaming
                    && renaming.from().subject() == Subject.CHOICE
                    && pin.text().equals(kind + renaming.from().text())
                    && uses.of(renaming.from()).stream()
                            .anyMatch(use -> use.place() instanceof Place.OfNode at
                                    && ("/" + pin.node()).endsWith("/" + at.node()))) {
                return kind + renaming.to();
            }
        }
        return pin.text();
    }

    private String variable(String name, @Nullable String owner) {
        for (Move move : intent.moves()) {
            if (move instanceof Renaming renaming
                    && renaming.from().subject() == Subject.VARIABLE
                    && renaming.from().text().equals(name)
                    && uses.isVariableOf(owner, renaming.from())) {
                return renaming.to();
            }
        }
        return name;
    }
}
