package dev.tickwire.ui.level.pages;

import dev.tickwire.check.Problem;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.level.EntityEdits;
import dev.tickwire.edit.level.Followers;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.edit.names.FreshNames;
import dev.tickwire.edit.names.Name;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.types.Dimensions;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.find.RenameDialog;
import dev.tickwire.ui.forms.BadEntry;
import dev.tickwire.ui.forms.Editable;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What the selected entities have in common, and edits of them all. */
record SelectedEntities(Editing editing, Targets targets) {
    private static final int MOST_PROBLEMS = 3;

    List<Entity> entities() {
        return targets.in(editing.level());
    }

    /** Each one as the file has it. */
    Editable json() {
        return new Editable(
                "entity",
                () -> entities().stream().map(Entity::json),
                (label, change) -> editing.apply(
                        label,
                        Followers.along(
                                targets.edit(entity ->
                                        new Entity(change.apply(entity.json()).asObj())),
                                Dimensions.isThreeD(editing.level()))));
    }

    /** Empty if they differ. */
    String className() {
        return json().at("class").get().asText("");
    }

    void setClass(String name) {
        BadEntry.throwIf(name.isBlank() ? "An entity needs a class." : null);
        json().at("class").set(new Str(name.strip()));
    }

    String name() {
        return targets.names(editing.level()).stream().findFirst().orElse("");
    }

    /** Renames the one target, everywhere. */
    void rename(String name, Shell shell) {
        if (name.equals(name())) {
            return;
        }
        BadEntry.throwIf(new FreshNames(editing.level()).objection(name));
        if (name().isEmpty()) {
            editing.apply("Name entity", targets.naming(name));
        } else {
            Subject subject = targets instanceof Targets.Template ? Subject.TEMPLATE : Subject.ENTITY;
            RenameDialog.renameTo(editing, shell, Name.of(subject, name()), name);
        }
    }

    /** The first few of theirs. */
    List<Problem> problems() {
        Set<Integer> indices = targets instanceof Targets.Placed placed ? Set.copyOf(placed.indices()) : Set.of();
        return editing.problems().stream()
                .filter(problem -> problem.place() instanceof Place.OfEntity entity
                        ? indices.contains(entity.index())
                        : problem.place() instanceof Place.OfTemplate template
                                && targets.equals(new Targets.Template(template.name())))
                .limit(MOST_PROBLEMS)
                .toList();
    }

    String parent() {
        Obj parents = editing.level().settings().parents();
        List<String> all = entities().stream()
                .map(entity -> parents.get(Objects.requireNonNullElse(entity.name(), ""))
                        .asText("None"))
                .distinct()
                .toList();
        return all.size() == 1 ? all.get(0) : "Mixed";
    }

    boolean haveParents() {
        List<String> names = targets.names(editing.level());
        return !names.isEmpty()
                && names.stream().allMatch(editing.level().settings().parents()::has);
    }

    /** Whether all follow their parents. */
    boolean follow() {
        Obj follows = editing.level().settings().follows();
        return targets.names(editing.level()).stream()
                .allMatch(name -> follows.get(name).asBool(false));
    }

    void setFollows(boolean wanted) {
        editing.apply(wanted ? "Follow the parent" : "Stop following the parent", Followers.set(targets, wanted));
    }

    List<String> tags() {
        return EntityEdits.commonTags(targets, editing.level());
    }

    boolean haveAnyTag() {
        Obj tags = editing.level().settings().tags();
        return targets.names(editing.level()).stream()
                .anyMatch(name -> !tags.get(name).items().isEmpty());
    }

    List<String> tagsInLevel() {
        return editing.level().settings().tags().values().stream()
                .flatMap(own -> own.items().stream())
                .map(Values::display)
                .distinct()
                .sorted()
                .toList();
    }

    void setTags(String withCommas) {
        setTags(Stream.of(withCommas.split(",")).map(String::strip).filter(tag -> !tag.isEmpty()));
    }

    void setTag(String tag, boolean wanted) {
        setTags(Stream.concat(tags().stream(), Stream.of(tag)).filter(each -> wanted || !each.equals(tag)));
    }

    private void setTags(Stream<String> tags) {
        editing.apply("Set tags", EntityEdits.setCommonTags(targets, tags.toList()));
    }

    /** The members of {@code config} in which they all agree, but for those that have fields of their own. */
    Editable sharedConfig(Supplier<List<String>> except) {
        Supplier<Value> shared = () -> {
            List<Obj> all = entities().stream().map(Entity::config).toList();
            Map<String, Value> members = (all.isEmpty() ? Obj.EMPTY : all.get(0)).toMap();
            members.keySet().removeAll(except.get());
            members.entrySet()
                    .removeIf(member -> !all.stream()
                            .allMatch(config -> config.get(member.getKey()).equals(member.getValue())));
            return Obj.of(members);
        };
        return Editable.of("config", shared, after -> changeConfig(shared.get().asObj(), after.asObj()));
    }

    /** Does to each one's config what turned {@code before} into {@code after}. */
    private void changeConfig(Obj before, Obj after) {
        List<String> gone = before.without(after.keys()).keys();
        editing.apply(
                "Edit config",
                targets.edit(entity ->
                        entity.withConfig(entity.config().without(gone).withAll(after))));
    }
}
