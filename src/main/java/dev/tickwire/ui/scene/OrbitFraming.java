package dev.tickwire.ui.scene;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.runtime.Director.Shot;
import dev.tickwire.ui.scene.perspective.Lens;
import dev.tickwire.ui.scene.perspective.Orbit;
import java.util.List;

/** Aims the camera of the perspective view. */
final class OrbitFraming extends Framing<Orbit> {
    /** In metres, around what is framed. */
    private static final double MARGIN = 0.5;

    /** From how far behind a Player is followed at first, in its own heights. */
    private static final double HEIGHTS_BEHIND = 5;

    OrbitFraming(SceneViewModel scene) {
        super(scene, scene.orbit);
    }

    @Override
    Orbit framing(List<Bounds> boxes) {
        return boxes.isEmpty()
                ? Orbit.HOME
                : camera.get()
                        .framing(boxes.stream().map(box -> box.grown(MARGIN)).toList(), width, height);
    }

    /** Without markers where there are shapes, since a sun or a camera stands far off. */
    @Override
    List<Bounds> extent() {
        List<Sprite> shaped = scene.sprites().stream()
                .filter(sprite -> !sprite.kind().isMarked())
                .toList();
        return withWaypoints(Sprites.extent(shaped.size() > 1 ? shaped : scene.sprites()));
    }

    @Override
    Orbit resized(double wider, double higher) {
        return camera.get();
    }

    @Override
    void include(Sprite sprite) {
        Point at = camera.get().lens(width, height).project(sprite.position());
        if (at == null || !new Box(0, 0, width, height).contains(at)) {
            camera.set(camera.get().lookingAt(sprite.position()));
        }
    }

    /** From behind, and from the height and distance that the user has chosen since it began. */
    @Override
    Orbit following(Sprite hero, boolean first) {
        Orbit now = camera.get();
        double size = Math.max(1, hero.bounds().size().z());
        Vec target =
                new Vec(hero.position().x(), hero.position().y(), hero.bounds().minZ() + 1.5);
        double yaw =
                hero.kind() == Figure.Kind.PLAYER ? Math.toRadians(hero.figure().heading()) : 0;
        return first
                ? new Orbit(target, yaw, Orbit.HOME.pitch(), HEIGHTS_BEHIND * size)
                : new Orbit(target, yaw, now.pitch(), now.distance());
    }

    /** It zooms by coming nearer. */
    @Override
    Orbit under(Shot shot, Orbit view) {
        Vec offset = shot.offset();
        double level = Math.hypot(offset.x(), offset.y());
        Orbit aimed = shot.follows()
                ? new Orbit(
                        shot.focus(),
                        level == 0 ? 0 : Math.atan2(offset.x(), -offset.y()),
                        Math.atan2(offset.z(), level),
                        offset.length())
                : view;
        return aimed.lookingAt(aimed.target().plus(shot.shake())).zoomed(shot.zoom());
    }

    /** What is as far away as the target moves with the pointer. */
    @Override
    public void pan(double dx, double dy) {
        Orbit now = camera.get();
        Lens lens = now.lens(width, height);
        Vec by = lens.right().times(dx).plus(lens.down().times(dy));
        camera.set(now.lookingAt(now.target().minus(by.times(now.distance() / lens.focal()))));
    }

    /** Towards the pointer, or in a run towards the Player. */
    @Override
    public void zoom(double factor, Point onScreen) {
        double before = camera.get().distance();
        camera.set(camera.get().zoomed(factor));
        if (!scene.isRunning()) {
            double shift = 1 - before / camera.get().distance();
            pan((onScreen.x() - width / 2) * shift, (onScreen.y() - height / 2) * shift);
        }
    }
}
