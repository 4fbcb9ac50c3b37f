package dev.tickwire.ui.debug;

import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Port;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Level;
import dev.tickwire.sim.timeline.Instance;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.sim.timeline.Tally;
import dev.tickwire.sim.timeline.Tally.Firing;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the run has done in the instance on the canvas, up to the moment on show. Immutable; each look-up is cheap. */
public final class Activity {
    static final Activity NONE = new Activity(Moment.NONE, new Subgraphs(Level.EMPTY));

    private final Moment moment;
    private final Subgraphs subgraphs;

    Activity(Moment moment, Subgraphs subgraphs) {
        this.moment = moment;
        this.subgraphs = subgraphs;
    }

    /** Whether it is about that blueprint. For a moment after another is opened, it is not. */
    public boolean isOf(String blueprint) {
        return moment.hasStarted()
                && moment.instance() != null
                && blueprint.equals(moment.instance().blueprint());
    }

    /** The id of the node that is running: the innermost of this graph, and for one inside a subgraph, the Subgraph node. */
    public @Nullable String runningNode() {
        List<String> nodes = runningNodes();
        return nodes.isEmpty() ? null : nodes.get(nodes.size() - 1);
    }

    /** The nodes of this graph through which the firing has come, outermost first. */
    public List<String> runningNodes() {
        Instance shown = moment.instance();
        List<String> nodes = new ArrayList<>();
        for (Moment.Call call : moment.running()) {
            List<String> path = call.site().instance().path();
            if (shown != null && call.site().isWithin(shown)) {
                nodes.add(
                        path.size() == shown.path().size()
                                ? call.site().node()
                                : path.get(shown.path().size()));
            }
        }
        return nodes;
    }

    /** Whether the firing under way has come along a wire. */
    public boolean isRunning(GraphLink wire) {
        Instance shown = moment.instance();
        if (shown == null || moment.running().isEmpty()) {
            return false;
        }
        Subgraphs.Pin from = subgraphs.resolve(shown, wire.from(), true);
        Subgraphs.Pin to = subgraphs.resolve(shown, wire.to(), false);
        for (Moment.Call call : moment.running()) {
            boolean leaves = from == null
                    ? call.pin() != null && (call.from() == null || !call.from().isWithin(shown))
                    : from.is(call.from(), call.fromPin());
            boolean arrives =
                    to == null ? from != null && !call.site().isWithin(shown) : to.is(call.site(), call.pin());
            if (leaves && arrives && shown.sharesBehaviourWith(call.site().instance())) {
                return true;
            }
        }
        return false;
    }

    /** A node's runs; null if there were none. A value for a parameter pin is no run. */
    public @Nullable Firing ofNode(String id) {
        Instance shown = moment.instance();
        Tally tally = moment.tally();
        if (shown == null || tally == null) {
            return null;
        }
        Blueprint nested = subgraphs.nestedBy(shown.blueprint(), id);
        if (nested == null) {
            return tally.ofNode(shown.path(), id);
        }
        return nested.inputs().keys().stream()
                .map(input -> ofInput(new Port(Item.node(id), input)))
                .filter(Objects::nonNull)
                .reduce(Firing::plus)
                .orElse(null);
    }

    public @Nullable Firing ofInput(Port port) {
        return ofPin(port, false);
    }

    public @Nullable Firing ofOutput(Port port) {
        return ofPin(port, true);
    }

    public @Nullable Firing of(GraphLink wire) {
        return wire.from().isTerminal() ? ofInput(wire.to()) : ofOutput(wire.from());
    }

    /** How many ticks ago something last fired; 0 for the tick on show. */
    public int age(Firing firing) {
        return moment.position().tick() - firing.tick();
    }

    /** False while counts cover only the latest ticks, as they do at full speed and for an instant after it. */
    public boolean countsAreWhole() {
        return moment.tally() == null || moment.tally().isWhole();
    }

    private @Nullable Firing ofPin(Port port, boolean output) {
        Subgraphs.Pin pin = moment.instance() == null ? null : subgraphs.resolve(moment.instance(), port, output);
        return pin == null || moment.tally() == null ? null : moment.tally().ofPin(pin.path(), pin.ref(), output);
    }
}
