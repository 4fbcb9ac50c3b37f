package dev.tickwire.ui.level.commands;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.level.BindingEdits;
import dev.tickwire.edit.level.BindingEdits.Existing;
import dev.tickwire.edit.level.Member;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.Origin;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The choices for one new binding: the event, and what becomes of anything that it runs already. */
final class BindViewModel {
    record EventChoice(String event, String label, String help) {}

    private final Level level;
    private final Catalog catalog;
    private final Targets targets;
    private final Bindable bindable;
    private final List<EntityClass> classes;
    private final StringProperty event = new SimpleStringProperty("");
    private final ObjectProperty<Existing> existing = new SimpleObjectProperty<>(Existing.KEEP);

    BindViewModel(Level level, Catalog catalog, Targets targets, Bindable bindable) {
        this.level = level;
        this.catalog = catalog;
        this.targets = targets;
        this.bindable = bindable;
        classes = targets.in(level).stream()
                .map(Entity::className)
                .distinct()
                .map(catalog::entityClass)
                .toList();
        Blueprint graph = level.blueprint(bindable.name());
        boolean takesEvent = bindable.kind() != Bindable.Kind.BLUEPRINT
                || (graph != null && graph.inputs().has(Blueprint.ENTRY));
        event.subscribe(chosen ->
                existing.set(conflictChoices().keySet().stream().findFirst().orElse(Existing.KEEP)));
        event.set(takesEvent ? events().get(0).event() : Entity.ATTACH_EVENT);
    }

    String title() {
        return "Bind " + bindable.name() + " to " + Selections.describe(targets, level);
    }

    /** The events that all of the targets can have: their own, then attaching, then the other common ones. */
    List<EventChoice> events() {
        Map<String, String> help = new LinkedHashMap<>();
        classes.forEach(type -> type.ownEvents().forEach(own -> help.putIfAbsent(own.name(), own.help())));
        EntityClass plain = catalog.entityClass("");
        targets.in(level).stream()
                .flatMap(entity -> entity.events().keys().stream())
                .filter(name -> plain.event(name) == null)
                .forEach(name -> help.putIfAbsent(name, ""));
        plain.events().forEach(common -> help.put(common.name(), common.help()));
        help.keySet()
                .removeIf(name -> name.equals(EntityClass.DISPOSED)
                        || classes.stream()
                                .anyMatch(type -> type.origin() == Origin.ENGINE && type.event(name) == null));
        return help.entrySet().stream()
                .map(entry -> entry.getKey().equals(Entity.ATTACH_EVENT) && bindable.kind() != Bindable.Kind.NODE
                        ? new EventChoice(
                                entry.getKey(),
                                "Attach, with no event",
                                "It runs by its own event nodes, such as OnStart, OnTrigger and OnEvent.")
                        : new EventChoice(
                                entry.getKey(),
                                entry.getKey(),
                                entry.getValue().isEmpty() ? "An event of your game's class." : entry.getValue()))
                .toList();
    }

    /** Whether the targets may have events that nothing has told us of. */
    boolean allowsOtherEvents() {
        return classes.stream().noneMatch(type -> type.origin() == Origin.ENGINE);
    }

    StringProperty event() {
        return event;
    }

    ObjectProperty<Existing> existing() {
        return existing;
    }

    /** What the chosen event already runs besides; empty if nothing. */
    String conflict() {
        return edits().existing(level).stream()
                .map(Member::title)
                .filter(title -> !title.equals(bindable.name()))
                .distinct()
                .collect(Collectors.joining(", "));
    }

    /** The ways to settle the {@link #conflict}, in words, the likeliest first. */
    Map<Existing, String> conflictChoices() {
        Map<Existing, String> choices = new LinkedHashMap<>();
        if (!conflict().isEmpty()) {
            if (bindable.kind() != Bindable.Kind.NODE && edits().soleInline(level) != null) {
                choices.put(
                        Existing.TAKE_IN,
                        "Make " + conflict() + " a node of " + bindable.name() + ", for all that use "
                                + bindable.name());
            }
            choices.put(Existing.KEEP, "Run both, through a wrapper blueprint");
            choices.put(Existing.REPLACE, "Replace " + conflict());
        }
        return choices;
    }

    Edit edit() {
        return bindable.boundBy(edits(), existing.get());
    }

    String outcome() {
        String owners = Selections.describe(targets, level);
        return event.get().equals(Entity.ATTACH_EVENT)
                ? "Attached " + bindable.name() + " to " + owners
                : "Bound " + bindable.name() + " to " + event.get() + " of " + owners;
    }

    private BindingEdits edits() {
        return new BindingEdits(targets, event.get().strip(), catalog);
    }
}
