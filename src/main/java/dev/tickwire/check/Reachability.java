package dev.tickwire.check;

import dev.tickwire.model.Bool;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Nodes that nothing can ever run. One behind a dangling link is left to that problem. */
final class Reachability {
    private Reachability() {}

    static void run(Wiring wiring, List<Problem> found) {
        if (wiring.name == null) {
            return;
        }
        List<Node> roots = new ArrayList<>(wiring.cutOff);
        wiring.nodes.values().stream().filter(Reachability::runsByItself).forEach(roots::add);
        wiring.entries.values().stream().filter(Reachability::starts).forEach(pin -> roots.add(pin.node));
        Set<Node> reached = Components.reached(roots, Reachability::startedBy);
        for (Node node : wiring.nodes.values()) {
            if (!reached.contains(node)) {
                found.add(node.site.problem(
                        Code.UNREACHABLE_NODE, node + " never runs: " + cause(node) + ".", node.deletion()));
            }
        }
    }

    private static List<Node> startedBy(Node node) {
        List<Node> started = new ArrayList<>();
        for (Pin output : node.outputs) {
            output.next().stream().filter(Reachability::starts).forEach(pin -> started.add(pin.node));
        }
        return started;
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
            return node.nested.nodes.values().stream()
                    .anyMatch(inner -> inner.isSubgraph()
                            || (runsByItself(inner)
                                    && !inner.signature.outputs().isEmpty())
                            || StructureNodes.declaresForEntity(inner.json));
        }
        return node.signature.defaultPin() == null && node.constant("active") != Bool.FALSE;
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
