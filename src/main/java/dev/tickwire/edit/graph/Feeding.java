package dev.tickwire.edit.graph;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.tickwire.edit.Digraphs;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Port;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.runtime.Input;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.expr.Expression;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Output;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Gets a value to a parameter. The engine pulls nothing, so a node that is only linked to a parameter never runs. These
 * edits write an expression instead, or have whatever triggers the parameter's node run the feeding node first.
 */
public final class Feeding {
    private Feeding() {}

    /** The expression that would stand for a new node at a parameter; null if there is none, or the pin takes none. */
    public static @Nullable String expressionFor(Graph graph, String typeName, Obj settings, Port parameter) {
        Setting fed = graph.parameter(parameter);
        NodeType type = graph.catalog().nodeType(typeName);
        if (fed == null || fed.fixed() || type.base().defaultPin() == null) {
            return null;
        }
        Setting read = type.base().naming(Naming.Subject.VARIABLE, Naming.Use.READS);
        if (read != null && settings.size() == 1 && settings.get(read.name()) instanceof Str name) {
            return reading(name.value());
        }
        if (!settings.isEmpty()) {
            return null;
        }

        if (type.does(Trait.GIVES_PROPERTY)) {
            return "self." + type.settingFor(Trait.GIVES_PROPERTY);
        }
        return type.does(Trait.GIVES_OWNER) ? "self" : null;
    }

    /** The expression that reads a variable. */
    static String reading(String variable) {
        return new Expression.Mention(Expression.Kind.VARIABLE, variable, 0, 0).spelledAs(variable);
    }

    /** Sets a parameter to an expression, and breaks its links, whose values would be used instead. */
    static Edit express(Graph graph, Port parameter, String expression) {
        return LinkEdits.disconnect(graph, graph.links(parameter, Side.IN))
                .then(SettingEdits.set(
                        graph, parameter.item().id(), parameter.pin(), Obj.of(Formula.KEY, new Str(expression))));
    }

    /**
     * Adds a link. Nodes that only make values for the parameters of its target then run ahead of that. One that nothing
     * triggers, linked to the trigger of another such as Add, is spliced in before it.
     */
    public static Edit connect(Graph graph, GraphLink link) {
        return document -> {
            Graph now = graph.in(document);
            boolean operand = makesValue(now, link.target()) && link.to().equals(mainTrigger(now, link.target()));
            Port start = operand ? startOf(now, link.source(), link.target(), Set.of()) : null;
            Edit ahead = start == null
                    ? same -> same
                    : movingTriggers(now, link.to(), start).then(runningFeeders(now, start.item()));
            return ahead.then(LinkEdits.connect(now, link))
                    .then(runningFeeders(now, link.target()))
                    .apply(document);
        };
    }

    /**
     * The same for a link from a node that was just added. If its output may fire later or not at all, as a Tween's does, and
     * goes to a parameter, it takes over the triggers of the parameter's node, and triggers that in turn.
     */
    static Edit connectNew(Graph graph, GraphLink feed) {
        Port own = mainTrigger(graph, feed.source());
        Port fed = mainTrigger(graph, feed.target());
        if (own == null || fed == null || graph.parameter(feed.to()) == null || makesValue(graph, feed.source())) {
            return connect(graph, feed);
        }
        return LinkEdits.connect(graph, feed)
                .then(movingTriggers(graph, fed, own))
                .then(connect(graph, new GraphLink(feed.from(), fed)));
    }

    private static Edit movingTriggers(Graph graph, Port from, Port to) {
        return graph.edit(
                draft -> draft.rewire(link -> link.to().equals(from) ? new GraphLink(link.from(), to) : link));
    }

    private static Edit runningFeeders(Graph graph, Item node) {
        return document -> {
            Graph now = graph.in(document);
            for (GraphLink feed : now.links(node, Side.IN)) {
                Port start = now.parameter(feed.to()) == null
                        ? null
                        : startOf(now, feed.source(), node, causesOf(now, node));
                if (start != null) {
                    now = runAhead(now, start, node);
                }
            }
            return now.document();
        };
    }

    /**
     * The trigger at the start of the value-making nodes that end in {@code feeder}; null if they do more than make
     * values, or if anything but {@code causes} triggers them.
     */
    private static @Nullable Port startOf(Graph graph, Item feeder, Item fed, Set<Port> causes) {
        Set<Item> seen = new HashSet<>();
        Item start = feeder;
        while (!causes.containsAll(causesOf(graph, start))) {
            List<GraphLink> triggers = triggers(graph, start, Side.IN);
            if (triggers.size() > 1 || !makesValue(graph, start) || !seen.add(start)) {
                return null;
            }
            start = triggers.get(0).source();
        }
        Set<Item> run = Digraphs.reached(
                List.of(start),
                item -> triggers(graph, item, Side.OUT).stream()
                        .map(GraphLink::target)
                        .toList());
        boolean apart =
                !run.contains(fed) && causesOf(graph, fed).stream().noneMatch(cause -> run.contains(cause.item()));
        return apart && run.stream().allMatch(item -> makesValue(graph, item)) ? mainTrigger(graph, start) : null;
    }

    /** Links each output that triggers {@code fed} to {@code start} as well, just before it in firing order. */
    private static Graph runAhead(Graph graph, Port start, Item fed) {
        Graph now = graph;
        for (Port cause : causesOf(graph, fed)) {
            GraphLink wanted = new GraphLink(cause, start);
            if (WiringRule.refusal(now, wanted) == null) {
                now = now.in(LinkEdits.connect(now, wanted).apply(now.document()));
                // From an input of the blueprint, both links now leave a Relay.
                GraphLink added = Lists.reverse(now.links(start, Side.IN)).get(0);
                int rank = Iterables.indexOf(
                        now.links(added.from(), Side.OUT), link -> link.target().equals(fed));
                now = now.in(LinkEdits.reorder(now, added, rank)
                        .then(runningFeeders(now, start.item()))
                        .apply(now.document()));
            }
        }
        return now;
    }

    /** Whether a node answers each trigger at once, and with a value of its own. */
    private static boolean makesValue(Graph graph, Item item) {
        GraphNode node = graph.node(item);
        if (node == null || mainTrigger(graph, item) == null) {
            return false;
        }
        List<Output> outputs = graph.signature(node).outputs();
        return (outputs.size() == 1 || graph.catalog().nodeType(node.type()).does(Trait.FIRES_ALL))
                && outputs.stream().anyMatch(output -> !output.passes() && !output.later());
    }

    private static @Nullable Port mainTrigger(Graph graph, Item item) {
        GraphNode node = graph.node(item);
        Input pin = node == null ? null : graph.signature(node).defaultPin();
        return pin == null ? null : new Port(item, pin.name());
    }

    private static Set<Port> causesOf(Graph graph, Item node) {
        return triggers(graph, node, Side.IN).stream()
                .map(GraphLink::from)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** The links on one side of an item that end in a trigger. */
    private static List<GraphLink> triggers(Graph graph, Item item, Side side) {
        return graph.links(item, side).stream()
                .filter(link -> graph.pin(link.to(), Side.IN).isTrigger())
                .toList();
    }
}
