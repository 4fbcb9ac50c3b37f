package dev.tickwire.check;

import dev.tickwire.model.Bool;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Input;
import dev.tickwire.text.Spelling;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Nodes that nothing can ever run. One behind a dangling link is left to that problem. */
final class Reachability {
    private Reachability() {}

    static void run(Wiring wiring, List<Problem> found) {
        if (wiring.name == null) {
            return;
        }
        boolean[] reached = reached(wiring);
        for (Node node : wiring.nodes) {
            if (!reached[node.index]) {
                found.add(node.site()
                        .problem(Code.UNREACHABLE_NODE, node + " never runs: " + cause(node) + ".", node.deletion()));
            }
        }
    }

    /** By the index of each node. */
    private static boolean[] reached(Wiring wiring) {
        Deque<Node> waiting = new ArrayDeque<>(wiring.cutOff);
        wiring.nodes.stream().filter(Reachability::runsByItself).forEach(waiting::add);
        wiring.entries.values().stream().filter(Reachability::starts).forEach(pin -> waiting.add(pin.node));
        boolean[] reached = new boolean[wiring.reading.nodes.size()];
        while (!waiting.isEmpty()) {
            Node node = waiting.removeLast();
            if (!reached[node.index]) {
                reached[node.index] = true;
                addStartedBy(node, waiting);
            }
        }
        return reached;
    }

    private static void addStartedBy(Node node, Deque<Node> started) {
        for (Pin output : node.outputs) {
            for (Pin.Arc arc : output.arcs) {
                if (starts(arc.to())) {
                    started.add(arc.to().node);
                }
            }
        }
    }

    /** A pin that the node does not have counts, as it is a problem of its own. */
    private static boolean starts(Pin pin) {
        return pin.input == null
                || pin.isTrigger()
                || (pin.name.equals("on") && pin.node.signature.defaultPin() == null);
    }

    /** A Subgraph may hold listeners, and the game's nodes may do anything. */
    private static boolean runsByItself(Node node) {
        if (node.hasAnyPins() || (node.isGames() && !node.signature.outputs().isEmpty())) {
            return true;
        }
        if (node.nested != null) {
            return node.nested.nodes.stream()
                    .anyMatch(inner -> inner.isSubgraph()
                            || (runsByItself(inner)
                                    && !inner.signature.outputs().isEmpty())
                            || StructureNodes.declaresForEntity(inner.json()));
        }
        return node.signature.defaultPin() == null && node.constant(Steering.ACTIVE) != Bool.FALSE;
    }

    private static String cause(Node node) {
        if (node.inputs.stream().anyMatch(Reachability::starts)) {
            return "only nodes that never run lead to it";
        }
        Input trigger = node.signature.defaultPin();
        if (trigger != null) {
            return "nothing is linked to its " + Spelling.quote(trigger.name()) + " pin";
        }
        return node.isSubgraph()
                ? "its blueprint has no inputs and no event nodes"
                : "it is not active, and nothing is linked to its \"on\" pin";
    }
}
