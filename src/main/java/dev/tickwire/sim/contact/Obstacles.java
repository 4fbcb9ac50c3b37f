package dev.tickwire.sim.contact;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.model.shape.Frame;
import dev.tickwire.model.shape.Part;
import dev.tickwire.model.shape.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What stands in a region, for a shape to be swept against in 2D or 3D. In each method, {@code skin} is the gap that the
 * shape keeps from them.
 */
public final class Obstacles {
    /** The share of the skin that a shape may use up before it counts as stopped, so that it can glide along a surface. */
    private static final double GIVE = 0.02;

    private static final int MOST_STEPS = 32;
    private static final int MOST_PUSHES = 4;

    /**
     * @param share how much of the move is made before it
     * @param normal from the obstacle towards the shape
     */
    public record Hit(Collider obstacle, double share, Vec normal) {}

    private record Piece(Collider owner, Part convex, Bounds bounds) {}

    private final List<Piece> pieces = new ArrayList<>();

    public Obstacles(List<Collider> colliders, Bounds region) {
        for (Collider collider : colliders) {
            Shape shape = collider.shape();
            Vec position = collider.physique.position;
            for (int index : shape.partsNear(region.moved(position.times(-1)))) {
                Part part = shape.parts().get(index);
                for (Part convex : convexPiecesOf(part)) {
                    Bounds bounds = convex == part ? shape.partBounds().get(index) : convex.bounds();
                    pieces.add(new Piece(collider, convex, bounds.moved(position)));
                }
            }
        }
    }

    private static List<Part> convexPiecesOf(Part part) {
        return part instanceof Part.Polygon polygon ? polygon.edges() : List.of(part);
    }

    /** The first thing that a straight move runs into. It can always move along or away from what it touches. */
    public @Nullable Hit firstHit(Shape shape, Vec from, Vec move, double skin) {
        Bounds path = shape.bounds().moved(from).swept(move).grown(skin);
        Hit first = null;
        for (Piece piece : pieces) {
            if (piece.bounds().meets(path)) {
                for (Part part : shape.parts()) {
                    for (Part convex : convexPiecesOf(part)) {
                        Hit hit = advance(convex, from, move, piece, skin);
                        first = hit != null && (first == null || hit.share() < first.share()) ? hit : first;
                    }
                }
            }
        }
        return first;
    }

    /** Goes on to the plane that parts the two, again and again, until they touch or that plane is out of reach. */
    private static @Nullable Hit advance(Part mover, Vec from, Vec move, Piece piece, double skin) {
        Vec offset = from.minus(piece.owner().physique.position);
        double share = 0;
        for (int step = 1; ; step++) {
            Overlap.Gap gap = Overlap.gap(piece.convex(), mover, offset.plus(move.times(share)));
            double room = gap.distance() - skin;
            double closing = -move.dot(gap.normal());
            if (closing * (1 - share) <= Math.max(room, 0) + skin * GIVE) {
                return null;
            }
            share += Math.max(room, 0) / closing;
            if (room <= skin * GIVE * GIVE || step == MOST_STEPS) {
                return new Hit(piece.owner(), share, gap.normal());
            }
        }
    }

    /** The nearest place at which a convex shape is clear of all that cannot give way. */
    public Vec pushOut(Shape shape, Vec position, double skin, boolean threeD) {
        Part mover = shape.parts().get(0);
        Vec clear = position;
        for (int round = 0; round < MOST_PUSHES; round++) {
            Vec before = clear;
            for (Piece piece : pieces) {
                if (!piece.owner().isPushable()
                        && piece.bounds().meets(shape.bounds().moved(clear).grown(skin))) {
                    clear = clear.plus(
                            wayOut(piece, mover, clear.minus(piece.owner().physique.position), skin, threeD));
                }
            }
            if (clear.equals(before)) {
                break;
            }
        }
        return clear;
    }

    private static Vec wayOut(Piece piece, Part mover, Vec offset, double skin, boolean threeD) {
        Overlap.Gap gap = Overlap.gap(piece.convex(), mover, offset);
        if (gap.normal().length() > 0) {
            return gap.distance() < skin * (1 - 2 * GIVE) ? gap.normal().times(skin - gap.distance()) : Vec.ZERO;
        }
        Frame frame = piece.owner().shape().frame();
        return (threeD ? Stream.of(frame.z(), frame.y(), frame.x()) : Stream.of(frame.y(), frame.x()))
                .flatMap(axis -> Stream.of(axis, axis.times(-1)))
                .map(axis -> axis.times(Overlap.depth(piece.convex(), mover, offset, axis) + skin))
                .min(Comparator.comparingDouble(Vec::length))
                .orElseThrow();
    }
}
