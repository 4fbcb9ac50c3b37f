package dev.tickwire.sim.timeline;

import dev.tickwire.model.Value;
import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.EntityPlan;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.RunContext;
import dev.tickwire.runtime.expr.Context;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.sim.timeline.inspection.OutlineBuilder;
import dev.tickwire.sim.timeline.inspection.RunState;
import dev.tickwire.sim.timeline.inspection.TickOutline;
import dev.tickwire.sim.timeline.replay.Instance;
import dev.tickwire.sim.timeline.replay.Observer;
import dev.tickwire.sim.timeline.replay.Recording;
import dev.tickwire.sim.timeline.replay.Replayer;
import dev.tickwire.sim.timeline.replay.RunPosition;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads from a run all that is on show at a position. It keeps the last tick's outline, which steps within that tick share. */
final class Moments {

    private final Replayer replayer;
    private Focus focus = Focus.NONE;
    private TickOutline outline = TickOutline.NONE;

    /** Where {@link #play} has left the run, until another position is read. */
    private @Nullable RunPosition playedTo;

    Moments(Replayer replayer) {
        this.replayer = replayer;
    }

    void setFocus(Focus changed) {
        focus = changed;
    }

    /** Plays a tick, and keeps what a moment shows of it. A tick in which little happened leaves the last outline on show. */
    void play(int tick, Observer observer) {
        OutlineBuilder builder = new OutlineBuilder(tick, replayer.recording());
        replayer.playCounting(tick, observer, builder);
        TickOutline built = builder.build();
        outline = built.happenings().isEmpty() || (built.isRoutine() && !outline.isRoutine()) ? outline : built;
        playedTo = RunPosition.endOf(tick);
    }

    void cutAfter(int tick) {
        outline = outline.tick() > tick ? TickOutline.NONE : outline;
    }

    /** @param hits the ticks in which a breakpoint is known to be hit */
    Moment at(RunPosition position, BitSet hits) {
        int tick = position.tick();
        replayer.pin(tick - 1);
        // A pause leaves on show the events that the user paused to look at.
        if (!position.equals(playedTo) || outline.happenings().isEmpty()) {
            playedTo = null;
            outline = outline.tick() == tick ? outline : TickOutline.of(replayer, tick);
        }
        List<Moment> inTick = new ArrayList<>();
        if (tick >= 0) {
            replayer.playCounting(tick, (step, cursor) -> {
                if (cursor.index() == position.step()) {
                    inTick.add(read(position, hits, Moment.Now.of(step, cursor)));
                }
            });
        }
        Moment moment = inTick.isEmpty() ? read(position, hits, Moment.Now.END) : inTick.get(0);
        return replayer.count(moment.instance()) ? at(position, hits) : moment;
    }

    /** The same without a replay, if the position is where {@link #play} has left the run. */
    Moment inPlay(RunPosition position, BitSet hits) {
        if (!position.isEnd() || replayer.lastTick() != position.tick() || position.tick() < 0) {
            return at(position, hits);
        }
        Moment moment = read(position, hits, Moment.Now.END);
        return replayer.count(moment.instance()) ? read(position, hits, Moment.Now.END) : moment;
    }

    private Moment read(RunPosition position, BitSet hits, Moment.Now now) {
        boolean loaded = position.tick() >= 0;
        RunState state = loaded ? RunState.of(replayer.simulation()) : RunState.UNLOADED;
        List<EntityPlan> entities = loaded
                ? state.entities().stream().map(RunState.Thing::plan).toList()
                : replayer.program().entities();
        List<Instance> instances =
                focus.instancesOn(loaded ? state.level() : replayer.program().level(), entities);
        Instance instance = focus.choose(instances);
        List<Moment.Watched> watched = focus.expressions().stream()
                .map(source ->
                        loaded ? watch(source, instance, now.value()) : new Moment.Watched(source, null, "not running"))
                .toList();
        Recording recording = replayer.recording();
        return new Moment(
                position,
                now,
                state,
                outline,
                instances,
                instance,
                loaded ? replayer.tally() : null,
                watched,
                recording.inputsAt(position.tick() + 1),
                recording.overview(hits));
    }

    /** In the scope of the instance in view, else the level's. */
    private Moment.Watched watch(String source, @Nullable Instance instance, Value incoming) {
        LevelRun run = replayer.simulation().run();
        Context context = new RunContext(run, null, run.variables(), incoming);
        for (Behaviour behaviour : instance == null
                ? List.<Behaviour>of()
                : run.entities().require(instance.entity()).behaviours()) {
            for (int i = 0; i < behaviour.scopes().size(); i++) {
                if (Instance.of(behaviour, i).equals(instance)) {
                    context = new RunContext(run, behaviour, behaviour.scopes().get(i), incoming);
                }
            }
        }
        try {
            return new Moment.Watched(source, Formula.ofSource(source).evaluate(context), "");
        } catch (ScriptError error) {
            return new Moment.Watched(source, null, String.valueOf(error.getMessage()));
        }
    }
}
