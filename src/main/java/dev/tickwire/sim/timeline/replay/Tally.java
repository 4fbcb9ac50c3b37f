package dev.tickwire.sim.timeline.replay;

import dev.tickwire.model.PinRef;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.types.Input;
import dev.tickwire.runtime.types.Origin;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How often each node and pin of one behaviour has fired, and with what last. One that has been handed out does not change. */
public final class Tally implements Observer {

    /** The firings of a pin or node: how many, and the tick and value of the last. */
    public record Firing(int count, int tick, Value value) {
        public Firing plus(Firing other) {
            Firing later = other.tick >= tick ? other : this;
            return new Firing(count + other.count, later.tick, later.value);
        }
    }

    /** @param pin null for the node itself */
    private record Counted(
            List<String> path, String node, @Nullable String pin, boolean output) {}

    private final Instance instance;
    private final int since;

    private final Map<Counted, Firing> firings = new HashMap<>();

    Tally(Instance instance, int since) {
        this.instance = instance;
        this.since = since;
    }

    Tally copy() {
        Tally copy = new Tally(instance, since);
        copy.firings.putAll(firings);
        return copy;
    }

    int size() {
        return firings.size();
    }

    /** Whether it covers the run from tick 0, rather than only its latest ticks. */
    public boolean isWhole() {
        return since == 0;
    }

    /** @param path the ids of the Subgraph nodes around the node */
    public @Nullable Firing ofPin(List<String> path, PinRef pin, boolean output) {
        return firings.get(new Counted(path, pin.node(), pin.pin(), output));
    }

    /** How often a node was started, with the last time that it did anything. A value for a parameter pin is no run. */
    public @Nullable Firing ofNode(List<String> path, String id) {
        return firings.get(new Counted(path, id, null, false));
    }

    @Override
    public void see(Trace step, Cursor cursor) {
        LiveNode node = step.node();
        if (node == null || !instance.isIn(node.behaviour())) {
            return;
        }
        Firing once = new Firing(1, cursor.tick(), step.value());
        Input.Role role = Input.Role.CONTROL;
        if (step instanceof Trace.PinFired fired) {
            add(node, fired.pin(), true, once);
        } else if (step instanceof Trace.PinReceived received) {
            add(node, received.pin(), false, once);
            Input input = node.plan().signature().input(received.pin());
            role = input == null ? role : input.role();
        }
        if (step instanceof Trace.NodeRun && role != Input.Role.PARAMETER) {
            // The timers and controls of a node that has a trigger only carry a run on, or end it.
            boolean starts = role == Input.Role.TRIGGER
                    || node.plan().signature().defaultPin() == null
                    || node.type().origin() != Origin.TICKWIRE;
            add(node, null, false, starts ? once : new Firing(0, once.tick(), once.value()));
        }
    }

    private void add(LiveNode node, @Nullable String pin, boolean output, Firing firing) {
        List<String> path = node.scopePlan().path();
        firings.merge(new Counted(path, node.plan().source().id(), pin, output), firing, Firing::plus);
    }
}
