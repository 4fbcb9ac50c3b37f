package dev.tickwire.check.rules;

import dev.tickwire.check.Code;
import dev.tickwire.check.Fix;
import dev.tickwire.check.analysis.BuiltGraph;
import dev.tickwire.check.analysis.BuiltLink;
import dev.tickwire.check.analysis.BuiltNode;
import dev.tickwire.check.analysis.PossibleValues;
import dev.tickwire.check.analysis.Visit;
import dev.tickwire.model.Bool;
import dev.tickwire.runtime.types.Trait;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is lost when a graph removes its own entity: its timers, and after a disposal the rest of the firing. */
final class OwnerRemoval {

    private final Deque<Visit> waits = new ArrayDeque<>();
    /** The removal that has certainly happened by the visit at hand. */
    private @Nullable Visit removal;
    /** Likewise the disposal, until the first link that it cuts has been reported. */
    private @Nullable Visit disposal;

    private OwnerRemoval() {}

    static void check(BuiltGraph graph) {
        graph.visits.forEach(new OwnerRemoval()::visit);
    }

    /** Whether a node that is triggered with these values certainly removes the owner. */
    static boolean removesOwner(BuiltNode node, PossibleValues incoming) {
        return removesIncoming(node) ? incoming.equals(PossibleValues.OWNER) : targetsOwner(node, Trait.REMOVES);
    }

    /** Whether what a node removes can never be restored. */
    static boolean disposes(BuiltNode node) {
        return node.constant(Trait.KEEPS) == Bool.FALSE || node.constant(Trait.DISPOSES) == Bool.TRUE;
    }

    static boolean removesIncoming(BuiltNode node) {
        return node.type.removesIncoming() || node.says(Trait.REMOVES, "value");
    }

    private void visit(Visit visit) {
        BuiltNode node = visit.pin.node;
        removal = holdsAt(removal, visit) && !node.type.does(Trait.RESTORES) ? removal : null;
        if (disposal != null && holdsAt(disposal, visit)) {
            if (visit.link == null) {
                return;
            }
            reportLostLinks(disposal, visit);
        }
        disposal = null;
        if (!visit.pin.isTrigger()) {
            return;
        }
        if (node.waits()) {
            waits.push(visit);
        }
        boolean removesOwner = removesOwner(node, incoming(visit));
        if (removal == null && removesOwner) {
            removal = visit;
        }
        if (node.constant(Trait.DISPOSES) == Bool.TRUE
                && (removesOwner || incoming(visit).sources().contains(PossibleValues.Source.GAME_EVENT))) {
            disposal = visit;
        }
        while (removal != null && !waits.isEmpty() && waits.element().time >= removal.certainFrom.time) {
            reportLostTimer(waits.pop().pin.node, removal.pin.node);
        }
    }

    /** Visits come depth first, so the first that is no deeper than a visit is outside it. */
    private static boolean holdsAt(@Nullable Visit removal, Visit later) {
        return removal != null && later.depth > removal.certainFrom.depth;
    }

    private static PossibleValues incoming(Visit visit) {
        return (visit.link == null ? visit.pin : visit.link.from()).carries();
    }

    private static void reportLostLinks(Visit disposing, Visit lost) {
        Visit fork = lost.forkFrom(disposing);
        BuiltLink own = disposing.branchAfter(fork).link;
        List<BuiltLink> siblings = fork.pin.links;
        Fix fix = own == null || lost.branchAfter(disposing).link == null
                ? null
                : own.location()
                        .move(
                                "Remove it last",
                                siblings.get(siblings.size() - 1).index());
        BuiltNode node = disposing.pin.node;
        String consequence = "cuts this graph's links at once, so " + lost.pin.node
                + " and whatever else comes later in the firing never run.";
        if (removesOwner(node, incoming(disposing))) {
            String message = node + " disposes the owner, which " + consequence + " Remove it last, or use Destroy.";
            node.location().report(Code.LINKS_AFTER_DISPOSE, message, fix);
        } else {
            String message = "If the event gives its own entity, " + node + " disposes the owner. That " + consequence;
            node.location().report(Code.LINKS_AFTER_POSSIBLE_DISPOSE, message, fix);
        }
    }

    private static void reportLostTimer(BuiltNode wait, BuiltNode removal) {
        String cause = removal
                + " removes the owner in the same firing, and the timers of an entity that is out of the world stand still. ";
        if (disposes(removal)) {
            String message = wait + " never finishes: " + cause + "Wait first, or let another entity wait.";
            wait.location().report(Code.DELAY_AFTER_REMOVAL, message);
        } else if (wait.graph.level.nodes().noneMatch(OwnerRemoval::restoresAnother)) {
            String message =
                    wait + " never finishes, as nothing else restores its owner: " + cause + "Let another entity wait.";
            wait.location().report(Code.DELAY_WHILE_REMOVED, message);
        }
    }

    private static boolean restoresAnother(BuiltNode node) {
        return node.type.does(Trait.RESTORES) && !targetsOwner(node, Trait.RESTORES);
    }

    private static boolean targetsOwner(BuiltNode node, Trait trait) {
        return node.type.does(trait) && (node.isUnset(node.type.settingFor(trait)) || node.says(trait, "self"));
    }
}
