package dev.tickwire.ui.scene;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.runtime.Director.Shot;
import dev.tickwire.ui.canvas.gesture.Scrolling;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import org.jspecify.annotations.Nullable;

/**
 * Aims a camera. It keeps the whole level in view until the user looks somewhere else or a run moves the Player.
 *
 * @param <C> the camera, as a value
 */
abstract class Framing<C> implements Scrolling.Target {
    final SceneViewModel scene;
    final ObjectProperty<C> camera;
    double width;
    double height;

    private @Nullable C whole;

    /** What takes the view back to where it was; null unless it has followed the Player since. */
    private @Nullable Runnable wayBack;

    /** The run's camera nodes as they were last laid over the view, with the view before and after. */
    private record Directed<C>(Shot shot, C before, C after) {}

    private @Nullable Directed<C> directed;

    Framing(SceneViewModel scene, ObjectProperty<C> camera) {
        this.scene = scene;
        this.camera = camera;
    }

    /** A camera that shows all of some boxes, of which there may be none. */
    abstract C framing(List<Bounds> boxes);

    /** What is framed when all is. */
    abstract List<Bounds> extent();

    final List<Bounds> withWaypoints(List<Bounds> boxes) {
        return Stream.concat(
                        boxes.stream(),
                        scene.routes().stream()
                                .flatMap(route -> route.places().stream())
                                .map(Bounds::at))
                .toList();
    }

    /** The camera after the view has grown by so much. */
    abstract C resized(double wider, double higher);

    /** Moves as little as it takes to have a sprite well in view. */
    abstract void include(Sprite sprite);

    /** @param first whether the view has not followed it so far */
    abstract C following(Sprite hero, boolean first);

    /** The view as the run's camera nodes make it. */
    abstract C under(Shot shot, C view);

    /**
     * Takes the last shot off the view, lets {@code aiming} move that, and lays the new one over it. So a zoom or shake leaves nothing
     * behind, forwards or back. A view that the user has moved stays until the shot changes.
     */
    final void direct(Shot shot, Runnable aiming) {
        Directed<C> last = directed;
        boolean moved = last != null && !camera.get().equals(last.after());
        if (last != null && moved && shot.equals(last.shot())) {
            aiming.run();
            return;
        }
        if (last != null) {
            camera.set(
                    moved
                            ? under(
                                    new Shot(
                                            "",
                                            Vec.ZERO,
                                            Vec.ZERO,
                                            1 / last.shot().zoom(),
                                            Vec.ZERO),
                                    camera.get())
                            : last.before());
        }
        aiming.run();
        directed = shot.equals(Shot.NONE) ? null : new Directed<>(shot, camera.get(), under(shot, camera.get()));
        if (directed != null) {
            camera.set(directed.after());
        }
    }

    /** To be called before each painting. */
    final void resize(double newWidth, double newHeight) {
        if (whole != null && newWidth == width && newHeight == height) {
            return;
        }
        C resized = resized(newWidth - width, newHeight - height);
        width = newWidth;
        height = newHeight;
        if (whole == null || showsAll()) {
            whole = framing(extent());
            resized = whole;
        }
        camera.set(resized);
    }

    final boolean showsAll() {
        return camera.get().equals(whole);
    }

    /** Takes effect when the scene is next painted. */
    final void frameAll() {
        whole = null;
    }

    /** The same for a view that has just come on show, and so has followed nothing. */
    final void startAnew() {
        wayBack = null;
        directed = null;
        frameAll();
    }

    /** Takes in what an edit has added or moved, unless the user has looked somewhere else. */
    final void keepAllInView() {
        if (showsAll()) {
            frameAll();
        }
    }

    final void frameSelection() {
        if (!scene.selection().isEmpty()) {
            camera.set(framing(scene.selection().stream().map(Sprite::bounds).toList()));
        }
    }

    final void follow(Sprite hero) {
        boolean first = wayBack == null;
        if (first) {
            C before = camera.get();
            boolean all = showsAll();
            wayBack = () -> {
                camera.set(before);
                whole = all ? null : whole;
            };
        }
        camera.set(following(hero, first));
    }

    /** Looks where it did before it followed the Player. */
    final void comeBack() {
        if (wayBack != null) {
            wayBack.run();
            wayBack = null;
        }
    }
}
