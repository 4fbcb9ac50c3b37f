package dev.tickwire.edit.graph;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Port;
import dev.tickwire.model.Link;
import dev.tickwire.model.PinRef;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes, breaks, moves and orders links. Whatever makes one obeys the {@link WiringRule}. */
public final class LinkEdits {
    private LinkEdits() {}

    /** Adds a link, last in its output's order. */
    public static Edit connect(Graph graph, GraphLink link) {
        return graph.edit(draft -> {
            EditRefused.throwIf(WiringRule.refusal(draft.before(), link));
            Relays.add(draft, link);
            ReturnLanes.route(draft, link);
        });
    }

    /** Removes links, dangling ones too. A terminal stays on the canvas without its link. */
    public static Edit disconnect(Graph graph, Collection<GraphLink> links) {
        Set<GraphLink> doomed = Set.copyOf(links);
        return graph.edit(draft -> draft.removeLinks(doomed::contains));
    }

    /** Moves all links of a pin to another on the same side. It is refused whole if one of them does not fit there. */
    public static Edit moveLinks(Graph graph, Side side, Port from, Port to) {
        return graph.edit(draft -> {
            if (from.equals(to)) {
                return;
            }
            Graph before = draft.before();
            Map<GraphLink, GraphLink> moves = new LinkedHashMap<>();
            before.links(from, side)
                    .forEach(link ->
                            moves.put(link, side.link(to, side.opposite().end(link))));
            moves.values().forEach(link -> EditRefused.throwIf(WiringRule.refusal(before, link)));
            if (from.isTerminal() || to.isTerminal()) {
                draft.removeLinks(moves::containsKey);
                moves.values().forEach(link -> Relays.add(draft, link));
            } else {
                draft.rewire(link -> moves.getOrDefault(link, link));
            }
        });
    }

    /** Leads a link through a node, and makes room for that. The first half keeps the link's place in its output's order. */
    public static Edit splice(Graph graph, GraphLink link, Item node) {
        return graph.edit(draft -> {
            Graph before = draft.before();
            EditRefused.throwIf(spliceRefusal(before, link, node));
            Port in = Objects.requireNonNull(WiringRule.firstFit(before, node, Side.IN, link.from()));
            Port out = Objects.requireNonNull(WiringRule.firstFit(before, node, Side.OUT, link.to()));
            MakingRoom.makeRoom(draft, node, link);
            draft.bend(link, List.of());
            if (link.to().isTerminal()) {
                draft.add(new GraphLink(link.from(), in));
            } else {
                draft.rewire(each -> each.equals(link) ? new GraphLink(link.from(), in) : each);
            }
            draft.add(new GraphLink(out, link.to()));
        });
    }

    /** Why a node cannot be spliced into a link; null if it can. */
    public static @Nullable String spliceRefusal(Graph graph, GraphLink link, Item node) {
        if (graph.node(node) == null || !graph.links(link.source(), Side.OUT).contains(link)) {
            return "Only a node can be spliced, and only into a link.";
        }
        if (link.source().equals(node) || link.target().equals(node)) {
            return "The node is already at one end of this link.";
        }
        NodeMetrics metrics = graph.metrics(node);
        Port in = WiringRule.firstFit(graph, node, Side.IN, link.from());
        if (in == null || !metrics.inputs().get(metrics.row(Side.IN, in.pin())).isTrigger()) {
            return metrics.title() + " has no trigger that takes this link.";
        }
        return WiringRule.firstFit(graph, node, Side.OUT, link.to()) == null
                ? metrics.title() + " has no output that fits this link."
                : null;
    }

    /**
     * Gives a link another place among the links of its output; all other links stay where they are in the file.
     *
     * @param rank from 0 for the first to fire; one out of range counts as the nearest
     */
    public static Edit reorder(Graph graph, GraphLink link, int rank) {
        return graph.edit(draft -> {
            if (link.from().isTerminal() || link.to().isTerminal()) {
                throw new EditRefused(
                        link.to().isTerminal()
                                ? "An output of the blueprint always fires after the pin's links."
                                : "An input of the blueprint has only one link.");
            }
            PinRef source = link.from().toPinRef();
            List<Link> siblings = new ArrayList<>(draft.before().blueprint().links().stream()
                    .filter(entry -> entry.from().equals(source))
                    .toList());
            int at = siblings.stream().map(GraphLink::of).toList().indexOf(link);
            if (at < 0) {
                return;
            }
            Link moved = siblings.remove(at);
            siblings.add(Math.max(0, Math.min(rank, siblings.size())), moved);
            Iterator<Link> next = siblings.iterator();
            draft.replaceLinks(entry -> List.of(entry.from().equals(source) ? next.next() : entry));
            draft.before().layout().bends().forEach(draft::bend);
        });
    }
}
