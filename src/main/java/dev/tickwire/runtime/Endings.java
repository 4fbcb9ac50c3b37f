package dev.tickwire.runtime;

import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.Hook;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Sees to it that a node which heard a beginning hears its end: of a contact, or of a key being held. If its entity is
 * out of the world then, it hears the end when that returns, or just before it is disposed.
 *
 * <p>Whatever is under way is known by its {@code end}: the data that its end will have.
 */
public final class Endings {
    /**
     * The hook calls that a node is still to get for one end.
     *
     * @param endsWithOwner whether it is over for this node once its entity is gone, unlike a contact between two others
     * @param times more than one only for contacts whose other parties are unnamed
     */
    record Awaited(Hook hook, Value value, boolean endsWithOwner, int times) {
        Awaited withTimes(int changed) {
            return new Awaited(hook, value, endsWithOwner, changed);
        }
    }

    private final Firings firings;
    private final Map<Value, Integer> underWay = new HashMap<>();

    Endings(Firings firings) {
        this.firings = firings;
    }

    public boolean isUnderWay(Value end) {
        return underWay.containsKey(end);
    }

    /** The node has heard a beginning, whose end would call that hook with that value. If none is to come, nothing is awaited. */
    public void await(LiveNode node, Value end, Hook hook, Value value, boolean endsWithOwner) {
        if (isUnderWay(end) && (hook != Hook.HEARD || node.subscription != null)) {
            if (node.awaited.isEmpty()) {
                node.awaited = new LinkedHashMap<>();
            }
            int times = Math.min(timesAwaited(node, end) + 1, underWay.getOrDefault(end, 0));
            node.awaited.put(end, new Awaited(hook, value, endsWithOwner, times));
        }
    }

    /** The node is hearing an end. Gives whether it had heard the beginning. */
    public boolean settle(LiveNode node, Value end) {
        Awaited call = node.awaited.get(end);
        if (call != null) {
            node.awaited.compute(end, (unused, same) -> call.times() == 1 ? null : call.withTimes(call.times() - 1));
        }
        return call != null;
    }

    void begun(Value end) {
        underWay.merge(end, 1, Integer::sum);
    }

    /** An end has gone round these nodes. One whose entity came back after its turn gets it now. */
    void ended(Value end, List<LiveNode> hearers) {
        underWay.computeIfPresent(end, (unused, count) -> count == 1 ? null : count - 1);
        hearers.forEach(node -> catchUp(node, end, false));
    }

    /** @param last whether the behaviour is being disposed, rather than back in the world */
    void catchUp(Behaviour behaviour, boolean last) {
        for (LiveNode node : behaviour.nodes()) {
            if (!node.awaited.isEmpty()) {
                new ArrayList<>(node.awaited.keySet()).forEach(end -> catchUp(node, end, last));
            }
        }
    }

    private void catchUp(LiveNode node, Value end, boolean last) {
        Awaited call = node.awaited.get(end);
        if (call == null) {
            return;
        }
        int goingOn = last && call.endsWithOwner() ? 0 : underWay.getOrDefault(end, 0);
        for (int left = call.times(); left > goingOn && timesAwaited(node, end) == left; left--) {
            if (last || node.behaviour().isAwake()) {
                firings.call(node, call.hook(), call.value());
            }
        }
    }

    private static int timesAwaited(LiveNode node, Value end) {
        Awaited call = node.awaited.get(end);
        return call == null ? 0 : call.times();
    }

    Map<Value, Integer> save() {
        return Map.copyOf(underWay);
    }

    void restore(Map<Value, Integer> saved) {
        underWay.clear();
        underWay.putAll(saved);
    }
}
