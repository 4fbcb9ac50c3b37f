package dev.tickwire.sim.timeline;

import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.expr.Context;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.plan.EntityPlan;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.plan.ScopePlan;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is read from the live run at one position: inside a tick by observing it, or after its end. */
final class Snapshot implements Observer {
    private final Replayer replayer;
    private final Position position;
    private final Focus focus;
    String now = "";
    int linesWritten;
    RunState state = RunState.UNLOADED;
    List<Moment.Call> running = List.of();
    List<Instance> instances = List.of();
    List<Moment.Watched> watched = List.of();

    @Nullable
    Instance instance;

    @Nullable
    Tally tally;

    Snapshot(Replayer replayer, Position position, Focus focus) {
        this.replayer = replayer;
        this.position = position;
        this.focus = focus;
    }

    void readUnloaded(Program program) {
        choose(program.entities());
        watched = focus.expressions().stream()
                .map(source -> new Moment.Watched(source, null, "not running"))
                .toList();
    }

    void readEnd() {
        read(Null.NULL);
    }

    @Override
    public void see(Trace step, Cursor cursor) {
        if (cursor.index() <= position.step() && LogLine.kindOf(step) != null) {
            linesWritten++;
        }
        if (cursor.index() == position.step()) {
            now = step.words(cursor);
            running = calls(step, cursor);
            read(step.value());
        }
    }

    private void read(Value incoming) {
        state = RunState.of(replayer.simulation());
        tally = replayer.tally();
        choose(state.entities().stream().map(RunState.Thing::plan).toList());
        Context context = new Looking(place(), incoming);
        watched = focus.expressions().stream()
                .map(source -> watch(source, context))
                .toList();
    }

    private void choose(List<EntityPlan> entities) {
        instances = focus.blueprint() == null ? List.of() : Instance.allOf(focus.blueprint(), entities);
        instance = focus.choose(instances);
    }

    /** The scope of the instance in view, else the level's. */
    private Context place() {
        LevelRun run = replayer.simulation().run();
        LiveEntity entity = instance == null ? null : run.entities().find(instance.entity());
        for (Behaviour behaviour : entity == null ? List.<Behaviour>of() : entity.behaviours()) {
            List<ScopePlan> scopes = behaviour.plan().graph().scopes();
            for (int i = 0; i < scopes.size(); i++) {
                if (Instance.of(behaviour, scopes.get(i)).equals(instance)) {
                    return run.context(behaviour, behaviour.scopes().get(i));
                }
            }
        }
        return run.context(null, run.variables());
    }

    private static Moment.Watched watch(String source, Context context) {
        try {
            return new Moment.Watched(source, Formula.ofSource(source).evaluate(context), "");
        } catch (ScriptError error) {
            return new Moment.Watched(source, null, String.valueOf(error.getMessage()));
        }
    }

    private static List<Moment.Call> calls(Trace last, Cursor cursor) {
        List<Moment.Call> calls = new ArrayList<>();
        for (int level = 0; level <= cursor.depth(); level++) {
            Trace step = level < cursor.depth() ? cursor.openStep(level) : last;
            if (step instanceof Trace.NodeRun run) {
                Trace.PinFired from =
                        level > 0 && cursor.openStep(level - 1) instanceof Trace.PinFired fired ? fired : null;
                calls.add(new Moment.Call(
                        Site.of(run.node()),
                        step instanceof Trace.PinReceived pin ? pin.pin() : null,
                        from == null ? null : Site.of(from.node()),
                        from == null ? null : from.pin()));
            }
        }
        return List.copyOf(calls);
    }
}
