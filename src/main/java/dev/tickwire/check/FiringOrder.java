package dev.tickwire.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Walks a graph as the engine fires it: depth first, in the order of its links, taking every way at a choice. Each pin is
 * entered once, so the walk is linear, and each link is visited once.
 */
final class FiringOrder {
    private record Pending(Pin pin, Visit parent, Pin.@Nullable Arc arc) {}

    private final List<Visit> visits = new ArrayList<>();
    private final Deque<Visit> waits = new ArrayDeque<>();
    private final Deque<Pending> pending = new ArrayDeque<>();
    private final boolean[] entered;

    private FiringOrder(Wiring wiring) {
        entered = new boolean[wiring.pins.size()];
    }

    static List<Visit> of(Wiring wiring) {
        FiringOrder order = new FiringOrder(wiring);
        wiring.entries.values().forEach(pin -> order.fire(pin, null));
        List<Pin> sources =
                wiring.pins.stream().filter(FiringOrder::firesByItself).toList();
        sources.stream().filter(pin -> pin.name.equals("event")).forEach(pin -> order.fire(pin, null));
        sources.forEach(pin -> order.fire(pin, null));
        while (!order.waits.isEmpty()) {
            Visit wait = order.waits.remove();
            for (Pin output : wait.pin.node.outputs) {
                if (output.passesLater()) {
                    order.fire(output, wait);
                }
            }
        }
        return order.visits;
    }

    private static boolean firesByItself(Pin pin) {
        return !pin.isInput
                && (pin.node.isGames()
                        || (pin.output != null && pin.output.later() && !pin.output.passes())
                        || (pin.node.nested != null && !pin.node.nested.isFiredByAnInput(pin.name)));
    }

    private void fire(Pin root, @Nullable Visit resumes) {
        if (entered[root.number]) {
            return;
        }
        enter(new Visit(visits.size(), root, resumes));
        while (!pending.isEmpty()) {
            Pending next = pending.pop();
            enter(new Visit(visits.size(), next.pin(), next.parent(), next.arc()));
        }
    }

    private void enter(Visit visit) {
        visits.add(visit);
        Pin pin = visit.pin;
        if (entered[pin.number]) {
            return;
        }
        entered[pin.number] = true;
        if (pin.isTrigger() && pin.node.entry.hasTimer) {
            waits.add(visit);
        }
        Pin data = isEventRecord(pin) ? pin.node.pin("out", false) : null;
        if (data != null) {
            pending.push(new Pending(data, visit, null));
        }
        for (int i = pin.next().size() - 1; i >= 0; i--) {
            pending.push(new Pending(pin.next().get(i), visit, pin.isInput ? null : pin.arcs.get(i)));
        }
    }

    /** An event node fires {@code event} and then {@code out}, which makes them one firing. */
    private static boolean isEventRecord(Pin pin) {
        return pin.output != null && pin.output.later() && pin.name.equals("event");
    }
}
