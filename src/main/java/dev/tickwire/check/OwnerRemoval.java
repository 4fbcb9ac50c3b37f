package dev.tickwire.check;

import dev.tickwire.model.Bool;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is lost when a graph removes its own entity: its timers, and after a disposal the rest of the firing. */
final class OwnerRemoval {
    private final Flow flow;
    private final List<Problem> found;
    private final Deque<Visit> waits = new ArrayDeque<>();

    /** The removal that has certainly happened by the visit at hand. */
    private @Nullable Visit removal;

    /** Likewise the disposal, until the first link that it cuts has been reported. */
    private @Nullable Visit disposal;

    private OwnerRemoval(Flow flow, List<Problem> found) {
        this.flow = flow;
        this.found = found;
    }

    static void run(Flow flow, List<Problem> found) {
        if (flow.wiring.hasType("Destroy") || flow.wiring.hasType("RemoveEntity")) {
            flow.visits().forEach(new OwnerRemoval(flow, found)::visit);
        }
    }

    private void visit(Visit visit) {
        Node node = visit.pin.node;
        removal = holdsAt(removal, visit) && !node.is("Restore") ? removal : null;
        if (disposal != null && holdsAt(disposal, visit) && visit.arc == null) {
            return;
        }
        if (disposal != null && holdsAt(disposal, visit)) {
            found.add(lostLinks(disposal, visit));
        }
        disposal = null;
        if (!visit.pin.isTrigger()) {
            return;
        }
        if (node.entry.hasTimer) {
            waits.push(visit);
        }
        if (removal == null && removesOwner(visit)) {
            removal = visit;
        }
        if (node.is("RemoveEntity")
                && disposes(node)
                && (isOwner(visit) || carried(visit).has(Carried.PERHAPS_OWNER))) {
            disposal = visit;
        }
        while (removal != null && !waits.isEmpty() && waits.element().time >= removal.certainFrom.time) {
            found.add(lostTimer(waits.pop().pin.node, removal.pin.node));
        }
    }

    /** Visits come depth first, so the first that is no deeper than a visit is outside it. */
    private static boolean holdsAt(@Nullable Visit removal, Visit later) {
        return removal != null && later.depth > removal.certainFrom.depth;
    }

    private boolean removesOwner(Visit visit) {
        Node node = visit.pin.node;
        return node.is("Destroy")
                ? node.isUnset(Steering.TARGET.setting) || node.isSelf(Steering.TARGET)
                : node.is("RemoveEntity") && isOwner(visit);
    }

    private boolean isOwner(Visit visit) {
        return carried(visit).equals(Carried.OWNER);
    }

    private Carried carried(Visit visit) {
        return flow.at(visit.arc == null ? visit.pin : visit.arc.from());
    }

    private static boolean disposes(Node removal) {
        return removal.is("Destroy")
                ? removal.constant(Steering.KEEP) == Bool.FALSE
                : removal.constant(Steering.DISPOSE) == Bool.TRUE;
    }

    private Problem lostLinks(Visit disposing, Visit lost) {
        Visit fork = lost.forkFrom(disposing);
        Pin.Arc own = disposing.branchAfter(fork).arc;
        Fix fix = own == null || lost.branchAfter(disposing).arc == null
                ? null
                : own.site()
                        .move(
                                "Remove it last",
                                fork.pin.arcs.get(fork.pin.arcs.size() - 1).index());
        Node node = disposing.pin.node;
        String consequence = "cuts this graph's links at once, so " + lost.pin.node
                + " and whatever else comes later in the firing never run.";
        return isOwner(disposing)
                ? node.site()
                        .problem(
                                Code.LINKS_AFTER_DISPOSE,
                                node + " disposes the owner, which " + consequence + " Remove it last, or use Destroy.",
                                fix)
                : node.site()
                        .problem(
                                Code.LINKS_AFTER_POSSIBLE_DISPOSE,
                                "If the event gives its own entity, " + node + " disposes the owner. That "
                                        + consequence,
                                fix);
    }

    private static Problem lostTimer(Node wait, Node removal) {
        String cause = removal
                + " removes the owner in the same firing, and an entity that is out of the world gets no timers. ";
        return disposes(removal)
                ? wait.site()
                        .problem(
                                Code.DELAY_AFTER_REMOVAL,
                                wait + " never finishes: " + cause + "Wait first, or let another entity wait.")
                : wait.site()
                        .problem(
                                Code.DELAY_WHILE_REMOVED,
                                wait + " does not finish while its owner is away: " + cause
                                        + "Let another entity wait.");
    }
}
