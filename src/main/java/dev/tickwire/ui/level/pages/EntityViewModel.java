package dev.tickwire.ui.level.pages;

import dev.tickwire.check.Problem;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.level.EntityEdits;
import dev.tickwire.edit.level.PropertyEdits;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.edit.names.FreshNames;
import dev.tickwire.edit.names.Name;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.find.RenameDialog;
import dev.tickwire.ui.forms.BadEntry;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What the selected entities have in common, and edits of them all. */
record EntityViewModel(Editing editing, Shell shell, Supplier<Targets> chosen) {
    private static final int MOST_PROBLEMS = 3;

    Targets targets() {
        return chosen.get();
    }

    Level level() {
        return editing.content().asLevel();
    }

    List<Entity> entities() {
        return targets().in(level());
    }

    /** The value that {@code read} gives for each of them; empty if they differ. */
    <T> Optional<T> common(Function<Entity, T> read) {
        List<T> values = entities().stream().map(read).distinct().limit(2).toList();
        return values.size() == 1 ? Optional.of(values.get(0)) : Optional.empty();
    }

    /** JSON null where they differ, or have none. */
    Value value(List<String> path) {
        return common(entity -> PropertyEdits.get(entity, path)).orElse(Null.NULL);
    }

    /** What an empty field says. */
    String prompt(List<String> path, String whenUnset) {
        return common(entity -> PropertyEdits.get(entity, path)).isPresent() ? whenUnset : "mixed";
    }

    /** JSON null removes the value. */
    void set(List<String> path, Value value) {
        editing.apply(
                "Set " + path.get(path.size() - 1), PropertyEdits.set(targets(), path, value.isNull() ? null : value));
    }

    Optional<EntityClass> entityClass() {
        return common(Entity::className).map(editing.catalog().get()::entityClass);
    }

    void setClass(String name) {
        if (name.isBlank()) {
            throw new BadEntry("An entity needs a class.");
        }
        set(List.of("class"), new Str(name.strip()));
    }

    String name() {
        return String.join("", targets().names(level()));
    }

    /** Renames the one target, everywhere. */
    void rename(String typed) {
        String name = typed.strip();
        Name old = Name.of(
                targets() instanceof Targets.Template ? Naming.Subject.TEMPLATE : Naming.Subject.ENTITY, name());
        String objection = name.equals(name()) ? null : new FreshNames(level()).objection(name);
        if (objection != null) {
            throw new BadEntry(objection);
        }
        if (name().isEmpty()) {
            editing.apply("Name entity", targets().edit(entity -> FreshNames.withName(entity, name)));
        } else if (!name.equals(name())) {
            RenameDialog.renameTo(editing, shell, old, name);
        }
    }

    /** The first few of theirs. */
    List<Problem> problems() {
        Set<Integer> indices = targets() instanceof Targets.Placed placed ? Set.copyOf(placed.indices()) : Set.of();
        return editing.problems().stream()
                .filter(problem -> problem.place() instanceof Place.OfEntity entity
                        ? indices.contains(entity.index())
                        : problem.place() instanceof Place.OfTemplate template
                                && targets().equals(new Targets.Template(template.name())))
                .limit(MOST_PROBLEMS)
                .toList();
    }

    String parent() {
        Obj parents = level().settings().parents();
        return common(entity -> parents.get(Objects.requireNonNullElse(entity.name(), ""))
                        .asText("None"))
                .orElse("Mixed");
    }

    String tags() {
        return String.join(", ", EntityEdits.commonTags(targets(), level()));
    }

    void setTags(String text) {
        editing.apply(
                "Set tags",
                EntityEdits.setCommonTags(
                        targets(),
                        Stream.of(text.split(","))
                                .map(String::strip)
                                .filter(tag -> !tag.isEmpty())
                                .toList()));
    }

    /** The members of {@code config} in which they all agree, but for those that have fields of their own. */
    Obj config(Collection<String> except) {
        List<Entity> entities = entities();
        Map<String, Value> shared =
                entities.isEmpty() ? new HashMap<>() : entities.get(0).config().toMap();
        shared.entrySet()
                .removeIf(member -> except.contains(member.getKey())
                        || !entities.stream()
                                .allMatch(entity ->
                                        entity.config().get(member.getKey()).equals(member.getValue())));
        return Obj.of(shared);
    }

    /** Does to each one's config what turned {@code before} into {@code after}. */
    void changeConfig(Obj before, Obj after) {
        editing.apply("Edit config", targets().edit(entity -> {
            Map<String, Value> config = entity.config().toMap();
            before.keys().stream().filter(key -> !after.has(key)).forEach(config::remove);
            after.forEach(config::put);
            return entity.withConfig(Obj.of(config));
        }));
    }
}
