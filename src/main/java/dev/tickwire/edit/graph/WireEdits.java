package dev.tickwire.edit.graph;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Port;
import dev.tickwire.edit.Wire;
import dev.tickwire.model.Link;
import dev.tickwire.model.PinRef;
import dev.tickwire.runtime.types.Input;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes, breaks, moves and orders wires. Whatever makes one obeys the {@link WiringRule}. */
public final class WireEdits {
    private WireEdits() {}

    /** Adds a wire, last in its output's order. */
    public static Edit connect(Graph graph, Wire wire) {
        return graph.edit(draft -> connect(draft, wire));
    }

    static void connect(Draft draft, Wire wire) {
        WiringRule.require(draft.now(), wire);
        Relays.add(draft, wire);
    }

    /** Removes wires, dangling ones too. A terminal stays on the canvas without its wire. */
    public static Edit disconnect(Graph graph, Collection<Wire> wires) {
        Set<Wire> doomed = Set.copyOf(wires);
        return graph.edit(draft -> draft.removeWires(doomed::contains));
    }

    /** Removes all wires of one pin. */
    public static Edit disconnect(Graph graph, Port port, Side side) {
        return graph.edit(draft -> draft.removeWires(wire -> side.end(wire).equals(port)));
    }

    /** Moves all wires of a pin to another on the same side. It is refused whole if one of them does not fit there. */
    public static Edit moveWires(Graph graph, Side side, Port from, Port to) {
        return graph.edit(draft -> {
            if (from.equals(to)) {
                return;
            }
            Graph before = draft.before();
            Map<Wire, Wire> moves = new LinkedHashMap<>();
            before.wires(from, side)
                    .forEach(wire ->
                            moves.put(wire, side.wire(to, side.opposite().end(wire))));
            moves.values().forEach(wire -> WiringRule.require(before, wire));
            if (from.isTerminal() || to.isTerminal()) {
                draft.removeWires(moves::containsKey);
                moves.values().forEach(wire -> Relays.add(draft, wire));
            } else {
                draft.rewire(wire -> moves.getOrDefault(wire, wire));
            }
        });
    }

    /** Leads a wire through a node, and makes room for that. The first half keeps the wire's place in its output's order. */
    public static Edit splice(Graph graph, Wire wire, Item node) {
        return graph.edit(draft -> {
            Graph before = draft.before();
            String reason = spliceRefusal(before, wire, node);
            if (reason != null) {
                throw new EditRefused(reason);
            }
            Port in = Objects.requireNonNull(WiringRule.firstFit(before, node, Side.IN, wire.from()));
            Port out = Objects.requireNonNull(WiringRule.firstFit(before, node, Side.OUT, wire.to()));
            Elbowing.makeRoom(draft, node, wire);
            draft.bend(wire, List.of());
            if (wire.to().isTerminal()) {
                draft.addLinks(List.of(Link.of(wire.from().toPinRef(), in.toPinRef())));
                draft.tie(wire.to().item(), out.toPinRef());
            } else {
                draft.rewire(each -> each.equals(wire) ? new Wire(wire.from(), in) : each);
                draft.addLinks(List.of(Link.of(out.toPinRef(), wire.to().toPinRef())));
            }
        });
    }

    /** Why a node cannot be spliced into a wire; null if it can. */
    public static @Nullable String spliceRefusal(Graph graph, Wire wire, Item node) {
        if (graph.node(node) == null
                || !graph.wires(wire.from().item(), Side.OUT).contains(wire)) {
            return "Only a node can be spliced, and only into a wire.";
        }
        if (wire.from().item().equals(node) || wire.to().item().equals(node)) {
            return "The node is already at one end of this wire.";
        }
        NodeMetrics metrics = graph.metrics(node);
        Port in = WiringRule.firstFit(graph, node, Side.IN, wire.from());
        if (in == null || metrics.inputs().get(metrics.row(Side.IN, in.pin())).role() != Input.Role.TRIGGER) {
            return metrics.title() + " has no trigger that takes this wire.";
        }
        return WiringRule.firstFit(graph, node, Side.OUT, wire.to()) == null
                ? metrics.title() + " has no output that fits this wire."
                : null;
    }

    /**
     * Gives a link another place among the links of its output; all other links stay where they are in the file.
     *
     * @param rank from 0 for the first to fire; one out of range counts as the nearest
     */
    public static Edit reorder(Graph graph, Wire wire, int rank) {
        return graph.edit(draft -> {
            if (wire.from().isTerminal() || wire.to().isTerminal()) {
                throw new EditRefused(
                        wire.to().isTerminal()
                                ? "An output of the blueprint always fires after the pin's links."
                                : "An input of the blueprint has only one wire.");
            }
            PinRef source = wire.from().toPinRef();
            List<Link> siblings = new ArrayList<>(draft.before().blueprint().links().stream()
                    .filter(link -> link.from().equals(source))
                    .toList());
            int at = siblings.stream().map(Wire::of).toList().indexOf(wire);
            if (at < 0) {
                return;
            }
            Link moved = siblings.remove(at);
            siblings.add(Math.max(0, Math.min(rank, siblings.size())), moved);
            Iterator<Link> next = siblings.iterator();
            draft.replaceLinks(link -> List.of(link.from().equals(source) ? next.next() : link));
            siblings.stream()
                    .map(Wire::of)
                    .forEach(each ->
                            draft.bend(each, draft.before().layout().bends().getOrDefault(each, List.of())));
        });
    }
}
