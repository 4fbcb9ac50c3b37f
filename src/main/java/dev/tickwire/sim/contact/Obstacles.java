package dev.tickwire.sim.contact;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.model.shape.Frame;
import dev.tickwire.model.shape.Part;
import dev.tickwire.model.shape.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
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

    /** A polygon, whose edges are among the pieces. */
    private record Enclosure(Collider owner, Part.Polygon polygon) {
        boolean traps(Vec point) {
            return !owner.isPushable() && polygon.contains(point.minus(owner.physique.position));
        }

        Vec nearestEdgePoint(Vec point) {
            Part dot = new Part.Hull(List.of(Vec.ZERO), 0);
            return polygon.edges().stream()
                    .map(edge -> Overlap.gap(edge, dot, point.minus(owner.physique.position)))
                    .min(Comparator.comparingDouble(Overlap.Gap::distance))
                    .map(gap -> point.minus(gap.normal().times(gap.distance())))
                    .orElse(point);
        }
    }

    private final List<Piece> pieces = new ArrayList<>();
    private final List<Enclosure> enclosures = new ArrayList<>();

    public Obstacles(List<Collider> colliders, Bounds region) {
        for (Collider collider : colliders) {
            Shape shape = collider.shape();
            Vec position = collider.physique.position;
            for (int index : shape.partsNear(region.moved(position.times(-1)))) {
                Part part = shape.parts().get(index);
                if (part instanceof Part.Polygon polygon) {
                    enclosures.add(new Enclosure(collider, polygon));
                }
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

    /**
     * The nearest place at which a convex shape is clear of all that cannot give way.
     *
     * @param up the way to take where another is no shorter, or every other leads from one obstacle into the next
     */
    public Vec pushOut(Shape shape, Vec position, Vec up, double skin, boolean threeD) {
        Part mover = shape.parts().get(0);
        Vec clear = position;
        for (Enclosure enclosure : enclosures) {
            clear = enclosure.traps(clear) ? enclosure.nearestEdgePoint(clear) : clear;
        }
        for (int round = 0; round < MOST_PUSHES; round++) {
            Vec before = clear;
            for (Piece piece : pieces) {
                if (!piece.owner().isPushable()
                        && piece.bounds().meets(shape.bounds().moved(clear).grown(skin))) {
                    clear = clear.plus(wayOut(piece, mover, clear, up, skin, threeD));
                }
            }
            if (clear.equals(before)) {
                break;
            }
        }
        return clear;
    }

    private Vec wayOut(Piece piece, Part mover, Vec position, Vec up, double skin, boolean threeD) {
        Vec offset = position.minus(piece.owner().physique.position);
        Overlap.Gap gap = Overlap.gap(piece.convex(), mover, offset);
        if (gap.normal().length() > 0) {
            return gap.distance() < skin * (1 - 2 * GIVE) ? gap.normal().times(skin - gap.distance()) : Vec.ZERO;
        }
        UnaryOperator<Vec> outAlong = axis -> axis.times(Overlap.depth(piece.convex(), mover, offset, axis) + skin);
        Frame frame = piece.owner().shape().frame();
        return (threeD ? Stream.of(frame.z(), frame.y(), frame.x()) : Stream.of(frame.y(), frame.x()))
                .flatMap(axis -> Stream.of(axis, axis.times(-1)))
                .map(outAlong)
                .filter(way -> pieces.stream().noneMatch(other -> leadsInto(other, mover, position, way, skin)))
                .filter(way -> enclosures.stream().noneMatch(enclosure -> enclosure.traps(position.plus(way))))
                .min(Comparator.comparingDouble(Vec::length).thenComparingDouble(way -> -way.dot(up)))
                .orElseGet(() -> outAlong.apply(up));
    }

    private static boolean leadsInto(Piece piece, Part mover, Vec position, Vec way, double skin) {
        Vec offset = position.minus(piece.owner().physique.position);
        double before = Overlap.gap(piece.convex(), mover, offset).distance();
        double after = Overlap.gap(piece.convex(), mover, offset.plus(way)).distance();
        return !piece.owner().isPushable() && after < Math.min(before, 0) - skin;
    }
}
