package dev.tickwire.ui.debug;

import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Port;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.PinRef;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.sim.timeline.replay.Instance;
import dev.tickwire.sim.timeline.replay.NodeSite;
import dev.tickwire.sim.timeline.replay.Tally.Firing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the run has done in the instance on the canvas, up to the moment on show. A run has no Subgraph nodes, so their pins
 * are followed to the pins inside that they stand for.
 */
public final class Activity {

    static final Activity NONE = new Activity(Moment.NONE, Level.EMPTY);

    /** A pin of a running node, with the ids of the Subgraph nodes around it. */
    private record InnerPin(List<String> path, PinRef ref) {
        boolean is(@Nullable NodeSite site, @Nullable String pin) {
            return site != null
                    && site.node().equals(ref.node())
                    && ref.pin().equals(pin)
                    && site.instance().path().equals(path);
        }
    }

    private final Moment moment;
    private final @Nullable Instance shown;
    private final Content content;
    private final Map<String, Map<String, GraphNode>> nodesByBlueprint = new HashMap<>();

    Activity(Moment moment, Content content) {
        this.moment = moment;
        this.shown = moment.instance();
        this.content = content;
    }

    /** Whether it is about that blueprint. For a moment after another is opened, it is not. */
    public boolean isOf(String blueprint) {
        return moment.hasStarted() && shown != null && blueprint.equals(shown.blueprint());
    }

    /** The id of the node that is running: the innermost of this graph, and for one inside a subgraph, the Subgraph node. */
    public @Nullable String runningNode() {
        return runningNodes().stream().reduce((outer, inner) -> inner).orElse(null);
    }

    /** The nodes of this graph through which the firing has come, outermost first. */
    public List<String> runningNodes() {
        return moment.now().running().stream()
                .flatMap(call -> Stream.ofNullable(idOf(call.site())))
                .toList();
    }

    private @Nullable String idOf(@Nullable NodeSite site) {
        return site == null || shown == null ? null : site.idIn(shown);
    }

    /** Whether the firing under way has come along a link. */
    public boolean isRunning(GraphLink link) {
        InnerPin from = resolve(link.from(), true);
        InnerPin to = resolve(link.to(), false);
        return moment.now().running().stream().anyMatch(call -> {
            boolean leaves = from == null
                    ? call.pin() != null && idOf(call.from()) == null
                    : from.is(call.from(), call.fromPin());
            boolean arrives = to == null ? from != null && idOf(call.site()) == null : to.is(call.site(), call.pin());
            return leaves && arrives && call.site().instance().sharesBehaviourWith(shown);
        });
    }

    /** A node's runs; null if there were none. A value for a parameter pin is no run. */
    public @Nullable Firing ofNode(String id) {
        if (shown == null || moment.tally() == null) {
            return null;
        }
        Blueprint nested = graph(nestedName(shown.blueprint(), id));
        return nested == null
                ? moment.tally().ofNode(shown.path(), id)
                : nested.inputs().keys().stream()
                        .flatMap(input -> Stream.ofNullable(ofPin(new Port(Item.node(id), input), false)))
                        .reduce(Firing::plus)
                        .orElse(null);
    }

    public @Nullable Firing ofPin(Port port, boolean output) {
        InnerPin pin = resolve(port, output);
        return pin == null || moment.tally() == null ? null : moment.tally().ofPin(pin.path(), pin.ref(), output);
    }

    public @Nullable Firing of(GraphLink link) {
        return link.from().isTerminal() ? ofPin(link.to(), false) : ofPin(link.from(), true);
    }

    /** How many ticks ago something last fired; 0 for the tick on show. */
    public int age(Firing firing) {
        return moment.position().tick() - firing.tick();
    }

    /** False while counts cover only the latest ticks, as they do at full speed and for an instant after it. */
    public boolean countsAreWhole() {
        return moment.tally() == null || moment.tally().isWhole();
    }

    /** Null for a terminal, and for a pin that leads nowhere. */
    private @Nullable InnerPin resolve(Port port, boolean output) {
        if (shown == null || port.isTerminal()) {
            return null;
        }
        List<String> path = new ArrayList<>(shown.path());
        Set<String> entered = new HashSet<>();
        PinRef pin = port.toPinRef();
        for (String name = nestedName(shown.blueprint(), pin.node());
                name != null;
                name = nestedName(name, pin.node())) {
            Blueprint nested = graph(name);
            if (nested == null || !entered.add(name)) {
                return null;
            }
            path.add(pin.node());
            pin = PinRef.of((output ? nested.outputs() : nested.inputs()).get(pin.pin()));
        }
        return new InnerPin(path, pin);
    }

    private @Nullable Blueprint graph(@Nullable String name) {
        return name == null ? null : content.resolver().blueprint(name);
    }

    private @Nullable String nestedName(@Nullable String blueprint, String id) {
        Blueprint graph = graph(blueprint);
        GraphNode node = graph == null
                ? null
                : nodesByBlueprint
                        .computeIfAbsent(blueprint, name -> graph.nodesById())
                        .get(id);
        return node == null ? null : StructureNodes.nestedBlueprint(node);
    }
}
