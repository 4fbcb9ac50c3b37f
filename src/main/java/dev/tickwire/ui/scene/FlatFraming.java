package dev.tickwire.ui.scene;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.runtime.Director.Shot;
import dev.tickwire.ui.canvas.geometry.Camera;
import java.util.List;

/** Aims the camera of the flat views. */
final class FlatFraming extends Framing<Camera> {
    /** In pixels of the screen. */
    private static final double MARGIN = 24;

    /** As shares of the view's height: a Player that is smaller than the one is brought to the other. */
    private static final double TOO_SMALL_TO_PLAY = 0.04;

    private static final double SIZE_TO_PLAY = 0.11;

    FlatFraming(SceneViewModel scene) {
        super(scene, scene.camera);
    }

    @Override
    Camera framing(List<Bounds> boxes) {
        Box area = boxes.stream()
                .reduce(Bounds::union)
                .map(scene.viewpoint.get()::project)
                .orElse(Box.around(Point.ORIGIN, 0));
        return Camera.framing(area.grown(MARGIN), new Box(0, 0, width, height));
    }

    @Override
    List<Bounds> extent() {
        return withWaypoints(Sprites.extent(scene.sprites()));
    }

    @Override
    Camera resized(double wider, double higher) {
        return camera.get().panned(wider / 2, higher / 2);
    }

    @Override
    void include(Sprite sprite) {
        if (!isInWholeView(sprite)) {
            camera.set(keeping(camera.get(), sprite, 0.25));
        }
    }

    /** A level that can be played as a whole stays still. */
    @Override
    Camera following(Sprite hero, boolean first) {
        Camera now = camera.get();
        double share = Math.max(hero.area().width(), hero.area().height()) * now.scale() / height;
        if (first && hero.kind() == Figure.Kind.PLAYER && share < TOO_SMALL_TO_PLAY && now.scale() < 1) {
            double scale = Math.min(1, now.scale() * SIZE_TO_PLAY / share);
            return new Camera(0, 0, scale).centredOn(hero.at(), width, height);
        }
        return isInWholeView(hero) ? now : keeping(now, hero, 0.42);
    }

    @Override
    Camera under(Shot shot, Camera view) {
        Viewpoint from = scene.viewpoint.get();
        Point middle = new Point(width / 2, height / 2);
        Point centre = shot.follows()
                ? from.project(from.isThreeD() ? shot.focus() : shot.focus().plus(shot.offset()))
                : view.toCanvas(middle);
        return view.zoomed(shot.zoom(), middle).centredOn(centre.plus(from.project(shot.shake())), width, height);
    }

    private boolean isInWholeView(Sprite sprite) {
        return showsAll() && camera.get().visible(width, height).contains(sprite.at());
    }

    /** @param margin the share of the view on each side that the sprite stays out of */
    private Camera keeping(Camera from, Sprite sprite, double margin) {
        Box middle = new Box(width * margin, height * margin, width * (1 - 2 * margin), height * (1 - 2 * margin));
        return from.including(Box.around(sprite.at(), 0), middle);
    }

    @Override
    public void pan(double dx, double dy) {
        camera.set(camera.get().panned(dx, dy));
    }

    @Override
    public void zoom(double factor, Point onScreen) {
        camera.set(camera.get().zoomed(factor, onScreen));
    }
}
