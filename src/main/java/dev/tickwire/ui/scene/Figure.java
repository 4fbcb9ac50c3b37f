package dev.tickwire.ui.scene;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.model.Entity;
import dev.tickwire.model.shape.Part;
import dev.tickwire.model.shape.Shape;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.ui.canvas.paint.Ink;
import dev.tickwire.ui.level.pages.EngineColours;
import java.util.List;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/**
 * How an entity looks from a viewpoint, around its own position.
 *
 * @param colour null where the level gives none
 */
record Figure(
        Kind kind,
        List<List<Point>> outlines,
        Box area,
        @Nullable Color colour) {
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
    }

    private static final Box NO_SIZE = Box.around(Point.ORIGIN, 0);

    static Figure of(Entity entity, EntityClass type, Viewpoint view) {
        Shape shape = Shape.of(entity, type.shapeOf(entity), view.isThreeD());
        Color own = EngineColours.inConfig(entity.config());
        Color colour = own != null
                ? own
                : EngineColours.inConfig(type.look().get("config").asObj());
        if (shape == null) {
            return new Figure(Kind.MARKER, List.of(), NO_SIZE, colour);
        }
        List<List<Point>> outlines =
                shape.parts().stream().map(part -> Silhouettes.of(part, view)).toList();
        Box area = outlines.stream()
                .flatMap(List::stream)
                .map(point -> Box.around(point, 0))
                .reduce(Box::union)
                .orElse(NO_SIZE);
        Kind kind = type.isTrigger()
                ? Kind.TRIGGER
                : type.has(ClassTrait.STEERED)
                        ? Kind.PLAYER
                        : shape.parts().stream().anyMatch(Part.HalfSpace.class::isInstance) ? Kind.PLANE : Kind.SOLID;
        return new Figure(kind, outlines, area, colour);
    }
}
