package dev.tickwire.sim;

import dev.tickwire.model.Value;
import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.GraphPlan.End;
import dev.tickwire.runtime.Inlet;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Outlet;
import java.util.HashMap;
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
        behaviour.connect(this::inlet);
        behaviour
                .plan()
                .graph()
                .inputs()
                .forEach((name, end) -> inputs.put(name, end == null ? Outlet.UNLINKED : inlet(end)::receive));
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
