package dev.tickwire.sim;

import dev.tickwire.model.Value;
import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.GraphPlan;
import dev.tickwire.runtime.GraphPlan.End;
import dev.tickwire.runtime.Inlet;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Outlet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** A behaviour with its links, in the place of the engine's {@code Blueprint}. */
public final class RunningGraph {
    private final Behaviour behaviour;
    private final BiFunction<LiveNode, String, Inlet> inlets;
    private final Map<String, Outlet> inputs = new HashMap<>();

    /** @param inlets gives the way into a node's pin */
    RunningGraph(Behaviour behaviour, BiFunction<LiveNode, String, Inlet> inlets) {
        this.behaviour = behaviour;
        this.inlets = inlets;
        GraphPlan plan = behaviour.plan().graph();
        Map<End, List<Inlet>> targets = new HashMap<>();
        plan.links()
                .forEach(link -> targets.computeIfAbsent(link.from(), unused -> new ArrayList<>())
                        .add(inlet(link.to())));
        Map<End, Outlet> outlets = new HashMap<>();
        targets.forEach((end, linked) -> outlets.put(end, new LinkOutlet(behaviour, linked)));
        behaviour.connect(outlets);
        plan.inputs().forEach((name, end) -> inputs.put(name, end == null ? Outlet.UNLINKED : inlet(end)::receive));
    }

    Inlet inlet(End end) {
        return inlets.apply(behaviour.node(end), end.pin());
    }

    public Behaviour behaviour() {
        return behaviour;
    }

    /** Fires an input. An undeclared one warns; one that leads nowhere is silent. */
    public void trigger(String input, Value value) {
        behaviour.enter(input, value, inputs.getOrDefault(input, Outlet.UNLINKED));
    }
}
