package dev.tickwire.sim.contact;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Where the colliders in the world are, and which of them could touch. It holds nothing that the world cannot tell it again. */
public final class Space {
    /** A mover's box has room for this many more such moves, so that it is seldom filed again. */
    private static final int MOVES_AHEAD = 12;

    /** And for this share of its size on every side, as a body that turns or trembles needs. */
    private static final double WOBBLE = 0.02;

    /** Apart from the rest, since all that a dynamic body meets among these is the solver's to find. */
    private final BoundsTree<Collider> solids = new BoundsTree<>();

    private final BoundsTree<Collider> others = new BoundsTree<>();

    private BoundsTree<Collider> treeOf(Collider collider) {
        return collider.isPlainSolid() ? solids : others;
    }

    /** A collider whose position is not finite is nowhere. */
    void place(Collider collider) {
        Vec before = collider.bounds.centre();
        collider.bounds =
                collider.shape().bounds().moved(collider.physique.position).grown(Overlap.TOUCH);
        BoundsTree.Node<Collider> leaf = collider.leaf;
        if (leaf != null && leaf.bounds().contains(collider.bounds)) {
            return;
        }
        remove(collider);
        double size = collider.bounds.girth();
        if (Double.isFinite(size)) {
            Vec move = collider.bounds.centre().minus(before);
            Bounds room = leaf != null && move.length() < size
                    ? collider.bounds.swept(move.times(MOVES_AHEAD)).grown(size * WOBBLE)
                    : collider.bounds;
            collider.leaf = treeOf(collider).add(collider, room);
        }
    }

    void remove(Collider collider) {
        if (collider.leaf != null) {
            treeOf(collider).remove(collider.leaf);
            collider.leaf = null;
        }
    }

    /** Those whose bounds meet a region, in the order in which they were built. */
    public List<Collider> near(Bounds region) {
        return near(region, true);
    }

    int countAtCentreOf(Collider collider) {
        return near(Bounds.at(collider.bounds.centre())).size();
    }

    private List<Collider> near(Bounds region, boolean withSolids) {
        List<Collider> near = new ArrayList<>();
        Consumer<Collider> test = collider -> {
            if (collider.bounds.meets(region)) {
                near.add(collider);
            }
        };
        others.forEachMeeting(region, test);
        if (withSolids) {
            solids.forEachMeeting(region, test);
        }
        near.sort(Collider.ORDER);
        return near;
    }

    /**
     * Adds each pair that counts and whose boxes meet. Gives how many boxes met.
     *
     * @param solving whether to leave out the pairs that the solver finds
     */
    int addCandidates(Collider collider, boolean solving, List<Pair> candidates) {
        boolean solved = solving && collider.isPushable() && collider.isPlainSolid();
        List<Collider> near = collider.leaf == null ? List.of() : near(collider.bounds, !solved);
        for (Collider other : near) {
            if (other == collider) {
                continue;
            }
            if (collider.senses(other)) {
                candidates.add(new Pair(collider, other, true));
            }
            if (other.senses(collider)) {
                candidates.add(new Pair(other, collider, true));
            }
            Pair bodies = Pair.ofBodies(collider, other);
            if (!(solving && bodies.isSolved()) && collider.collidesWith(other)) {
                candidates.add(bodies);
            }
        }
        return near.size();
    }
}
