package dev.tickwire.ui.scene;

import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Frame;
import dev.tickwire.runtime.Words;
import dev.tickwire.runtime.catalog.PlayerOptions;
import dev.tickwire.ui.canvas.paint.Ink;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The ways that the feet of the selected Player would take if it jumped from where it is, walking and running. */
record JumpArcs(SceneViewModel scene, Sprite player, PlayerOptions options) {
    /** From the take-off until it is at that height again. */
    private static final int PIECES_TO_LANDING = 32;

    /** The rest shows a jump to something lower. */
    private static final int PIECES = 40;

    record Arc(List<Vec> points, Ink ink) {
        /** Where it is as high as it started. */
        Vec landing() {
            return points.get(PIECES_TO_LANDING);
        }
    }

    /** Empty unless a Player alone is selected, and comes down from its jumps. */
    static Optional<JumpArcs> of(SceneViewModel scene) {
        List<Sprite> selection = scene.selection();
        return selection.stream()
                .filter(sprite -> selection.size() == 1 && sprite.kind() == Figure.Kind.PLAYER)
                .map(player -> new JumpArcs(
                        scene, player, PlayerOptions.of(player.spec().config(), scene.world())))
                .filter(jump -> jump.options.jumpSeconds() > 0 && Double.isFinite(jump.options.jumpSeconds()))
                .findFirst();
    }

    /** To both sides in a view from the side, and otherwise along its heading. */
    List<Arc> arcs() {
        Vec sideways = scene.viewpoint.get().inwards().cross(options.up());
        List<Vec> directions = sideways.length() > 0.5
                ? List.of(sideways.unit(), sideways.unit().times(-1))
                : List.of(player.figure().rotation().turn(Frame.IDENTITY.y()));
        Vec feet = takeOff();
        double seconds = options.jumpSeconds() * PIECES / PIECES_TO_LANDING;
        List<Arc> arcs = new ArrayList<>();
        for (Vec direction : directions) {
            for (boolean running : List.of(true, false)) {
                List<Vec> points = options.jumpArc(direction, running, seconds, PIECES);
                arcs.add(new Arc(
                        points.stream().map(feet::plus).toList(), running ? Ink.SCENE_SELECTION : Ink.SCENE_PLAYER));
            }
        }
        return arcs;
    }

    /** On the ground under it, unless that is further down than it can jump. It goes along while the Player is dragged. */
    private Vec takeOff() {
        Viewpoint view = scene.viewpoint.get();
        SceneViewModel.Offset dragged = scene.dragged.get();
        Vec middle =
                player.position().plus(dragged.names().contains(player.name()) ? view.lift(dragged.by()) : Vec.ZERO);
        Vec down = options.up().times(-1);
        double legs = Math.abs(player.figure().bounds().size().dot(down)) / 2;
        double drop = view.isThreeD()
                ? Picking.toGround(scene.sprites(), middle, down)
                : Picking.toFlatGround(scene.sprites(), view.project(middle), view.project(down));
        return middle.plus(down.times(drop <= legs + height() ? drop : legs));
    }

    private double height() {
        return options.jumpSpeed() * options.jumpSeconds() / 4;
    }

    String describe() {
        double seconds = options.jumpSeconds();
        return "It jumps " + rounded(height()) + " high, and "
                + rounded(options.speed(false, false) * seconds) + " far walking or "
                + rounded(options.speed(true, false) * seconds) + " running.";
    }

    private static String rounded(double length) {
        return Words.of(Value.of(BigDecimal.valueOf(Math.min(length, Double.MAX_VALUE))
                .round(new MathContext(3))
                .doubleValue()));
    }
}
