package dev.tickwire.pack;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Loops;
import dev.tickwire.model.Value;
import dev.tickwire.pack.engine.WorldPause;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.Trap;
import dev.tickwire.runtime.Traps;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds the game's world between two ticks, for the editor or at a breakpoint. */
final class Brake {
    private static final Traps NO_TRAPS = new Traps(List.of());

    private final Game game;
    private final WorldPause pause;
    private @Nullable LiveLevel watched;
    private Traps traps = NO_TRAPS;
    private boolean held;

    Brake(Game game) {
        this.game = game;
        pause = game.engine.newPause();
    }

    /** @param level null lets the game go */
    void watch(@Nullable LiveLevel level, Value armed) {
        watched = level;
        traps = new Traps(Loops.map(
                armed.items(),
                each -> new Trap(
                        Trace.Kind.valueOf(each.get("kind").asText("")),
                        each.get("blueprint").asText(""),
                        each.get("subject").asText(""),
                        each.get("condition").asText(""),
                        each.get("level").asText())));
        if (level == null) {
            release(false);
        }
    }

    /** Whether it is held, or will be when the tick ends. */
    boolean isHeld() {
        return held;
    }

    void hold() {
        held = true;
        pause.begin();
    }

    /** @param once for one tick only */
    void release(boolean once) {
        held = once;
        pause.end();
    }

    void ticked(LiveLevel level) {
        if (held && level == watched) {
            pause.begin();
        }
    }

    void unloaded(LiveLevel level) {
        if (level == watched) {
            watch(null, Arr.EMPTY);
        }
    }

    /** Shows a level that was built anew while the world stands still. */
    void draw() {
        if (game.engine.isPaused()) {
            game.camera.aim(game.levels());
            pause.draw();
            game.camera.steady();
        }
    }

    /** A tracer that tests a run's steps against the breakpoints, and passes them on. */
    Tracer tripwire(LiveLevel level, LevelRun run, Turns turns, Tracer next) {
        return new Tracer() {
            /** For each open step, the innermost node that is running or firing an output. */
            private final List<@Nullable LiveNode> callers = new ArrayList<>();

            @Override
            public void beginTick(int tick) {
                callers.clear();
                next.beginTick(tick);
            }

            @Override
            public boolean wantsDetail() {
                return next.wantsDetail() || (level == watched && traps.needDetail());
            }

            @Override
            public void note(Trace step) {
                if (!held && level == watched && !traps.isEmpty()) {
                    turns.peeking = true;
                    held = traps.hitBy(step, run, this::caller) != null;
                    turns.peeking = false;
                }
                next.note(step);
            }

            @Override
            public void open(Trace step) {
                note(step);
                callers.add(step.node() == null ? caller() : step.node());
            }

            @Override
            public void close() {
                if (!callers.isEmpty()) {
                    callers.remove(callers.size() - 1);
                }
            }

            private @Nullable LiveNode caller() {
                return callers.isEmpty() ? null : callers.get(callers.size() - 1);
            }
        };
    }
}
