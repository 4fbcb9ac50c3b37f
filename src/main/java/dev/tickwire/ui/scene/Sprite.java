package dev.tickwire.ui.scene;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.model.shape.Frame;
import dev.tickwire.model.shape.Part;
import dev.tickwire.model.shape.Shape;
import dev.tickwire.runtime.Look;
import dev.tickwire.sim.contact.Overlap;
import java.util.List;
import javafx.scene.paint.Color;

/**
 * An entity where the scene shows it.
 *
 * @param name its name in a run
 * @param index its place in the level's list; -1 for a spawn
 * @param area what it covers of the canvas
 */
record Sprite(String name, int index, Entity spec, Figure figure, Vec position, Point at, Box area, Look look) {
    Figure.Kind kind() {
        return figure.kind();
    }

    Bounds bounds() {
        return figure.bounds().moved(position);
    }

    /** False for the marker of an entity without a position, such as a sky, which is at the origin by chance. */
    boolean isSomewhere() {
        return kind() != Figure.Kind.MARKER || spec.json().has("position") || position.length() > 0;
    }

    /** 0 for one that is hidden. */
    double opacity() {
        return look.visible() ? look.opacity() : 0;
    }

    /** Its own colour, or else the usual one, multiplied by its tint. */
    Color tinted(Color colour) {
        int tint = look.tint();
        Color under = figure.colour() == null ? Color.WHITE : colour;
        return tint == Look.WHITE
                ? colour
                : Color.rgb((int) (under.getRed() * (tint >> 16)), (int) (under.getGreen() * (tint >> 8 & 0xff)), (int)
                        (under.getBlue() * (tint & 0xff)));
    }

    /** Its label, with what the picture cannot show. */
    String caption() {
        return label()
                + (look.visible() ? "" : " (hidden)")
                + (look.animation().isEmpty() ? "" : " ▸ " + look.animation())
                + (look.playing() ? " ♪" : "");
    }

    /** Scenery that has no logic goes without. */
    boolean deservesLabel() {
        return !kind().isGround() || !spec.events().isEmpty();
    }

    /** The size of its area. */
    double cover() {
        return area.width() * area.height();
    }

    /** The edit that puts another entity in its place in the level. */
    Edit replacing(Entity other) {
        return new Targets.Placed(List.of(index)).edit(old -> other);
    }

    String label() {
        return spec.labelAt(index);
    }

    /** Whether its shape, or its marker, comes within {@code reach} of a point of the canvas. */
    boolean isAt(Point point, double reach) {
        return area.grown(reach).contains(point) && meets(new Part.Hull(List.of(flat(point)), reach));
    }

    /** Whether its shape takes some of a box on the canvas. */
    boolean meets(Box box) {
        Vec corner = flat(box.corner());
        Vec across = new Vec(box.width(), 0, 0);
        Vec down = new Vec(0, box.height(), 0);
        return meets(new Part.Hull(
                List.of(
                        corner,
                        corner.plus(across),
                        corner.plus(down),
                        corner.plus(across).plus(down)),
                0));
    }

    private boolean meets(Part probe) {
        List<Part> outlines = figure.outlines().stream()
                .<Part>map(outline ->
                        new Part.Polygon(outline.stream().map(Sprite::flat).toList()))
                .toList();
        return outlines.isEmpty()
                || Overlap.exists(
                        Shape.of(outlines, Frame.IDENTITY),
                        Shape.of(List.of(probe), Frame.IDENTITY),
                        flat(at).times(-1));
    }

    private static Vec flat(Point point) {
        return new Vec(point.x(), point.y(), 0);
    }
}
