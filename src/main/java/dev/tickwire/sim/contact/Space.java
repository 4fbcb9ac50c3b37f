package dev.tickwire.sim.contact;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import java.util.ArrayList;
import java.util.List;

/** Where the colliders in the world are, and which of them could touch. It holds nothing that the world cannot tell it again. */
final class Space {
    /** A mover's box has room for this many more such moves, so that it is seldom filed again. */
    private static final int MOVES_AHEAD = 12;

    private final BoundsTree<Collider> tree = new BoundsTree<>();

    /** A collider whose position is not finite is nowhere. */
    void place(Collider collider, Vec position) {
        Vec move = position.minus(collider.position);
        collider.position = position;
        collider.bounds = collider.shape.bounds().moved(position).grown(Overlap.TOUCH);
        BoundsTree.Node<Collider> leaf = collider.leaf;
        if (leaf != null && leaf.bounds().contains(collider.bounds)) {
            return;
        }
        remove(collider);
        double size = collider.bounds.girth();
        if (Double.isFinite(size)) {
            boolean gliding = leaf != null && move.length() < size;
            Bounds room =
                    gliding ? collider.bounds.union(collider.bounds.moved(move.times(MOVES_AHEAD))) : collider.bounds;
            collider.leaf = tree.add(collider, room);
        }
    }

    void remove(Collider collider) {
        if (collider.leaf != null) {
            tree.remove(collider.leaf);
            collider.leaf = null;
        }
    }

    /** Adds each pair that counts and whose boxes meet. Gives how many boxes it had to look at. */
    int addCandidates(Collider collider, List<Pair> candidates) {
        List<Collider> near = new ArrayList<>();
        if (collider.leaf != null) {
            tree.forEachMeeting(collider.bounds, near::add);
        }
        for (Collider other : near) {
            if (other == collider || !other.bounds.meets(collider.bounds)) {
                continue;
            }
            if (collider.senses(other)) {
                candidates.add(new Pair(collider, other, true));
            }
            if (other.senses(collider)) {
                candidates.add(new Pair(other, collider, true));
            }
            if (collider.collidesWith(other)) {
                candidates.add(Pair.ofBodies(collider, other));
            }
        }
        return near.size();
    }
}
