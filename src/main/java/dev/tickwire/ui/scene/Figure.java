package dev.tickwire.ui.scene;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.model.shape.Frame;
import dev.tickwire.model.shape.Part;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.model.shape.Shape;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.ui.canvas.paint.Ink;
import dev.tickwire.ui.level.pages.EngineColours;
import java.util.List;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/**
 * How an entity looks, around its own position.
 *
 * @param colour null where the level gives none
 * @param shape as it is turned; null for a marker
 * @param outlines as a flat view sees it
 */
record Figure(
        Kind kind,
        @Nullable Color colour,
        Solid solid,
        Rotation rotation,
        @Nullable Shape shape,
        List<List<Point>> outlines,
        Box area) {
    /** In the order in which they are drawn. */
    enum Kind {
        PLANE(Ink.SCENE_SOLID),
        SOLID(Ink.SCENE_SOLID),
        TRIGGER(Ink.SCENE_TRIGGER),
        MARKER(Ink.SCENE_MARKER),
        PLAYER(Ink.SCENE_PLAYER);

        /** For one without a colour of its own. */
        final Ink ink;

        Kind(Ink ink) {
            this.ink = ink;
        }

        /** Whether a diamond marks its position, and stands for it. */
        boolean isMarked() {
            return this == PLANE || this == MARKER;
        }

        /** Whether a Player can stand on it. */
        boolean isGround() {
            return this == PLANE || this == SOLID;
        }
    }

    private static final Box NO_SIZE = Box.around(Point.ORIGIN, 0);

    static Figure of(Entity entity, EntityClass type, Viewpoint view) {
        Shape form = Shape.unturned(type.shapeOf(entity), view.isThreeD());
        Rotation rotation = Rotation.of(entity.json().get("rotation"));
        Color own = EngineColours.inConfig(entity.config());
        Color colour = own != null
                ? own
                : EngineColours.inConfig(type.look().get("config").asObj());
        if (form == null) {
            return new Figure(Kind.MARKER, colour, Solid.DIAMOND, rotation, null, List.of(), NO_SIZE);
        }
        Kind kind = type.isTrigger()
                ? Kind.TRIGGER
                : type.has(ClassTrait.STEERED)
                        ? Kind.PLAYER
                        : form.parts().stream().anyMatch(Part.HalfSpace.class::isInstance) ? Kind.PLANE : Kind.SOLID;
        return outlined(kind, colour, new Solid(form), rotation, form.turned(rotation), view);
    }

    boolean hasPose(Rotation turn, @Nullable Shape now) {
        return now == null
                || shape == null
                || (turn.equals(rotation)
                        && (kind != Kind.PLAYER || now.bounds().equals(shape.bounds())));
    }

    /** The same entity as a run has turned it. Only a Player, by crouching, changes its form. */
    Figure posed(Rotation turn, @Nullable Shape now, Viewpoint view) {
        if (now == null || hasPose(turn, now)) {
            return this;
        }
        Shape form = kind == Kind.PLAYER ? now.turned(new Rotation(turn.axis(), -turn.w())) : solid.form;
        boolean same = Math.abs(form.bounds().girth() / solid.form.bounds().girth() - 1) < 1e-9;
        return outlined(kind, colour, same ? solid : new Solid(form), turn, now, view);
    }

    private static Figure outlined(
            Kind kind, @Nullable Color colour, Solid solid, Rotation rotation, Shape shape, Viewpoint view) {
        List<List<Point>> outlines =
                shape.parts().stream().map(part -> Silhouettes.of(part, view)).toList();
        Box area = kind == Kind.PLANE ? Silhouettes.areaOf(outlines) : view.project(shape.bounds());
        return new Figure(kind, colour, solid, rotation, shape, outlines, area);
    }

    /** A plane has those of its origin. */
    Bounds bounds() {
        return shape == null || kind == Kind.PLANE ? Solid.DIAMOND.form.bounds() : shape.bounds();
    }

    /** Where its solid is, if the entity is at a position. */
    Frame frameAt(Vec position) {
        return Frame.of(position, rotation);
    }

    /** In degrees anticlockwise about Z, from +Y. */
    double heading() {
        Vec ahead = rotation.turn(Frame.IDENTITY.y());
        return Math.toDegrees(Math.atan2(-ahead.x(), ahead.y()));
    }
}
