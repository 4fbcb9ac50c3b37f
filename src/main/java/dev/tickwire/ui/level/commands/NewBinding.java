package dev.tickwire.ui.level.commands;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.level.BindingEdits;
import dev.tickwire.edit.level.BindingEdits.Existing;
import dev.tickwire.edit.level.BlueprintEdits;
import dev.tickwire.edit.level.Member;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.text.EventTitles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** A binding that is about to be made: the events that it can have, and what can become of what they run already. */
record NewBinding(Level level, Catalog catalog, Targets targets, Kind kind, String name) {
    /** What {@code name} names: a blueprint of the level, one that binding will add, or a node type. */
    enum Kind {
        BLUEPRINT,
        NEW_BLUEPRINT,
        NODE
    }

    /** The events that all of the targets can have, with their help: their own, then the common ones. */
    Map<String, String> events() {
        List<EntityClass> classes = classes();
        Map<String, String> help = new LinkedHashMap<>();
        classes.forEach(type -> type.ownEvents().forEach(own -> help.putIfAbsent(own.name(), own.help())));
        EntityClass plain = catalog.entityClass("");
        targets.in(level).stream()
                .flatMap(entity -> entity.events().keys().stream())
                .filter(event -> plain.event(event) == null)
                .forEach(event -> help.putIfAbsent(event, ""));
        plain.events().forEach(common -> help.put(common.name(), common.help()));
        help.keySet()
                .removeIf(event -> event.equals(EntityClass.DISPOSED)
                        || classes.stream()
                                .anyMatch(type -> type.origin() == Origin.ENGINE && type.event(event) == null));
        help.replaceAll((event, text) -> attaches(event)
                ? "It runs by its own event nodes, such as OnStart, OnTrigger and OnEvent."
                : text.isEmpty() ? "An event of your game's class." : text);
        return help;
    }

    boolean attaches(String event) {
        return event.equals(Entity.ATTACH_EVENT) && kind != Kind.NODE && !hasEntry();
    }

    private boolean hasEntry() {
        return kind == Kind.BLUEPRINT
                && Objects.requireNonNullElse(level.resolver().blueprint(name), Blueprint.EMPTY)
                        .inputs()
                        .has(Blueprint.ENTRY);
    }

    /** A blueprint without an entry can only be attached. */
    String likeliestEvent() {
        return kind != Kind.BLUEPRINT || hasEntry()
                ? events().keySet().iterator().next()
                : Entity.ATTACH_EVENT;
    }

    /** Whether the targets may have events that nothing has told us of. */
    boolean allowsOtherEvents() {
        return classes().stream().noneMatch(type -> type.origin() == Origin.ENGINE);
    }

    /** What an event already runs besides; empty if nothing. */
    String conflict(String event) {
        return edits(event).existing(level).stream()
                .map(Member::title)
                .filter(title -> !title.equals(name))
                .distinct()
                .collect(Collectors.joining(", "));
    }

    /** The ways to settle a {@link #conflict}, in words, the likeliest first. */
    Map<Existing, String> settlements(String event) {
        Map<Existing, String> ways = new LinkedHashMap<>();
        boolean isOwn = kind == Kind.NEW_BLUEPRINT || (kind == Kind.BLUEPRINT && level.blueprint(name) != null);
        if (isOwn && edits(event).soleInline(level) != null) {
            ways.put(Existing.TAKE_IN, "Make " + conflict(event) + " a node of " + name + ", for all that use " + name);
        }
        ways.put(Existing.KEEP, "Run both, through a wrapper blueprint");
        ways.put(Existing.REPLACE, "Replace " + conflict(event));
        return ways;
    }

    Edit edit(String event, Existing existing) {
        return switch (kind) {
            case BLUEPRINT -> edits(event).bind(name, existing);
            case NEW_BLUEPRINT ->
                BlueprintEdits.add(name, catalog).then(edits(event).bind(name, existing));
            case NODE -> edits(event).bindNode(name, existing);
        };
    }

    String owners() {
        return LevelSelection.describe(targets, level);
    }

    String outcome(String event) {
        return event.equals(Entity.ATTACH_EVENT)
                ? "Attached " + name + " to " + owners()
                : "Bound " + name + " to " + EventTitles.quoted(event) + " of " + owners();
    }

    private List<EntityClass> classes() {
        return targets.in(level).stream()
                .map(Entity::className)
                .distinct()
                .map(catalog::entityClass)
                .toList();
    }

    private BindingEdits edits(String event) {
        return new BindingEdits(targets, event, catalog);
    }
}
