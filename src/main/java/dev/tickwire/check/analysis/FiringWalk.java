package dev.tickwire.check.analysis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Walks a graph as the engine fires it: depth first, in the order of its links, taking every way at a choice. Each pin is
 * entered once, so the walk is linear, and each link is visited once.
 */
final class FiringWalk {

    private record Pending(
            BuiltPin pin, Visit parent, @Nullable BuiltLink link) {}

    private final List<Visit> visits = new ArrayList<>();
    private final Deque<Visit> waits = new ArrayDeque<>();
    private final Deque<Pending> pending = new ArrayDeque<>();
    private final Set<BuiltPin> entered = new HashSet<>();

    private FiringWalk() {}

    static List<Visit> of(BuiltGraph graph) {
        FiringWalk order = new FiringWalk();
        graph.entries.values().forEach(pin -> order.fire(pin, null));
        List<BuiltPin> sources =
                graph.pins.stream().filter(FiringWalk::firesByItself).toList();
        sources.stream().filter(BuiltPin::isEventRecord).forEach(pin -> order.fire(pin, null));
        sources.forEach(pin -> order.fire(pin, null));
        while (!order.waits.isEmpty()) {
            Visit wait = order.waits.remove();
            for (BuiltPin output : wait.pin.node.outputs.values()) {
                if (output.firesLater() && output.passes()) {
                    order.fire(output, wait);
                }
            }
        }
        return order.visits;
    }

    private static boolean firesByItself(BuiltPin pin) {
        return !pin.isInput
                && (pin.node.isGames()
                        || (pin.firesLater() && !pin.passes())
                        || (pin.node.nested != null && !pin.node.nested.isFiredByAnEntry(pin.name)));
    }

    private void fire(BuiltPin root, @Nullable Visit resumes) {
        if (!entered.contains(root)) {
            enter(new Visit(visits.size(), root, null, null, resumes));
        }
        while (!pending.isEmpty()) {
            Pending next = pending.pop();
            enter(new Visit(visits.size(), next.pin(), next.parent(), next.link(), resumes));
        }
    }

    private void enter(Visit visit) {
        visits.add(visit);
        BuiltPin pin = visit.pin;
        if (!entered.add(pin)) {
            return;
        }
        if (pin.isTrigger() && pin.node.waits()) {
            waits.add(visit);
        }
        BuiltPin data = pin.isEventRecord() ? pin.node.outputs.get("out") : null;
        if (data != null) {
            pending.push(new Pending(data, visit, null));
        }
        List<BuiltPin> next = pin.next();
        for (int i = next.size() - 1; i >= 0; i--) {
            pending.push(new Pending(next.get(i), visit, pin.isInput ? null : pin.links.get(i)));
        }
    }
}
