package dev.tickwire.ui.scene;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Frame;
import dev.tickwire.model.shape.Part;
import dev.tickwire.model.shape.Shape;
import dev.tickwire.ui.scene.perspective.Mesh;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A shape for the perspective view. Its meshes are made when they are first drawn, and serve however it moves and turns. */
final class Solid {
    /** What stands for an entity without a shape. */
    static final Solid DIAMOND = new Solid(Shape.of(
            List.of(new Part.Hull(
                    Stream.of(new Vec(0.2, 0, 0), new Vec(0, 0.2, 0), new Vec(0, 0, 0.3))
                            .flatMap(tip -> Stream.of(tip, tip.times(-1)))
                            .toList(),
                    0)),
            Frame.IDENTITY));

    final Shape form;

    /** How far it reaches from its entity's position, at most. */
    final double reach;

    private final boolean round;
    private final Map<Integer, Mesh> meshes = new HashMap<>(2);

    Solid(Shape form) {
        this.form = form;
        reach = form.bounds().centre().length() + form.bounds().size().length() / 2;
        round = form.parts().stream().anyMatch(part -> part.radius() > 0 || part instanceof Part.Column);
    }

    /** @param pixels how long its reach looks */
    Mesh mesh(double pixels) {
        int sides = !round || pixels < 16 ? 12 : pixels < 48 ? 24 : 48;
        return meshes.computeIfAbsent(sides, key -> new Mesh(form.parts(), sides));
    }

    Mesh finest() {
        return mesh(Double.POSITIVE_INFINITY);
    }
}
