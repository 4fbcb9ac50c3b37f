package dev.tickwire.sim;

import dev.tickwire.model.Value;
import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.GraphPlan;
import dev.tickwire.runtime.GraphPlan.End;
import dev.tickwire.runtime.Inlet;
import dev.tickwire.runtime.Outlet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A behaviour with its links, in the place of the engine's {@code Blueprint}. */
public final class RunningGraph {
    private final Behaviour behaviour;
    private final Map<String, Outlet> inputs = new HashMap<>();

    RunningGraph(Behaviour behaviour) {
        this.behaviour = behaviour;
        GraphPlan plan = behaviour.plan().graph();
        Map<End, List<Inlet>> targets = new HashMap<>();
        plan.links()
                .forEach(link -> targets.computeIfAbsent(link.from(), unused -> new ArrayList<>())
                        .add(inlet(link.to())));
        Map<End, Outlet> outlets = new HashMap<>();
        targets.forEach((end, inlets) -> outlets.put(end, new LinkOutlet(behaviour, inlets)));
        behaviour.connect(outlets);
        plan.inputs().forEach((name, end) -> inputs.put(name, end == null ? Outlet.UNLINKED : inlet(end)::receive));
    }

    private Inlet inlet(End end) {
        return behaviour.node(end).inlet(end.pin());
    }

    public Behaviour behaviour() {
        return behaviour;
    }

    /** Fires an input. An undeclared one warns; one that leads nowhere is silent. */
    public void trigger(String input, Value value) {
        behaviour.enter(input, value, inputs.getOrDefault(input, Outlet.UNLINKED));
    }
}
