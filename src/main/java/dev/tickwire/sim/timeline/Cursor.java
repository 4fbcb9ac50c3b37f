package dev.tickwire.sim.timeline;

import dev.tickwire.model.Value;
import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Scope;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.sim.Simulation;
import dev.tickwire.sim.Step;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows one tick for its observers: it numbers the steps, and keeps those that are open and no others. */
final class Cursor implements Tracer, Trace.Wording {
    private final Simulation simulation;
    private final List<Step> inputs;
    private final int tick;
    private final Observer[] observers;
    private final boolean detailed;
    private Trace[] open = new Trace[8];
    private int[] openedAt = new int[8];
    private int depth;
    private int index = -1;
    private int round;
    private int inputsBegun;

    Cursor(Simulation simulation, List<Step> inputs, List<Observer> observers) {
        this.inputs = inputs;
        this.simulation = simulation;
        this.tick = simulation.lastTick() + 1;
        this.observers = observers.toArray(new Observer[0]);
        boolean needed = false;
        for (Observer observer : observers) {
            needed |= observer.needsDetail();
        }
        this.detailed = needed;
    }

    @Override
    public boolean wantsDetail() {
        return detailed;
    }

    @Override
    public void note(Trace step) {
        index++;
        inputsBegun += depth == 0 && step instanceof Trace.Stimulus ? 1 : 0;
        for (Observer observer : observers) {
            observer.see(step, this);
        }
        if (step instanceof Trace.Delivery delivery) {
            round = delivery.round();
        } else if (step instanceof Trace.Restarted) {
            round = 0;
        }
    }

    @Override
    public void open(Trace step) {
        note(step);
        if (depth == open.length) {
            open = Arrays.copyOf(open, 2 * depth);
            openedAt = Arrays.copyOf(openedAt, 2 * depth);
        }
        open[depth] = step;
        openedAt[depth++] = index;
    }

    @Override
    public void close() {
        Trace step = open[--depth];
        for (Observer observer : observers) {
            observer.closed(step, this);
        }
    }

    Simulation simulation() {
        return simulation;
    }

    int tick() {
        return tick;
    }

    int index() {
        return index;
    }

    Position position() {
        return new Position(tick, index);
    }

    /** The round of the last delivery before this step; 0 before the flush. */
    int round() {
        return round;
    }

    /** The input of the {@link Trace.Stimulus} that is reached or open. */
    Step currentInput() {
        return inputs.get(inputsBegun - 1);
    }

    int depth() {
        return depth;
    }

    /** An open step; 0 is the outermost. */
    Trace openStep(int level) {
        return open[level];
    }

    Position openedAt(int level) {
        return new Position(tick, openedAt[level]);
    }

    /** The innermost node that is running or firing an output. */
    @Nullable
    LiveNode caller() {
        for (int level = depth - 1; level >= 0; level--) {
            LiveNode node = open[level].node();
            if (node != null) {
                return node;
            }
        }
        return null;
    }

    @Override
    public String of(Value value) {
        return Words.of(value);
    }

    @Override
    public String of(LiveNode node) {
        return Site.of(node).label();
    }

    /** A behaviour's scope has the ids of Subgraph nodes in its own, so it is named as its instance where that is at hand. */
    @Override
    public String ownerOf(Scope scope) {
        LiveNode setter = caller();
        int at = setter == null ? -1 : setter.behaviour().scopes().indexOf(scope);
        if (setter == null || at < 0) {
            return scope.id();
        }
        Behaviour behaviour = setter.behaviour();
        return Instance.of(behaviour, behaviour.plan().graph().scopes().get(at)).label();
    }

    @Override
    public String input() {
        return Words.ofInput(currentInput());
    }
}
