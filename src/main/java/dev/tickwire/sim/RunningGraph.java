package dev.tickwire.sim;

import dev.tickwire.model.Value;
import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.Inlet;
import dev.tickwire.runtime.Outlet;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.plan.GraphPlan;
import dev.tickwire.runtime.plan.GraphPlan.Connection;
import dev.tickwire.runtime.plan.GraphPlan.End;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** A behaviour's links, with the API of the engine's {@code Blueprint}: trigger, output and dispose. */
public final class RunningGraph {

    private final Behaviour behaviour;
    private final Map<String, Inlet> inputs = new HashMap<>();
    private final Map<String, Wire> outputs = new HashMap<>();

    /** Connects the behaviour's nodes. Its outputs are traced. */
    RunningGraph(Behaviour behaviour) {
        this.behaviour = behaviour;
        GraphPlan plan = behaviour.plan().graph();
        Map<End, Wire> wires = new HashMap<>();
        for (Connection link : plan.links()) {
            wires.computeIfAbsent(link.from(), this::wireFrom).linkTo(inlet(link.to()));
        }
        plan.inputs().forEach((name, end) -> {
            if (end != null) {
                inputs.put(name, inlet(end));
            }
        });
        plan.outputs().forEach((name, end) -> {
            if (end != null) {
                Wire wire = wires.computeIfAbsent(end, this::wireFrom);
                outputs.put(name, wire);
                wire.observe(value -> behaviour.output(name, value));
            }
        });
    }

    private Wire wireFrom(End end) {
        Wire wire = new Wire(behaviour);
        behaviour.nodes().get(end.node()).connect(end.pin(), wire);
        return wire;
    }

    private Inlet inlet(End end) {
        return behaviour.nodes().get(end.node()).inlet(end.pin());
    }

    public Behaviour behaviour() {
        return behaviour;
    }

    /** Fires an input. An undeclared one warns; one that leads nowhere is silent. */
    public void trigger(String input, Value value) {
        Inlet inlet = inputs.get(input);
        behaviour.enter(input, value, inlet == null ? Outlet.UNLINKED : inlet::receive);
    }

    /**
     * Observes an output, after the links of its pin.
     *
     * @throws ScriptError if it is undeclared or comes from a missing node, as the engine throws
     */
    public void output(String name, Consumer<Value> observer) {
        Wire wire = outputs.get(name);
        if (wire == null) {
            throw new ScriptError("it is not declared, or its node is missing");
        }
        wire.observe(observer);
    }

    /** Cuts all links at once. */
    public void dispose() {
        behaviour.dispose();
    }
}
