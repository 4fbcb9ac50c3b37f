package dev.tickwire.ui.scene.perspective;

import dev.tickwire.edit.Box;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.model.shape.Frame;

/** Draws what is in a level into a raster, lit by a sky and a sun. Colours are ARGB. */
public record Shading(Raster raster) {
    private static final Vec SUN = new Vec(0.35, -0.55, 0.75).unit();
    private static final double SHADOW = 0.5;

    /** Fills the faces that the eye sees from outside. */
    public void faces(Mesh mesh, Frame frame, int colour) {
        Frame seen = raster.lens().see(frame);
        Vec[] points = pointsOf(mesh, seen);
        boolean[] facing = facing(mesh, seen);
        for (int i = 0; i < facing.length; i++) {
            if (facing[i]) {
                Mesh.Face face = mesh.faces.get(i);
                raster.fill(
                        points, face.corners, seen.direction(face.normal), lit(colour, frame.direction(face.normal)));
            }
        }
    }

    private int lit(int colour, Vec normal) {
        double light = 0.54
                + 0.14 * normal.z()
                + 0.24 * Math.max(0, normal.dot(SUN))
                + 0.24 * Math.abs(normal.dot(raster.lens().ahead()));
        return (colour & 0xff000000) | (Raster.mix(0, colour, (int) (256 * Math.min(1, light))) & 0xffffff);
    }

    /**
     * Draws the outline and the sharp edges.
     *
     * @param hiddenColour for where something else is in front
     */
    public void edges(Mesh mesh, Frame frame, int colour, int hiddenColour, double thickness) {
        Frame seen = raster.lens().see(frame);
        boolean[] facing = facing(mesh, seen);
        for (Mesh.Edge edge : mesh.edges) {
            boolean left = facing[edge.left()];
            if (left != facing[edge.right()] || (left && edge.sharp())) {
                Vec from = seen.point(mesh.points.get(edge.from()));
                raster.line(from, seen.point(mesh.points.get(edge.to())), colour, hiddenColour, thickness);
            }
        }
    }

    public void line(Vec from, Vec to, int colour, int hiddenColour, double thickness) {
        raster.line(raster.lens().see(from), raster.lens().see(to), colour, hiddenColour, thickness);
    }

    /** Darkens what has been drawn within a radius of the plumb line under a place, down to some depth. */
    public void shadow(Vec under, double radius, double depth) {
        Bounds column = Bounds.at(under).swept(new Vec(0, 0, -depth)).grown(radius);
        Box part = raster.lens().project(column);
        if (part != null) {
            raster.darken(part, place -> {
                double dx = place.x() - under.x();
                double dy = place.y() - under.y();
                double inside = 1 - (dx * dx + dy * dy) / (radius * radius);
                boolean below = place.z() <= column.maxZ() && place.z() >= column.minZ();
                return below && inside > 0 ? SHADOW * Math.min(1, 4 * inside) : 0;
            });
        }
    }

    private static Vec[] pointsOf(Mesh mesh, Frame seen) {
        Vec[] points = new Vec[mesh.points.size()];
        for (int i = 0; i < points.length; i++) {
            points[i] = seen.point(mesh.points.get(i));
        }
        return points;
    }

    private static boolean[] facing(Mesh mesh, Frame seen) {
        Vec eye = Mesh.within(seen, seen.origin().times(-1));
        boolean[] facing = new boolean[mesh.faces.size()];
        for (int i = 0; i < facing.length; i++) {
            Mesh.Face face = mesh.faces.get(i);
            facing[i] = face.normal.dot(eye) > face.normal.dot(mesh.points.get(face.corners[0]));
        }
        return facing;
    }
}
