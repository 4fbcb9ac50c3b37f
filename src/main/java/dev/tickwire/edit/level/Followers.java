package dev.tickwire.edit.level;

import dev.tickwire.edit.Edit;
import dev.tickwire.model.Bool;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.shape.Pose;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The children that follow their parents: the choice of that, and taking them along when a parent is moved or turned. */
public final class Followers {
    private Followers() {}

    /** Only those that have a parent can follow it. */
    public static Edit set(Targets children, boolean follow) {
        return Levels.edit(level -> {
            LevelSettings settings = level.settings();
            Map<String, Value> follows = settings.follows().toMap();
            for (String child : children.names(level)) {
                follows.compute(
                        child, (name, was) -> follow && settings.parents().has(child) ? Bool.TRUE : null);
            }
            return level.withSettings(settings.withFollows(Obj.of(follows)));
        });
    }

    /** For each entity, the index of the parent that it follows, or -1. */
    public static int[] carriers(Level level) {
        Obj follows = level.settings().follows();
        List<Entity> entities = level.entities();
        int[] parents = EntityEdits.parents(level);
        Arrays.setAll(
                parents,
                i -> parents[i] >= 0
                                && follows.get(Objects.requireNonNull(
                                                entities.get(i).name()))
                                        .asBool(false)
                        ? parents[i]
                        : -1);
        return parents;
    }

    /** Those entities with all that follow them, directly or through others. */
    public static Set<Integer> with(Set<Integer> indices, Level level) {
        int[] carriers = carriers(level);
        return IntStream.range(0, carriers.length)
                .filter(i ->
                        IntStream.iterate(i, at -> at >= 0, at -> carriers[at]).anyMatch(indices::contains))
                .boxed()
                .collect(Collectors.toSet());
    }

    /** An edit of entities' own JSON that takes along the followers of those that it moves or turns. */
    public static Edit along(Edit edit, boolean threeD) {
        return document -> {
            Level before = Levels.of(document);
            return edit.then(Levels.edit(after -> carried(before, after, threeD)))
                    .apply(document);
        };
    }

    /** {@code after}, in which each follower that has not been moved itself is where its parent takes it. */
    public static Level carried(Level before, Level after, boolean threeD) {
        if (after.settings().follows().isEmpty()) {
            return after;
        }
        int[] carriers = carriers(after);
        List<Entity> were = before.entities();
        List<Entity> are = after.entities();
        List<Value> entries = Levels.entries(after);
        IntPredicate stayed = i -> Pose.of(were.get(i)).equals(Pose.of(are.get(i)));
        for (int i = 0; i < carriers.length; i++) {
            int mover = carriers[i];
            while (mover >= 0 && stayed.test(mover)) {
                mover = carriers[mover];
            }
            if (mover >= 0 && stayed.test(i)) {
                entries.set(
                        i,
                        carried(are.get(i), Pose.of(were.get(mover)), Pose.of(are.get(mover)), threeD)
                                .json());
            }
        }
        return Levels.withEntries(after, entries);
    }

    private static Entity carried(Entity child, Pose from, Pose to, boolean threeD) {
        Pose wanted = to.carrying(Pose.of(child).relativeTo(from));
        Entity moved = PropertyEdits.moved(child, wanted.position().minus(child.position()), threeD);
        if (from.rotation().equals(to.rotation())) {
            return moved;
        }
        Value rotation = threeD
                ? Rotations.toJson(wanted.rotation())
                : Rotations.toJson(wanted.rotation().degrees(), false);
        return new Entity(moved.json().with("rotation", rotation));
    }
}
