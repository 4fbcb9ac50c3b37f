package dev.tickwire.runtime;

import dev.tickwire.model.Value;
import dev.tickwire.runtime.SavedRun.SavedTimer;
import dev.tickwire.runtime.types.Hook;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.Stream;

/** Work that waits for its owner's clock, which stands still while that entity is out of the world. */
public final class Timers {
    public static final int MOST_PENDING = 1_000_000;
    static final double MICROSECOND = 1e-6;
    private static final double ONCE = -1;

    /**
     * A pending call of a node's timer hook.
     *
     * @param due in seconds of {@link LiveEntity#time its owner's time}
     * @param period negative if it fires once
     */
    public record Timer(Continuation later, double due, double period, Value value) {
        boolean isLive() {
            LiveNode node = later.node();
            return !node.behaviour().isDisposed()
                    && (node.timersFrom == null || later.ticket().compareTo(node.timersFrom) > 0);
        }

        LiveEntity owner() {
            return later.node().owner();
        }
    }

    /** A timer's place in the queue, by the run's time. If its owner has been away since, it is too early. */
    private record Turn(Timer timer, double at) implements Comparable<Turn> {
        static Turn of(Timer timer) {
            return new Turn(timer, timer.due() + timer.owner().timeAway);
        }

        /** Times are compared in whole microseconds, so that rounding never decides a tie. */
        @Override
        public int compareTo(Turn other) {
            int byTime = Double.compare(Math.floor(at / MICROSECOND + 0.5), Math.floor(other.at / MICROSECOND + 0.5));
            return byTime != 0 ? byTime : timer.later.ticket().compareTo(other.timer.later.ticket());
        }
    }

    private final LevelRun run;
    private final PriorityQueue<Turn> queue = new PriorityQueue<>();

    /** Those whose turn came while their owner was away. */
    private final Map<LiveEntity, List<Timer>> parked = new HashMap<>();

    /** Cancelled timers stay queued until they are due, or until the queue has grown to this size. */
    private int sweepAt = 1024;

    Timers(LevelRun run) {
        this.run = run;
    }

    /** Calls the node's timer hook once, with this value and the present locals, in the first later tick that is due. */
    public void start(LiveNode node, double seconds, Value value) {
        add(node, seconds, ONCE, value);
    }

    /** The same once for each period that passes, until cancelled. With a period of 0, once a tick. */
    public void repeat(LiveNode node, double seconds, Value value) {
        add(node, seconds, seconds, value);
    }

    public void cancel(LiveNode node) {
        node.timersFrom = run.nextTicket();
    }

    /** Those still to fire, soonest first. */
    public List<Timer> pending() {
        return Stream.concat(
                        queue.stream().map(Turn::timer),
                        parked.values().stream().flatMap(List::stream))
                .filter(Timer::isLive)
                .map(Turn::of)
                .sorted()
                .map(Turn::timer)
                .toList();
    }

    private void add(LiveNode node, double seconds, double period, Value value) {
        if (queue.size() >= sweepAt) {
            queue.removeIf(turn -> !turn.timer().isLive());
            if (queue.size() >= MOST_PENDING) {
                run.firings().endTick("more than " + MOST_PENDING + " timers waiting");
                return;
            }
            sweepAt = Math.min(MOST_PENDING, Math.max(1024, 2 * queue.size()));
        }
        enqueue(new Timer(Continuation.of(node), node.owner().time() + seconds, period, value));
    }

    private void enqueue(Timer timer) {
        queue.add(Turn.of(timer));
    }

    /** The entity is back, or gone for good: its timers need not be kept aside any longer. */
    void resume(LiveEntity owner) {
        List<Timer> timers = parked.remove(owner);
        if (timers != null) {
            timers.forEach(this::enqueue);
        }
    }

    void fireDue() {
        List<Timer> nextTick = new ArrayList<>();
        while (!run.firings().isHalted()
                && !queue.isEmpty()
                && run.hasReached(queue.element().at())) {
            Turn turn = queue.remove();
            Timer timer = turn.timer();
            LiveEntity owner = timer.owner();
            if (!timer.isLive()) {
                continue;
            }
            if (owner.hasLeft()) {
                parked.computeIfAbsent(owner, unused -> new ArrayList<>()).add(timer);
            } else if (turn.at() != timer.due() + owner.timeAway) {
                enqueue(timer);
            } else if (timer.later.ticket().tick() == run.tick()) {
                nextTick.add(timer);
            } else {
                if (timer.period > 0) {
                    enqueue(new Timer(timer.later, timer.due + timer.period, timer.period, timer.value));
                } else if (timer.period == 0) {
                    nextTick.add(new Timer(timer.later, owner.time(), 0, timer.value));
                }
                timer.later.resume(() -> timer.later.call(Hook.TIMER, timer.value));
            }
        }
        nextTick.forEach(this::enqueue);
    }

    List<SavedTimer> save(EntityNumbers numbers) {
        return pending().stream()
                .map(timer -> new SavedTimer(numbers.of(timer.later), timer.due, timer.period, timer.value))
                .toList();
    }

    void restore(List<SavedTimer> saved, EntityNumbers numbers) {
        queue.clear();
        parked.clear();
        for (SavedTimer timer : saved) {
            enqueue(new Timer(numbers.continuation(timer.later()), timer.due(), timer.period(), timer.value()));
        }
    }
}
