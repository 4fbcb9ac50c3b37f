package dev.tickwire.ui.debug;

import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Port;
import dev.tickwire.runtime.GraphPlan.End;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.sim.timeline.inspection.RunState;
import dev.tickwire.sim.timeline.replay.Tally.Firing;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the run has done in the instance on the canvas, up to the moment on show, in terms of that instance's graph. */
public record Activity(Moment moment) {

    /** Whether it is about that blueprint. For a moment after another is opened, it is not. */
    public boolean isOf(String blueprint) {
        return moment.hasStarted()
                && moment.instance() != null
                && blueprint.equals(moment.instance().blueprint());
    }

    /** The id of the node that is running: the innermost of this graph, and for one inside a subgraph, the Subgraph node. */
    public @Nullable String runningNode() {
        return runningNodes().stream().reduce((outer, inner) -> inner).orElse(null);
    }

    /** The nodes of this graph through which the firing has come, outermost first. */
    public List<String> runningNodes() {
        return moment.now().running().stream()
                .flatMap(call -> Stream.ofNullable(idOf(call)))
                .toList();
    }

    /** Whether the firing under way has come along a link. */
    public boolean isRunning(GraphLink link) {
        End from = end(link.from(), true);
        End to = end(link.to(), false);
        return moment.now().running().stream().anyMatch(call -> {
            boolean leaves = from == null
                    ? call.pin() != null && idOf(call.from()) == null
                    : call.from() != null && from.equals(call.from().pin());
            boolean arrives = to == null ? from != null && idOf(call) == null : to.equals(call.pin());
            return leaves && arrives && call.site().instance().sharesBehaviourWith(moment.instance());
        });
    }

    /** The States nodes of this graph. */
    public Stream<RunState.Machine> machines() {
        return moment.state().machines().stream()
                .filter(machine -> machine.site().instance().equals(moment.instance()));
    }

    /** A node's runs; null if there were none. */
    public @Nullable Firing ofNode(String id) {
        return moment.tally() == null ? null : moment.tally().ofNode(path(), id);
    }

    public @Nullable Firing ofPin(Port port, boolean output) {
        return moment.tally() == null ? null : moment.tally().ofPin(end(port, output), output);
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

    private @Nullable String idOf(Moment.@Nullable Call call) {
        return call == null || moment.instance() == null ? null : call.site().idIn(moment.instance());
    }

    private @Nullable End end(Port port, boolean output) {
        return moment.tally() == null || port.isTerminal()
                ? null
                : moment.tally().end(path(), port.toPinRef(), output);
    }

    private List<String> path() {
        return moment.instance() == null ? List.of() : moment.instance().path();
    }
}
