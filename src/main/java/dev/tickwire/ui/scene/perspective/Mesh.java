package dev.tickwire.ui.scene.perspective;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Frame;
import dev.tickwire.model.shape.Part;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The surface of a shape, as faces that share their corners and edges. */
public final class Mesh {
    /** Faces that meet at more than the angle with this cosine have a line between them. */
    private static final double CREASE = Math.cos(Math.toRadians(40));

    /** Convex, and anticlockwise from outside. Its corners are indices of the mesh's points. */
    static final class Face {
        final int[] corners;
        final Vec normal;

        Face(int[] corners, Vec normal) {
            this.corners = corners;
            this.normal = normal;
        }
    }

    /** Between two points and two faces, by their indices. */
    record Edge(int from, int to, int left, int right, boolean sharp) {}

    final List<Vec> points = new ArrayList<>();
    final List<Face> faces = new ArrayList<>();
    final List<Edge> edges = new ArrayList<>();

    /** @param sides how many a circle has; a multiple of 4, and at least 12 */
    public Mesh(List<Part> parts, int sides) {
        for (Part part : parts) {
            Map<Vec, Integer> indices = new HashMap<>();
            Map<List<Integer>, Integer> loose = new HashMap<>();
            for (List<Vec> face : Facets.of(part, sides)) {
                // Adding zero turns -0 into 0, which records would otherwise tell apart.
                int[] corners = face.stream()
                        .mapToInt(corner -> indices.computeIfAbsent(corner.plus(Vec.ZERO), this::addPoint))
                        .distinct()
                        .toArray();
                if (corners.length >= 3) {
                    addFace(corners, loose);
                }
            }
        }
    }

    private int addPoint(Vec point) {
        points.add(point);
        return points.size() - 1;
    }

    /** @param loose the face of each edge that has only one so far */
    private void addFace(int[] corners, Map<List<Integer>, Integer> loose) {
        Vec first = points.get(corners[0]);
        Vec normal = points.get(corners[1])
                .minus(first)
                .cross(points.get(corners[2]).minus(first))
                .unit();
        for (int i = 0; i < corners.length; i++) {
            int from = corners[i];
            int to = corners[(i + 1) % corners.length];
            Integer other = loose.remove(List.of(to, from));
            if (other == null) {
                loose.put(List.of(from, to), faces.size());
            } else {
                edges.add(new Edge(from, to, faces.size(), other, normal.dot(faces.get(other).normal) < CREASE));
            }
        }
        faces.add(new Face(corners, normal));
    }

    /** How many lengths of its direction a ray goes until it enters the mesh, placed in a frame; infinite if it never does. */
    public double distanceAlong(Vec from, Vec direction, Frame frame) {
        Vec start = within(frame, from.minus(frame.origin()));
        Vec way = within(frame, direction);
        double nearest = Double.POSITIVE_INFINITY;
        for (Face face : faces) {
            double closing = face.normal.dot(way);
            double distance = points.get(face.corners[0]).minus(start).dot(face.normal) / closing;
            if (closing < 0 && distance >= 0 && distance < nearest && holds(face, start.plus(way.times(distance)))) {
                nearest = distance;
            }
        }
        return nearest;
    }

    private boolean holds(Face face, Vec point) {
        return IntStream.range(0, face.corners.length).allMatch(i -> {
            Vec from = points.get(face.corners[i]);
            Vec edge = points.get(face.corners[(i + 1) % face.corners.length]).minus(from);
            return edge.cross(point.minus(from)).dot(face.normal) >= -1e-9 * edge.dot(edge);
        });
    }

    static Vec within(Frame frame, Vec direction) {
        return new Vec(direction.dot(frame.x()), direction.dot(frame.y()), direction.dot(frame.z()));
    }
}
