package dev.tickwire.edit;

import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.Naming;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Entities that were deleted, reordered or first named. A run calls one without a name after its index, so each of these
 * changes what it is called there.
 */
public final class EntityMoves implements Move {
    private record RunNames(Map<String, String> now, Map<String, String> earlier) implements Move {
        @Override
        public Move reversed() {
            return new RunNames(earlier, now);
        }

        @Override
        public String name(Naming.Subject kind, String name) {
            return kind == Naming.Subject.ENTITY ? now.getOrDefault(name, name) : name;
        }
    }

    /** The new index at each old one, and the old at each new. */
    private final int[] places;

    private final int[] origins;

    private EntityMoves(int[] places, int[] origins) {
        this.places = places;
        this.origins = origins;
    }

    /** @param origins the old index of each entity that is left of {@code count}, in the new order */
    public static EntityMoves of(int count, int[] origins) {
        int[] places = new int[count];
        Arrays.fill(places, GONE);
        IntStream.range(0, origins.length).forEach(index -> places[origins[index]] = index);
        return new EntityMoves(places, origins);
    }

    /** All stay where they are, but some get their first names. */
    public static EntityMoves naming() {
        return of(0, new int[0]);
    }

    /** The step's intent, with the names that change in a run of the level which is saved as {@code fileStem}. */
    public static Intent withRunNames(Revision step, String fileStem) {
        Intent intent = step.intent();
        if (intent.moves().stream().noneMatch(EntityMoves.class::isInstance)) {
            return intent;
        }
        List<String> before = Program.entityNames(fileStem, step.before().content());
        List<String> after = Program.entityNames(fileStem, step.after().content());
        RunNames names = new RunNames(new HashMap<>(), new HashMap<>());
        for (int old = 0; old < before.size(); old++) {
            int now = intent.entity(old);
            if (now != GONE && now < after.size() && !after.get(now).equals(before.get(old))) {
                names.now.put(before.get(old), after.get(now));
                names.earlier.put(after.get(now), before.get(old));
            }
        }
        return names.now.isEmpty() ? intent : intent.then(names);
    }

    @Override
    public EntityMoves reversed() {
        return new EntityMoves(origins, places);
    }

    @Override
    public int entity(int index) {
        if (index == GONE) {
            return GONE;
        }
        return index < places.length ? places[index] : index - places.length + origins.length;
    }
}
