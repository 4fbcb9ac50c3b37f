package dev.tickwire.check;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A wiring with what its inputs are given: what each pin carries, and the order in which the pins fire. */
final class Flow {
    final Wiring wiring;

    /** What the bindings and Subgraph nodes that use the graph give each input. Any other input may get anything. */
    final Map<String, Carried> given;

    private final Carried[] carried;
    private final Deque<Pin> changed = new ArrayDeque<>();
    private @Nullable List<Visit> visits;

    Flow(Wiring wiring, Map<String, Carried> given) {
        this.wiring = wiring;
        this.given = given;
        carried = new Carried[wiring.pins.size()];
        Arrays.fill(carried, Carried.NONE);
        wiring.entries.forEach((name, pin) -> add(pin, atEntry(name)));
        for (Pin pin : wiring.pins) {
            if (!pin.isInput && !passes(pin)) {
                add(pin, Carried.by(pin.node, pin.output));
            }
        }
        while (!changed.isEmpty()) {
            Pin pin = changed.remove();
            if (!pin.isInput) {
                for (Pin.Arc arc : pin.arcs) {
                    add(arc.to(), at(pin));
                }
            } else if (pin.isTrigger() && !pin.node.isSubgraph()) {
                for (Pin output : pin.node.outputs) {
                    add(output, passes(output) ? at(pin) : Carried.NONE);
                }
            }
        }
    }

    Carried at(Pin pin) {
        return carried[pin.number];
    }

    Carried atEntry(String name) {
        return given.getOrDefault(name, Carried.ANY);
    }

    /** What reaches each wired input of the Subgraph nodes. */
    Map<Pin, Carried> handedOn() {
        return wiring.subgraphs.stream()
                .filter(node -> node.nested != null)
                .flatMap(node -> node.inputs.stream())
                .collect(Collectors.toMap(pin -> pin, this::at));
    }

    List<Visit> visits() {
        if (visits == null) {
            visits = FiringOrder.of(wiring);
        }
        return visits;
    }

    private static boolean passes(Pin pin) {
        return pin.output != null && pin.output.passes();
    }

    private void add(Pin pin, Carried more) {
        Carried all = at(pin).or(more);
        if (all.bits() != at(pin).bits()) {
            carried[pin.number] = all;
            changed.add(pin);
        }
    }
}
