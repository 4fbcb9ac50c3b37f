package dev.tickwire.ui.scene;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Frame;
import dev.tickwire.model.shape.Part;
import dev.tickwire.model.shape.Shape;
import dev.tickwire.sim.contact.Overlap;
import java.util.List;

/**
 * An entity where the scene shows it.
 *
 * @param name its name in a run
 * @param index its place in the level's list; -1 for a spawn
 * @param area what it covers of the canvas
 */
record Sprite(String name, int index, Entity spec, Figure figure, Vec position, Point at, Box area) {
    Figure.Kind kind() {
        return figure.kind();
    }

    /** The size of its area. */
    double cover() {
        return area.width() * area.height();
    }

    String label() {
        return spec.labelAt(index);
    }

    /** Whether its shape, or its marker, comes within {@code reach} of a point of the canvas. */
    boolean isAt(Point point, double reach) {
        if (!area.grown(reach).contains(point)) {
            return false;
        }
        Shape probe = Shape.of(List.of(new Part.Hull(List.of(Vec.ZERO), reach)), Frame.IDENTITY);
        List<Part> outlines = figure.outlines().stream()
                .<Part>map(outline ->
                        new Part.Polygon(outline.stream().map(Sprite::flat).toList()))
                .toList();
        return outlines.isEmpty()
                || Overlap.exists(
                        Shape.of(outlines, Frame.IDENTITY), probe, flat(point).minus(flat(at)));
    }

    private static Vec flat(Point point) {
        return new Vec(point.x(), point.y(), 0);
    }
}
