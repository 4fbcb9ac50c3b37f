package dev.tickwire.live;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Talk;
import dev.tickwire.runtime.Trap;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.sim.Step;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the editor can tell a game to do. {@link Talk} has the messages. */
public final class GameOrders {
    private GameOrders() {}

    static Obj saying(String word) {
        return Obj.EMPTY.with(Talk.SAY, word);
    }

    private static Obj saying(String word, Feed feed) {
        return saying(word).with(Talk.LEVEL, feed.level());
    }

    /** @param feed null lets the game go, with no breakpoints */
    public static Obj watch(@Nullable Feed feed, Collection<Trap> traps) {
        return feed == null
                ? saying(Talk.WATCH)
                : saying(Talk.WATCH, feed)
                        .with(
                                "traps",
                                Arr.of(
                                        traps,
                                        trap -> Obj.EMPTY
                                                .with("kind", trap.kind().name())
                                                .with("blueprint", trap.blueprint())
                                                .with("subject", trap.subject())
                                                .with("condition", trap.condition())
                                                .with("level", Value.of(trap.level()))));
    }

    public static Obj hold(Feed feed) {
        return saying(Talk.HOLD, feed);
    }

    /**
     * @param length how many ticks the user has seen. A game that has made more, as by hitting another breakpoint, stays held
     * @param once for one tick only
     */
    public static Obj run(Feed feed, int length, boolean once) {
        return saying(Talk.RUN, feed).with("length", length).with("once", Value.of(once));
    }

    /** @param subject that of variables or of entities */
    public static Obj rename(Naming.Subject subject, String from, String to) {
        return Obj.EMPTY
                .with("kind", subject == Naming.Subject.ENTITY ? "entity" : "variable")
                .with("from", from)
                .with("to", to);
    }

    /**
     * @param source a level, or those members of {@code tickwire.game.json} that are to be replaced
     * @param afresh whether the level starts over, as on a restart
     */
    public static Obj edit(Feed feed, Obj source, List<Value> renames, boolean afresh) {
        return saying(Talk.EDIT, feed)
                .with("source", source)
                .with("renames", new Arr(renames))
                .with("afresh", Value.of(afresh));
    }

    /** Null for a step that only a simulation can take. */
    public static @Nullable Obj step(Feed feed, Step step) {
        boolean possible = step instanceof Step.SetVariable
                || step instanceof Step.Emit
                || step instanceof Step.Answer
                || step instanceof Step.Move;
        return possible ? saying(Talk.STEP, feed).with("step", step.toJson()) : null;
    }
}
