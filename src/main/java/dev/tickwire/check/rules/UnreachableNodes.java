package dev.tickwire.check.rules;

import static dev.tickwire.text.Spelling.quote;

import dev.tickwire.check.Code;
import dev.tickwire.check.analysis.BuiltGraph;
import dev.tickwire.check.analysis.BuiltNode;
import dev.tickwire.check.analysis.BuiltPin;
import dev.tickwire.edit.Digraphs;
import dev.tickwire.model.Bool;
import dev.tickwire.runtime.Input;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Nodes that nothing can ever run. One behind a dangling link is left to that problem. */
final class UnreachableNodes {

    private UnreachableNodes() {}

    static void check(BuiltGraph graph) {
        if (graph.name == null) {
            return;
        }
        List<BuiltNode> roots = new ArrayList<>();
        graph.nodes().stream().filter(UnreachableNodes::runsByItself).forEach(roots::add);
        graph.entries.values().stream().filter(UnreachableNodes::starts).forEach(pin -> roots.add(pin.node));
        graph.json.links().stream()
                .filter(link -> graph.node(link.from().node()) == null)
                .flatMap(link -> Stream.ofNullable(graph.node(link.to().node())))
                .forEach(roots::add);
        Set<BuiltNode> reached = Digraphs.reached(roots, UnreachableNodes::startedBy);
        for (BuiltNode node : graph.nodes()) {
            if (!reached.contains(node)) {
                String message = node + " never runs: " + cause(node) + ".";
                node.location().report(Code.UNREACHABLE_NODE, message, node.deletion());
            }
        }
    }

    private static List<BuiltNode> startedBy(BuiltNode node) {
        return node.outputs.values().stream()
                .flatMap(output -> output.next().stream())
                .filter(UnreachableNodes::starts)
                .map(pin -> pin.node)
                .toList();
    }

    /** A pin that the node does not have counts, as it is a problem of its own. */
    private static boolean starts(BuiltPin pin) {
        return pin.input == null
                || pin.isTrigger()
                || (pin.name.equals("on") && pin.node.signature.defaultPin() == null);
    }

    /** A Subgraph may hold listeners, and the game's nodes may do anything. */
    private static boolean runsByItself(BuiltNode node) {
        if (node.hasAnyPins()
                || node.type.does(Trait.KEEPS_STATE)
                || (node.isGames() && !node.signature.outputs().isEmpty())) {
            return true;
        }
        if (node.nested != null) {
            return node.nested.nodes().stream()
                    .anyMatch(inner -> inner.nestedName != null
                            || (runsByItself(inner)
                                    && !inner.signature.outputs().isEmpty())
                            || StructureNodes.declaresForEntity(inner.json));
        }
        return node.signature.defaultPin() == null && node.constant(Trait.STARTS_ACTIVE) != Bool.FALSE;
    }

    private static String cause(BuiltNode node) {
        if (node.inputs.values().stream().anyMatch(UnreachableNodes::starts)) {
            return "only nodes that never run lead to it";
        }
        Input trigger = node.signature.defaultPin();
        if (trigger != null) {
            return "nothing is linked to its " + quote(trigger.name()) + " pin";
        }
        return node.nestedName != null
                ? "its blueprint has no inputs and no event nodes"
                : "it is not active, and nothing is linked to its \"on\" pin";
    }
}
