package dev.tickwire.sim.timeline.replay;

import dev.tickwire.model.PinRef;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.GraphPlan;
import dev.tickwire.runtime.GraphPlan.End;
import dev.tickwire.runtime.Input;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.types.Origin;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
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
    private record Counted(int node, @Nullable String pin, boolean output) {}

    private final Instance instance;
    private final int since;

    private final Map<Counted, Firing> firings = new HashMap<>();

    /** Those of the behaviour's plan, once it has fired. */
    private Map<List<String>, Map<String, GraphPlan.Member>> members = Map.of();

    Tally(Instance instance, int since) {
        this.instance = instance;
        this.since = since;
    }

    Tally copy() {
        Tally copy = new Tally(instance, since);
        copy.firings.putAll(firings);
        copy.members = members;
        return copy;
    }

    int size() {
        return firings.size();
    }

    /** Whether it covers the run from tick 0, rather than only its latest ticks. */
    public boolean isWhole() {
        return since == 0;
    }

    /** The running pin that a pin of the graph at that path is, or as a Subgraph's, stands for. */
    public @Nullable End end(List<String> path, PinRef pin, boolean output) {
        GraphPlan.Member member = members.getOrDefault(path, Map.of()).get(pin.node());
        return member == null ? null : member.end(pin.pin(), output);
    }

    public @Nullable Firing ofPin(@Nullable End pin, boolean output) {
        return pin == null ? null : firings.get(new Counted(pin.node(), pin.pin(), output));
    }

    /** How often a node was started or a Subgraph entered, with the last time that it did anything. */
    public @Nullable Firing ofNode(List<String> path, String id) {
        GraphPlan.Member member = members.getOrDefault(path, Map.of()).get(id);
        return member == null
                ? null
                : member.inputs().values().stream()
                        .flatMap(input -> Stream.ofNullable(ofPin(input, false)))
                        .reduce(Firing::plus)
                        .orElse(firings.get(new Counted(member.node(), null, false)));
    }

    @Override
    public void see(Trace step, Cursor cursor) {
        LiveNode node = step.node();
        if (node == null || !instance.isIn(node.behaviour())) {
            return;
        }
        members = node.behaviour().plan().graph().members();
        Firing once = new Firing(1, cursor.tick(), step.value());

        if (step instanceof Trace.PinFired fired) {
            firings.merge(new Counted(node.index(), fired.pin(), true), once, Firing::plus);
        } else if (step instanceof Trace.PinReceived received) {
            firings.merge(new Counted(node.index(), received.pin(), false), once, Firing::plus);
        }
        if (step instanceof Trace.NodeRun run && run.role() != Input.Role.PARAMETER) {
            // The timers and controls of a node that has a trigger only carry a run on, or end it.
            boolean starts = run.role() == Input.Role.TRIGGER
                    || node.plan().signature().defaultPin() == null
                    || node.type().origin() != Origin.TICKWIRE;
            Firing counted = starts ? once : new Firing(0, once.tick(), once.value());
            firings.merge(new Counted(node.index(), null, false), counted, Firing::plus);
        }
    }
}
