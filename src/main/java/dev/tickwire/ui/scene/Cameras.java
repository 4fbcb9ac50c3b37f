package dev.tickwire.ui.scene;

import dev.tickwire.edit.Point;
import dev.tickwire.runtime.Director.Shot;
import dev.tickwire.ui.canvas.gesture.Scrolling;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Picks the framing of the view on show, and has it follow the Player whenever a run moves that, forwards or back, and obey the run's camera nodes. */
final class Cameras implements Scrolling.Target {
    private final SceneViewModel scene;
    private final FlatFraming flat;
    private final OrbitFraming orbit;

    /** The Player's position and rotation at the last painting; null if there was none. */
    private @Nullable List<Object> pose;

    Cameras(SceneViewModel scene) {
        this.scene = scene;
        flat = new FlatFraming(scene);
        orbit = new OrbitFraming(scene);
        scene.viewpoint.subscribe(view -> {
            current().startAnew();
            pose = scene.isRunning() ? List.of() : null;
        });
    }

    Framing<?> current() {
        return scene.isInPerspective() ? orbit : flat;
    }

    /**
     * To be called before each painting.
     *
     * @param steered whether keys steer the Player just now, so that it is followed before it has moved
     */
    void aim(double width, double height, boolean steered, Shot shot) {
        if (scene.gripped.get()) {
            aim(width, height, steered);
        } else {
            current().direct(shot, () -> aim(width, height, steered));
        }
    }

    private void aim(double width, double height, boolean steered) {
        if (!scene.isRunning()) {
            current().comeBack();
        }
        current().resize(width, height);
        Sprite hero = scene.isRunning() ? scene.followed().orElse(null) : null;
        List<Object> last = pose;
        pose = hero == null ? null : List.of(hero.position(), hero.figure().rotation());
        if (hero != null && !scene.gripped.get() && (last == null ? steered : !last.equals(pose))) {
            current().follow(hero);
        }
    }

    void zoom(double factor) {
        zoom(factor, new Point(current().width / 2, current().height / 2));
    }

    @Override
    public void zoom(double factor, Point onScreen) {
        current().zoom(factor, onScreen);
    }

    @Override
    public void pan(double dx, double dy) {
        current().pan(dx, dy);
    }
}
