package dev.tickwire.edit.refactor;

import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.Nesting;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.NodeLabel;
import dev.tickwire.runtime.Signature;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Naming;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The order of {@code nodes} is part of the program: nodes that start, tick or listen do so in that order, and so are
 * variables declared. A subgraph's nodes all stand where its Subgraph node does, which must keep the order among rivals.
 */
final class RunOrder {
    private static final Set<Hook> IN_NODE_ORDER =
            Set.of(Hook.START, Hook.TICK, Hook.TRIGGER, Hook.COLLISION, Hook.RESOURCE, Hook.LOAD, Hook.DISPOSE);

    /** What a node takes its turn for. Two turns of a kind are rivals if their names are equal, or one is empty. */
    private record Turn(String kind, String name) {}

    /** The indices of the first and last collapsed node that have some turn. */
    private record Span(int first, int last) {
        Span union(Span other) {
            return new Span(Math.min(first, other.first), Math.max(last, other.last));
        }
    }

    private final Graph graph;
    private final Map<String, Set<Turn>> byBlueprint = new HashMap<>();
    private final Map<Turn, Span> byTurn = new HashMap<>();
    private final Map<String, Span> byKind = new HashMap<>();

    private RunOrder(Graph graph) {
        this.graph = graph;
    }

    /**
     * The index in {@code nodes} before which the Subgraph node for these nodes must stand.
     *
     * @throws EditRefused if a node that stays outside runs between them
     */
    static int slot(Graph graph, Set<Item> collapsed) {
        RunOrder order = new RunOrder(graph);
        List<GraphNode> nodes = graph.blueprint().nodes();
        Map<Boolean, List<Integer>> inside = IntStream.range(0, nodes.size())
                .boxed()
                .collect(Collectors.partitioningBy(
                        index -> collapsed.contains(Item.node(nodes.get(index).id()))));
        List<Integer> going = inside.getOrDefault(true, List.of());
        going.forEach(index -> order.note(nodes.get(index), index));
        int lastBefore = -1;
        int firstAfter = nodes.size();
        for (int index : inside.getOrDefault(false, List.of())) {
            Span rivals = order.rivalsOf(nodes.get(index));
            if (rivals != null && rivals.first() < index) {
                firstAfter = Math.min(firstAfter, index);
            }
            if (rivals != null && rivals.last() > index) {
                lastBefore = index;
            }
        }
        if (lastBefore >= firstAfter) {
            GraphNode between = nodes.get(firstAfter);
            throw new EditRefused(
                    "Nodes that start, tick, listen or declare variables do so in the order they were added, and "
                            + NodeLabel.of(between, graph.signature(between))
                            + " would lose its turn among the selected ones. Select it too, or leave those out.");
        }
        return Math.max(lastBefore + 1, Math.min(going.get(0), firstAfter));
    }

    private void note(GraphNode node, int index) {
        for (Turn turn : turns(node)) {
            byTurn.merge(turn, new Span(index, index), Span::union);
            byKind.merge(turn.kind(), new Span(index, index), Span::union);
        }
    }

    private @Nullable Span rivalsOf(GraphNode node) {
        return turns(node).stream()
                .flatMap(turn -> turn.name().isEmpty()
                        ? Stream.of(byKind.get(turn.kind()))
                        : Stream.of(byTurn.get(turn), byTurn.get(new Turn(turn.kind(), ""))))
                .filter(Objects::nonNull)
                .reduce(Span::union)
                .orElse(null);
    }

    /** A blueprint's own variables are declared before those of any subgraph, so only nested Variables nodes count. */
    private Set<Turn> turns(GraphNode node) {
        String nested = StructureNodes.nestedBlueprint(node);
        if (nested == null) {
            return hooks(node);
        }
        Set<Turn> turns = new HashSet<>(byBlueprint.computeIfAbsent(nested, unused -> nestedTurns(node)));
        turns.addAll(declarations(node));
        return turns;
    }

    private Set<Turn> nestedTurns(GraphNode subgraph) {
        return Nesting.nodesWithin(subgraph, graph.document().content())
                .flatMap(node -> Stream.concat(hooks(node).stream(), declarations(node).stream()))
                .collect(Collectors.toSet());
    }

    /** A first value that is an expression may read any other variable. */
    private static List<Turn> declarations(GraphNode node) {
        List<Turn> turns = new ArrayList<>();
        for (Obj variables :
                List.of(StructureNodes.declaredVariables(node), StructureNodes.overriddenVariables(node))) {
            variables.forEach(
                    (name, initial) -> turns.add(new Turn("variable", Formula.isLiteral(initial) ? name : "")));
        }
        return turns;
    }

    private Set<Turn> hooks(GraphNode node) {
        Signature signature = graph.catalog().nodeType(node.type()).signature(node.settings());
        Set<Turn> turns = new HashSet<>();
        for (Hook hook : signature.hooks().keySet()) {
            if (IN_NODE_ORDER.contains(hook)) {
                turns.add(new Turn(hook.name(), ""));
            } else if (hook == Hook.HEARD) {
                turns.add(new Turn(hook.name(), heardName(node, signature)));
            }
        }
        return turns;
    }

    /** In lower case, as the names of keys are matched without regard to it. */
    private static String heardName(GraphNode node, Signature signature) {
        return signature.settings().stream()
                .filter(setting -> setting.naming() != null
                        && (setting.naming().use() == Naming.Use.HEARS
                                || setting.naming().subject() == Naming.Subject.VARIABLE))
                .map(setting -> node.settings().get(setting.name()).asText("").toLowerCase(Locale.ROOT))
                .findFirst()
                .orElse("");
    }
}
