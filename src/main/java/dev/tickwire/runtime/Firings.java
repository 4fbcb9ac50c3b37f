package dev.tickwire.runtime;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.Hook;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The one way into a node. It traces each firing, turns faults into script errors, and cuts off runaways. */
public final class Firings {

    public static final int DEEPEST = 256;
    public static final int MOST_PER_TICK = 1_000_000;
    private static final int MOST_NODES_NAMED = 8;

    private final LevelRun run;
    private final Set<LiveNode> culprits = new LinkedHashSet<>();
    private Tracer tracer = Tracer.NONE;
    private boolean detailed;
    /** The values that Remember nodes have set for the firing under way. */
    private Obj locals = Obj.EMPTY;

    private int depth;
    private int openEntries;
    private int fired;
    private int looped;
    private int entered;
    private int dispatched;

    /** While set, nothing fires: the stack unwinds, and the nodes on it are collected for the one error. */
    private boolean halted;

    private boolean tickEnded;
    boolean runEnded;
    private @Nullable String unreported;

    Firings(LevelRun run) {
        this.run = run;
    }

    /** Starts the counts and limits of a tick afresh. */
    public void beginTick(int tick, Tracer watcher) {
        tracer = watcher;
        detailed = watcher.wantsDetail();
        depth = 0;
        openEntries = 0;
        fired = 0;
        looped = 0;
        entered = 0;
        dispatched = 0;
        halted = runEnded;
        tickEnded = runEnded;
        unreported = null;
        locals = Obj.EMPTY;
        culprits.clear();
        watcher.beginTick(tick);
    }

    public Tracer tracer() {
        return tracer;
    }

    /** Whether {@link Trace.Detail} steps are wanted in this tick. */
    public boolean isDetailed() {
        return detailed;
    }

    /** How many input pins have fired in this tick. */
    public int count() {
        return fired;
    }

    /** How many hooks, bindings and inputs have started a firing in this tick. */
    public int entries() {
        return entered;
    }

    /** How many tree events, global events and keys there have been in this tick. */
    public int dispatches() {
        return dispatched;
    }

    /** Whether a runaway is being cut off, so that nothing fires. */
    public boolean isHalted() {
        return halted;
    }

    void fire(Inlet inlet, Value value) {
        if (halted || depth >= DEEPEST || fired >= MOST_PER_TICK) {
            refuse(inlet.node);
            return;
        }
        fired++;
        depth++;
        if (detailed) {
            tracer.open(new Trace.PinReceived(inlet.node, inlet.pin, inlet.role, value));
        }
        attempt(inlet.node, inlet.handler, value);
        if (detailed) {
            tracer.close();
        }
        depth--;
        if (halted) {
            unwind(inlet.node);
        }
    }

    private void refuse(LiveNode node) {
        if (halted) {
            return;
        }
        if (depth >= DEEPEST) {
            halted = true;
            unreported = "more than " + DEEPEST + " nested firings";
        } else {
            endTick("more than " + MOST_PER_TICK + " firings in one tick");
        }
        unwind(node);
    }

    void attempt(LiveNode node, Handler handler, Value value) {
        try {
            handler.run(node, value);
        } catch (ScriptError error) {
            fail(node, String.valueOf(error.getMessage()));
        }
    }

    void fail(LiveNode node, String problem) {
        tracer.note(new Trace.Failed(node + ": " + problem, List.of(node)));
    }

    void call(LiveNode node, Hook hook, Value value) {
        call(node, hook, value, Obj.EMPTY);
    }

    /** Runs one of a node's hooks, as a firing of its own that starts with {@code startLocals}. */
    void call(LiveNode node, Hook hook, Value value, Obj startLocals) {
        Handler handler = node.plan().signature().hooks().get(hook);
        if (handler != null) {
            int nesting = nestingOfEntry();
            depth += nesting;
            enter(
                    detailed ? new Trace.HookCalled(node, hook, value) : null,
                    node,
                    startLocals,
                    () -> attempt(node, handler, value));
            depth -= nesting;
        }
    }

    /** Runs what an engine binding, a node of the game's or the user sets off, as a firing of its own. */
    public void enter(Trace.Detail step, Runnable firing) {
        int nesting = step instanceof Trace.Entered ? nestingOfEntry() : 0;
        depth += nesting;
        enter(detailed ? step : null, null, Obj.EMPTY, firing);
        depth -= nesting;
    }

    /** A listener or binding that runs inside a firing nests like one, as it takes as much of the stack. */
    private int nestingOfEntry() {
        return depth > 0 ? 1 : 0;
    }

    private void enter(@Nullable Trace step, @Nullable LiveNode source, Obj startLocals, Runnable firing) {
        if (halted) {
            return;
        }
        Obj outer = locals;
        locals = startLocals;
        openEntries++;
        entered++;
        if (step != null) {
            tracer.open(step);
        }
        firing.run();
        openEntries--;
        locals = outer;
        if (halted) {
            unwind(source);
        }
        if (step != null) {
            tracer.close();
        }
    }

    /** Runs {@code body} inside a step that only explains it. */
    public void within(Trace.Detail step, Runnable body) {
        if (step instanceof Trace.Dispatched event && !event.topic().isVariable()) {
            dispatched++;
        }
        if (detailed) {
            tracer.open(step);
        }
        body.run();
        if (detailed) {
            tracer.close();
        }
    }

    void detail(Trace.Detail step) {
        if (detailed) {
            tracer.note(step);
        }
    }

    Obj locals() {
        return locals;
    }

    void withLocals(Obj inner, Runnable body) {
        Obj outer = locals;
        locals = inner;
        body.run();
        locals = outer;
    }

    /** Counts one turn of a loop, so that even one with nothing linked to it ends. */
    boolean mayLoop() {
        if (!halted && ++looped > MOST_PER_TICK) {
            endTick("more than " + MOST_PER_TICK + " turns of loops in one tick");
        }
        return !halted;
    }

    /** Cuts off the rest of the tick. */
    public void endTick(String reason) {
        halted = true;
        tickEnded = true;
        unreported = reason;
        unwind(null);
    }

    /** Ends the run for good with one error, because it has outgrown a limit: nothing fires or moves any more. */
    void endRun(String reason, List<LiveNode> nodes) {
        if (!runEnded) {
            runEnded = true;
            tickEnded = true;
            halted = true;
            tracer.note(new Trace.Failed("run stopped: " + reason, nodes));
        }
    }

    public boolean hasRunEnded() {
        return runEnded;
    }

    private void unwind(@Nullable LiveNode node) {
        if (unreported == null) {
            return;
        }
        if (node != null) {
            culprits.add(node);
        }
        if (depth > 0 || openEntries > 0) {
            return;
        }
        List<LiveNode> nodes = new ArrayList<>(culprits);
        Collections.reverse(nodes);
        List<String> names = new ArrayList<>();
        nodes.forEach(culprit -> names.add(culprit.toString()));
        String through = nodes.isEmpty() ? "" : ", through " + Phrases.list(names, MOST_NODES_NAMED);
        tracer.note(new Trace.Failed("runaway stopped: " + unreported + through, nodes));
        if (tickEnded) {
            // A Delay that feeds itself twice would otherwise run away again in every later tick.
            nodes.forEach(run.timers()::cancel);
        }
        culprits.clear();
        unreported = null;
        halted = tickEnded;
    }
}
