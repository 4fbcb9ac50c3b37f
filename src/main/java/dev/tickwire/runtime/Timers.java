package dev.tickwire.runtime;

import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.Hook;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** Work that waits for the run's own clock. A timer that falls due while its behaviour is out of the world is lost. */
public final class Timers {

    public static final int MOST_PENDING = 1_000_000;
    static final double MICROSECOND = 1e-6;
    private static final double ONCE = -1;

    /**
     * A pending call of a node's timer hook.
     *
     * @param due in seconds of the run's time
     * @param period negative if it fires once
     */
    public record Timer(Ticket ticket, LiveNode node, double due, double period, Value value, Locals locals) {

        boolean isLive() {
            return !node.behaviour().isDisposed() && (node.timersFrom == null || !ticket.isBefore(node.timersFrom));
        }
    }

    /** Times are compared in whole microseconds, so that rounding never decides a tie. */
    private static final Comparator<Timer> FIRING_ORDER = (a, b) -> {
        int byTime = Double.compare(Math.floor(a.due() / MICROSECOND + 0.5), Math.floor(b.due() / MICROSECOND + 0.5));
        return byTime != 0
                ? byTime
                : a.ticket().isBefore(b.ticket()) ? -1 : b.ticket().isBefore(a.ticket()) ? 1 : 0;
    };

    private final LevelRun run;
    private final PriorityQueue<Timer> pending = new PriorityQueue<>(FIRING_ORDER);

    /** Cancelled timers stay queued until they are due, or until the queue has grown to this size. */
    private int sweepAt = 1024;

    Timers(LevelRun run) {
        this.run = run;
    }

    /** Calls the node's timer hook once, with this value and the present locals, in the first later tick that is due. */
    public void start(LiveNode node, double seconds, Value value) {
        add(node, seconds, ONCE, value);
    }

    /** The same again and again until cancelled, at most once a tick. */
    public void repeat(LiveNode node, double seconds, Value value) {
        add(node, seconds, seconds, value);
    }

    public void cancel(LiveNode node) {
        node.timersFrom = run.nextTicket();
    }

    /** Those still to fire, soonest first. */
    public List<Timer> pending() {
        List<Timer> live = new ArrayList<>(pending);
        live.removeIf(timer -> !timer.isLive());
        live.sort(FIRING_ORDER);
        return live;
    }

    private void add(LiveNode node, double seconds, double period, Value value) {
        if (pending.size() >= sweepAt) {
            pending.removeIf(timer -> !timer.isLive());
            if (pending.size() >= MOST_PENDING) {
                run.firings().endTick("more than " + MOST_PENDING + " timers waiting");
                return;
            }
            sweepAt = Math.max(1024, 2 * pending.size());
        }
        Ticket ticket = run.nextTicket();
        pending.add(new Timer(
                ticket, node, run.time() + seconds, period, value, run.firings().locals()));
        run.firings().detail(new Trace.Deferred(ticket));
    }

    void fireDue() {
        Firings firings = run.firings();
        List<Timer> later = new ArrayList<>();
        while (!firings.isHalted()
                && !pending.isEmpty()
                && run.hasReached(pending.element().due())) {
            Timer timer = pending.remove();
            if (timer.ticket().tick() == run.tick()) {
                later.add(timer);
            } else if (timer.isLive()) {
                if (timer.period() >= 0) {
                    double next = Math.max(timer.due() + timer.period(), run.time());
                    later.add(new Timer(
                            timer.ticket(), timer.node(), next, timer.period(), timer.value(), timer.locals()));
                }
                run.resume(timer.ticket(), timer.node(), Hook.TIMER, timer.value(), timer.locals());
            }
        }
        pending.addAll(later);
    }

    Saved save() {
        int savedSweepAt = sweepAt;
        return Saved.all(List.of(Saved.of(pending), () -> sweepAt = savedSweepAt));
    }
}
