package dev.tickwire.model.shape;

import dev.tickwire.model.Entity;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The space that an entity takes, relative to its position and turned by its rotation. It has at least one part. */
public record Shape(List<Part> parts, Bounds bounds, Frame frame) {
    /** Null for an entity without a shape, or with one that the engine could not build. */
    public static @Nullable Shape of(Entity entity, @Nullable ShapeSpec spec, boolean threeD) {
        if (spec == null || spec.fault() != null) {
            return null;
        }
        Frame frame = Frame.of(Vec.ZERO, entity.json().get("rotation"));
        List<Part> parts = new ArrayList<>();
        collect(spec, frame, threeD, parts);
        Shape shape = parts.isEmpty() ? null : of(parts, frame);
        return shape != null && Double.isFinite(shape.bounds.girth()) ? shape : null;
    }

    public static Shape of(List<Part> parts, Frame frame) {
        Bounds bounds = parts.get(0).bounds();
        for (int i = 1; i < parts.size(); i++) {
            bounds = bounds.union(parts.get(i).bounds());
        }
        return new Shape(List.copyOf(parts), bounds, frame);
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
                if (!points.isEmpty()) {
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
