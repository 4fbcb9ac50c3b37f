package dev.tickwire.sim.contact;

import dev.tickwire.model.Value;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Two colliders in contact: a trigger and what is in it, or two bodies in the order in which they were built. */
public record Pair(Collider first, Collider second, boolean isTrigger) {
    public static final Comparator<Pair> ORDER = Comparator.comparing(Pair::first, Collider.ORDER)
            .thenComparing(Pair::second, Collider.ORDER)
            .thenComparing(Pair::isTrigger);

    public static Pair ofBodies(Collider a, Collider b) {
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

    /** Whether, with physics on, it is for the solver to say when they meet. */
    boolean isSolved() {
        return !isTrigger && first.blocks(second) && (first.isPushable() || second.isPushable());
    }

    Overlap.@Nullable Parts partsWithin(double margin) {
        return Overlap.find(
                first.shape(), second.shape(), second.physique.position.minus(first.physique.position), margin);
    }
}
