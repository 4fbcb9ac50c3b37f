package dev.tickwire.edit.level;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.names.FreshNames;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.Hierarchy;
import dev.tickwire.runtime.expr.ScriptError;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Adds, copies, deletes, reorders, parents and tags entities. New ones go last, so that the others keep their places. */
public final class EntityEdits {
    private EntityEdits() {}

    public static Edit add(Entity entity) {
        return Levels.edit(level -> {
            String name = entity.name();
            EditRefused.throwIf(name == null ? null : new FreshNames(level).objection(name));
            List<Value> entries = Levels.entries(level);
            entries.add(entity.json());
            return Levels.withEntries(level, entries);
        });
    }

    /** A copy has a fresh name if its original has one, and the same tags and parent, or the copy of that parent. */
    public static Edit duplicate(Targets.Placed targets) {
        return Levels.edit(level -> {
            FreshNames names = new FreshNames(level);
            List<Value> entries = Levels.entries(level);
            Map<String, String> copies = new LinkedHashMap<>();
            for (Entity original : targets.in(level)) {
                String name = original.name();
                Entity copy = original;
                if (name != null) {
                    String fresh = names.next(name);
                    copies.put(name, fresh);
                    copy = original.withName(fresh);
                }
                entries.add(copy.json());
            }
            LevelSettings settings = level.settings();
            Obj parents = copied(
                    settings.parents(),
                    copies,
                    parent -> copies.containsKey(parent.asText()) ? Value.of(copies.get(parent.asText())) : parent);
            return Levels.withEntries(level, entries)
                    .withSettings(settings.withParents(parents)
                            .withFollows(copied(settings.follows(), copies, follows -> follows))
                            .withTags(copied(settings.tags(), copies, tags -> tags)));
        });
    }

    /** A table by name, in which each copy has what {@code change} makes of its original's entry. */
    static Obj copied(Obj table, Map<String, String> copies, UnaryOperator<Value> change) {
        Map<String, Value> entries = table.toMap();
        copies.forEach((original, copy) -> {
            if (table.has(original)) {
                entries.put(copy, change.apply(table.get(original)));
            }
        });
        return Obj.of(entries);
    }

    /** Their tags go with them. Their children stay, without a parent. */
    public static Edit delete(Targets.Placed targets) {
        return document -> {
            Level level = Levels.of(document);
            Set<Integer> doomed = Set.copyOf(targets.indices());
            Document fewer = Levels.reordered(
                    document, IntStream.range(0, level.entities().size()).filter(index -> !doomed.contains(index)));
            Level rest = Levels.of(fewer);
            Set<String> gone = new HashSet<>(targets.names(level));
            rest.entities().forEach(entity -> gone.remove(entity.name()));
            LevelSettings settings = level.settings();
            Map<String, Value> parents = settings.parents().toMap();
            parents.entrySet()
                    .removeIf(entry -> gone.contains(entry.getKey())
                            || gone.contains(entry.getValue().asText()));
            Obj follows = settings.follows()
                    .without(settings.parents().without(parents.keySet()).keys());
            return fewer.withContent(rest.withSettings(settings.withParents(Obj.of(parents))
                    .withFollows(follows)
                    .withTags(settings.tags().without(gone))));
        };
    }

    /** Names those that need it. The children follow their new parent. */
    public static Edit setParent(Targets.Placed children, int parent) {
        Targets parentAlone = new Targets.Placed(List.of(parent));
        return parentAlone
                .naming()
                .then(children.naming())
                .then(Levels.edit(level -> {
                    String parentName = parentAlone.names(level).get(0);
                    Map<String, Value> parents = level.settings().parents().toMap();
                    children.names(level).forEach(child -> parents.put(child, new Str(parentName)));
                    Hierarchy hierarchy = hierarchyOf(level);
                    try {
                        children.names(level).forEach(child -> hierarchy.setParent(child, parentName));
                    } catch (ScriptError refused) {
                        throw new EditRefused(refused.getMessage() + ".");
                    }
                    return level.withSettings(level.settings().withParents(Obj.of(parents)));
                }))
                .then(Followers.set(children, true));
    }

    public static Edit clearParent(Targets.Placed children) {
        return Levels.edit(level -> {
                    LevelSettings settings = level.settings();
                    return level.withSettings(
                            settings.withParents(settings.parents().without(children.names(level))));
                })
                .then(Followers.set(children, false));
    }

    /** The parents as a run takes them: without the entries that would make a loop or nest too deep. */
    private static Hierarchy hierarchyOf(Level level) {
        Hierarchy hierarchy = new Hierarchy();
        level.settings().parents().forEach((child, parent) -> {
            try {
                hierarchy.setParent(child, parent.asText(child));
            } catch (ScriptError reportedByTheChecks) {
                hierarchy.detach(child);
            }
        });
        return hierarchy;
    }

    /**
     * Changes the order in which they run: puts them together, in their own order, into a gap of the list as it is now.
     *
     * @param gap the index of the entity that is to follow them; the size of the list for its end
     */
    public static Edit move(Targets.Placed moved, int gap) {
        return document -> {
            Level level = Levels.of(document);
            Set<Integer> own = Set.copyOf(moved.indices());
            moved.indices().forEach(index -> Levels.entity(level, index));
            return Levels.reordered(
                    document,
                    IntStream.range(0, level.entities().size())
                            .boxed()
                            .sorted(Comparator.comparingDouble(index -> own.contains(index) ? gap - 0.5 : index))
                            .mapToInt(index -> index));
        };
    }

    /** The index of each entity's parent as a run takes it, or -1. */
    public static int[] parents(Level level) {
        List<Entity> entities = level.entities();
        Map<String, Integer> places = new HashMap<>();
        for (int i = 0; i < entities.size(); i++) {
            places.putIfAbsent(entities.get(i).name(), i);
        }
        Hierarchy hierarchy = hierarchyOf(level);
        return entities.stream()
                .map(entity -> entity.name() == null ? null : hierarchy.parentOf(entity.name()))
                .mapToInt(parent -> parent == null ? -1 : places.getOrDefault(parent, -1))
                .toArray();
    }

    /** The tags that all of them have. */
    public static List<String> commonTags(Targets targets, Level level) {
        List<String> names = targets.names(level);
        if (names.isEmpty() || names.size() < targets.in(level).size()) {
            return List.of();
        }
        Obj table = level.settings().tags();
        List<Value> common = new ArrayList<>(table.get(names.get(0)).items());
        names.forEach(name -> common.retainAll(table.get(name).items()));
        return common.stream().map(Values::display).toList();
    }

    /** Makes {@code tags} their {@link #commonTags}; a tag that only some of them have stays. */
    public static Edit setCommonTags(Targets targets, List<String> tags) {
        return before -> {
            List<String> old = commonTags(targets, Levels.of(before));
            Document document = tags.isEmpty() ? before : targets.naming().apply(before);
            Level level = Levels.of(document);
            Map<String, Value> table = level.settings().tags().toMap();
            for (String name : targets.names(level)) {
                Set<Value> own =
                        new LinkedHashSet<>(table.getOrDefault(name, Arr.EMPTY).items());
                own.removeIf(tag -> old.contains(Values.display(tag)) && !tags.contains(Values.display(tag)));
                tags.forEach(tag -> own.add(new Str(tag)));
                table.compute(name, (key, was) -> own.isEmpty() ? null : new Arr(List.copyOf(own)));
            }
            return document.withContent(level.withSettings(level.settings().withTags(Obj.of(table))));
        };
    }
}
