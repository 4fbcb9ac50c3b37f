package dev.tickwire.edit.level;

import dev.tickwire.edit.Edit;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.Hierarchy;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Changes the order of a level's entities, in which their behaviours run and hear events. */
public final class OrderEdits {
    private OrderEdits() {}

    /**
     * Puts them together, in their own order, into a gap of the list as it is now.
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
        Hierarchy hierarchy = EntityEdits.hierarchyOf(level);
        return entities.stream()
                .map(entity -> entity.name() == null ? null : hierarchy.parentOf(entity.name()))
                .mapToInt(parent -> parent == null ? -1 : places.getOrDefault(parent, -1))
                .toArray();
    }
}
