package dev.tickwire.sim.timeline;

import dev.tickwire.model.PinRef;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Trace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How often each pin of one behaviour has fired, and with what last. One that has been handed out does not change. */
public final class Tally implements Observer {
    /** The firings of a pin or node: how many, and the tick and value of the last. */
    public record Firing(int count, int tick, Value value) {
        public Firing plus(Firing other) {
            Firing later = other.tick > tick ? other : this;
            return new Firing(count + other.count, later.tick, later.value);
        }
    }

    private final Instance instance;
    private final int since;
    private @Nullable Slots slots;
    private int[] counts = {};
    private int[] ticks = {};
    private Value[] values = {};
    private @Nullable Behaviour lastSeen;
    private boolean lastSeenCounts;

    Tally(Instance instance, int since) {
        this.instance = instance;
        this.since = since;
    }

    /** Whether it covers the run from tick 0, rather than only its latest ticks. */
    public boolean isWhole() {
        return since == 0;
    }

    /** @param path the ids of the Subgraph nodes around the node */
    public @Nullable Firing ofPin(List<String> path, PinRef pin, boolean output) {
        int node = slots == null ? -1 : slots.node(path, pin.node());
        if (slots == null || node < 0) {
            return null;
        }
        int slot = output ? slots.output(node, pin.pin()) : slots.input(node, pin.pin());
        return slot < 0 ? null : sum(List.of(slot));
    }

    /** How often a node was started, with the last time that it did anything. */
    public @Nullable Firing ofNode(List<String> path, String id) {
        int node = slots == null ? -1 : slots.node(path, id);
        Firing last = slots == null || node < 0 ? null : sum(slots.running(node));
        if (slots == null || last == null) {
            return null;
        }
        int starts =
                slots.starting(node).stream().mapToInt(slot -> counts[slot]).sum();
        return new Firing(starts, last.tick(), last.value());
    }

    private @Nullable Firing sum(List<Integer> some) {
        return some.stream()
                .filter(slot -> counts[slot] > 0)
                .map(slot -> new Firing(counts[slot], ticks[slot], values[slot]))
                .reduce(Firing::plus)
                .orElse(null);
    }

    Tally copy() {
        Tally copy = new Tally(instance, since);
        copy.slots = slots;
        copy.counts = counts.clone();
        copy.ticks = ticks.clone();
        copy.values = values.clone();
        return copy;
    }

    @Override
    public void see(Trace step, Cursor cursor) {
        if (step instanceof Trace.PinReceived pin && counts(pin.node())) {
            add(slotsFor(pin.node()).input(pin.node().index(), pin.pin()), pin.value(), cursor);
        } else if (step instanceof Trace.PinFired pin && counts(pin.node())) {
            add(slotsFor(pin.node()).output(pin.node().index(), pin.pin()), pin.value(), cursor);
        } else if (step instanceof Trace.HookCalled hook && counts(hook.node())) {
            add(slotsFor(hook.node()).hooks(hook.node().index()), hook.value(), cursor);
        }
    }

    private boolean counts(LiveNode node) {
        if (node.behaviour() != lastSeen) {
            lastSeen = node.behaviour();
            lastSeenCounts = instance.isIn(lastSeen);
        }
        return lastSeenCounts;
    }

    private Slots slotsFor(LiveNode node) {
        if (slots == null) {
            slots = new Slots(node.behaviour().plan().graph());
            counts = new int[slots.size()];
            ticks = new int[slots.size()];
            values = new Value[slots.size()];
        }
        return slots;
    }

    private void add(int slot, Value value, Cursor cursor) {
        if (slot >= 0) {
            counts[slot]++;
            ticks[slot] = cursor.tick();
            values[slot] = value;
        }
    }
}
