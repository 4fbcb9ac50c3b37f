package dev.tickwire.sim.contact;

import dev.tickwire.model.Value;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Two colliders in contact: a trigger and what is in it, or two bodies in the order in which they were built. */
record Pair(Collider first, Collider second, boolean isTrigger) {
    static final Comparator<Pair> ORDER = Comparator.comparingInt((Pair pair) -> pair.first.entity.number())
            .thenComparingInt(pair -> pair.second.entity.number())
            .thenComparing(Pair::isTrigger);

    static Pair ofBodies(Collider a, Collider b) {
        return a.entity.number() < b.entity.number() ? new Pair(a, b, false) : new Pair(b, a, false);
    }

    Collider other(Collider one) {
        return one == first ? second : first;
    }

    Value otherEntity(Collider one) {
        return other(one).entity.reference();
    }

    /** Those whose events can report it. */
    List<Collider> reporters() {
        return isTrigger ? List.of(first) : List.of(first, second);
    }

    Overlap.@Nullable Parts touchingParts() {
        return first.bounds.meets(second.bounds)
                ? Overlap.find(first.shape, second.shape, second.position.minus(first.position))
                : null;
    }
}
