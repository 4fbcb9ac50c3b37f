package dev.tickwire.pack;

import dev.tickwire.pack.engine.GameView;
import dev.tickwire.runtime.Director.Shot;
import java.util.List;

/**
 * Lays what the loaded levels want over the game's camera and clock. It goes by their present runs alone, so nothing is left
 * of one that has restarted or unloaded. The latest level that follows an entity has its way; the rest adds up.
 */
record GameCamera(GameView view) {

    /** Just before the engine draws. */
    void aim(List<LoadedLevel> levels) {
        Shot shot = shotOf(levels);
        if (shot.follows()) {
            view.follow(shot.focus(), shot.offset());
        } else {
            view.release();
        }
        view.zoom(shot.zoom());
        view.shake(shot.shake());
    }

    /** Once it has drawn. */
    void steady() {
        view.steady();
    }

    /** After a tick, a load or an unload. */
    void settle(List<LoadedLevel> levels) {
        double scale = 1;
        for (LoadedLevel level : levels) {
            scale *= level.world().run().pace().scale();
        }
        view.scaleTime(scale);
        if (levels.isEmpty()) {
            view.steady();
            aim(levels);
        }
    }

    private static Shot shotOf(List<LoadedLevel> levels) {
        Shot all = Shot.NONE;
        for (LoadedLevel level : levels) {
            Shot own = level.world().run().director().shot();
            Shot leading = own.follows() ? own : all;
            all = new Shot(
                    leading.followed(),
                    leading.focus(),
                    leading.offset(),
                    all.zoom() * own.zoom(),
                    all.shake().plus(own.shake()));
        }
        return all;
    }
}
