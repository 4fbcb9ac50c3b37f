package dev.tickwire.model.shape;

import dev.tickwire.model.Entity;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The space that an entity takes, relative to its position and turned by its rotation. It has at least one part.
 *
 * @param partBounds one for each part
 */
public record Shape(List<Part> parts, List<Bounds> partBounds, Bounds bounds, Frame frame) {
    /** Null for an entity without a shape, or with one that the engine could not build. */
    public static @Nullable Shape of(Entity entity, @Nullable ShapeSpec spec, boolean threeD) {
        Shape shape = unturned(spec, threeD);
        return shape == null ? null : shape.turned(Rotation.of(entity.json().get("rotation")));
    }

    /** The same before the entity's rotation. */
    public static @Nullable Shape unturned(@Nullable ShapeSpec spec, boolean threeD) {
        if (spec == null || spec.fault() != null) {
            return null;
        }
        List<Part> parts = new ArrayList<>();
        collect(spec, Frame.of(spec.offset(), Rotation.NONE), threeD, parts);
        Shape shape = parts.isEmpty() ? null : of(parts, Frame.IDENTITY);
        return shape != null && Double.isFinite(shape.bounds.girth()) ? shape : null;
    }

    public static Shape of(List<Part> parts, Frame frame) {
        List<Bounds> each = new ArrayList<>(parts.size());
        parts.forEach(part -> each.add(part.bounds()));
        Bounds bounds = each.get(0);
        for (int i = 1; i < each.size(); i++) {
            bounds = bounds.union(each.get(i));
        }
        return new Shape(List.copyOf(parts), each, bounds, frame);
    }

    /** This shape turned about the entity's position. Its parts keep their order. */
    public Shape turned(Rotation rotation) {
        if (rotation.equals(Rotation.NONE)) {
            return this;
        }
        Frame turn = Frame.of(Vec.ZERO, rotation);
        List<Part> turned = new ArrayList<>(parts.size());
        parts.forEach(part -> turned.add(part.in(turn)));
        return of(turned, turn.then(frame));
    }

    /** The indices of the parts whose bounds meet these. */
    public List<Integer> partsNear(Bounds region) {
        List<Integer> near = new ArrayList<>(1);
        for (int i = 0; i < parts.size(); i++) {
            if (partBounds.get(i).meets(region)) {
                near.add(i);
            }
        }
        return near;
    }

    private static void collect(ShapeSpec spec, Frame frame, boolean threeD, List<Part> parts) {
        Obj json = spec.json();
        ShapeKind kind = Objects.requireNonNull(spec.kind());
        double radius = size(json, "radius", 0);
        switch (kind) {
            case BOX -> parts.add(box(Vec.of(json.get("dimensions")).times(0.5), frame, threeD));
            case CIRCLE, SPHERE -> parts.add(new Part.Hull(List.of(frame.origin()), radius));
            case CAPSULE -> {
                Vec half = (threeD ? frame.z() : frame.y()).times(size(json, "centersDistance", 0) / 2);
                parts.add(new Part.Hull(
                        List.of(frame.origin().minus(half), frame.origin().plus(half)), radius));
            }
            case CYLINDER, CONE -> {
                boolean cone = kind == ShapeKind.CONE;
                Vec half = frame.z().times(size(json, "height", 0) / 2);
                Vec u = frame.x().times(cone ? radius : size(json, "radiusX", radius));
                Vec v = frame.y().times(cone ? radius : size(json, "radiusY", radius));
                parts.add(new Part.Column(
                        frame.origin().minus(half), frame.origin().plus(half), u, v, cone));
            }
            case PLANE -> parts.add(new Part.HalfSpace(frame.origin(), frame.z()));
            case CONVEX_HULL, MESH, POLYGON -> {
                List<Vec> points = new ArrayList<>();
                json.get("vertices").items().forEach(vertex -> points.add(frame.point(Vec.of(vertex))));
                List<Part> faces = kind == ShapeKind.MESH ? faces(json.get("faces"), points) : List.of();
                parts.addAll(faces);
                if (faces.isEmpty() && !points.isEmpty()) {
                    parts.add(kind == ShapeKind.POLYGON ? new Part.Polygon(points) : new Part.Hull(points, 0));
                }
            }
            case COMPOUND -> {
                for (ShapeSpec child : spec.children()) {
                    Frame own = Frame.of(
                            Vec.of(child.json().get("position")), child.json().get("rotation"));
                    collect(child, frame.then(own), threeD, parts);
                }
            }
        }
    }

    /** A mesh is hollow, and may be concave: only its faces are solid. */
    private static List<Part> faces(Value faces, List<Vec> vertices) {
        List<Part> parts = new ArrayList<>();
        for (Value face : faces.items()) {
            List<Vec> corners = face.items().stream()
                    .map(index -> (int) index.asNumber(-1))
                    .filter(index -> index >= 0 && index < vertices.size())
                    .map(vertices::get)
                    .toList();
            if (corners.size() >= 3) {
                parts.add(new Part.Hull(corners, 0));
            }
        }
        return parts;
    }

    private static double size(Obj json, String key, double fallback) {
        return Math.abs(json.get(key).asNumber(fallback));
    }

    private static Part box(Vec half, Frame frame, boolean threeD) {
        List<Vec> corners = new ArrayList<>();
        for (int i = 0; i < (threeD ? 8 : 4); i++) {
            corners.add(frame.point(new Vec(
                    (i & 1) == 0 ? -half.x() : half.x(),
                    (i & 2) == 0 ? -half.y() : half.y(),
                    (i & 4) == 0 ? -half.z() : half.z())));
        }
        return new Part.Hull(corners, 0);
    }
}
