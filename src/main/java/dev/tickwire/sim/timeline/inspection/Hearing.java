package dev.tickwire.sim.timeline.inspection;

import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.sim.timeline.inspection.Receiver.Fate;
import dev.tickwire.sim.timeline.replay.Cursor;
import dev.tickwire.sim.timeline.replay.Listener;
import dev.tickwire.sim.timeline.replay.NodeSite;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who heard a happening and who did not. It follows the steps inside the happening, and does not change after that. */
public final class Hearing {

    /** Whether an event was heard, and if not, why. */
    public enum Outcome {
        HEARD,
        /** A key that no node heard, but that steers the Player. */
        STEERS,
        NO_LISTENER,
        TARGET_GONE,
        /** It had listeners, but each was gone by its turn. */
        LISTENERS_GONE,
        /** It would have been round 9. */
        DROPPED,
        /** A runaway ended the tick before its turn. */
        CUT_OFF,
        /** It is not something that can be heard. */
        NONE
    }

    private final List<Trace.Visited> route;
    private final List<Receiver> receivers = new ArrayList<>(0);
    private int stopIndex = -1;
    private boolean stoppedImmediately;
    private int nextTurn;
    private Trace.@Nullable Visited visit;

    Outcome outcome;
    boolean firedLink;
    int endsAt;

    Hearing(Outcome unlessHeard, List<Trace.Visited> route) {
        this.outcome = unlessHeard;
        this.route = route;
    }

    public Outcome outcome() {
        return outcome;
    }

    /** In the order of their turns. */
    public List<Receiver> receivers() {
        return Collections.unmodifiableList(receivers);
    }

    public Stream<Receiver> receivers(Fate fate) {
        return receivers.stream().filter(each -> each.fate() == fate);
    }

    /** A tree event's whole way, whether or not it was stopped on it. */
    public List<Trace.Visited> route() {
        return route;
    }

    /** The index in {@link #route} at which propagation was stopped, or -1. */
    public int stopIndex() {
        return stopIndex;
    }

    public boolean wasStoppedImmediately() {
        return stoppedImmediately;
    }

    /** @param depth how deep the step is inside the happening; 1 for directly */
    void see(Trace step, Cursor cursor, int depth) {
        if (depth != (visit == null ? 1 : 2)) {
            return;
        }
        if (step instanceof Trace.Visited visited) {
            visit = visited;
        } else if (step instanceof Trace.Receivers listeners) {
            nextTurn = receivers.size();
            listeners.subscriptions().forEach(each -> add(cursor.site(each.node()), Listener.howOf(each)));
        } else if (step instanceof Trace.Skipped skipped) {
            takeTurn(skipped.node().behaviour().isAwake() ? Fate.UNSUBSCRIBED : Fate.REMOVED, cursor);
        } else if (step instanceof Trace.HookCalled called && outcome != Outcome.NONE) {
            if (called.hook() != Hook.HEARD) {
                add(cursor.site(called.node()), "hook");
            }
            takeTurn(Fate.HEARD, cursor);
        }
    }

    /** A step inside the happening has ended. */
    void closed(Cursor cursor, int depth) {
        if (visit != null && depth == 1) {
            visit = null;
        } else if (nextTurn > 0 && depth == (visit == null ? 1 : 2)) {
            Receiver last = receivers.get(nextTurn - 1);
            receivers.set(nextTurn - 1, last.taking(last.fate(), last.step(), cursor.index()));
        }
    }

    /** @param missing listeners whose entities have left, of whom the run may not so much as have called some */
    void end(Cursor cursor, Stream<Listener> missing) {
        endsAt = cursor.index();
        missing.filter(listener ->
                        receivers.stream().noneMatch(each -> each.site().equals(listener.site())))
                .forEach(listener -> {
                    nextTurn = receivers.size();
                    add(listener.site(), listener.how());
                    takeTurn(Fate.REMOVED, cursor);
                });
    }

    /** Notes that propagation stops here, and tells whether this is a tree event at an entity, which alone can be stopped. */
    boolean stop(boolean immediately) {
        if (visit != null) {
            stopIndex = route.indexOf(visit);
            stoppedImmediately |= immediately;
        }
        return visit != null;
    }

    private void add(NodeSite site, String how) {
        int at = visit == null ? -1 : route.indexOf(visit);
        receivers.add(new Receiver(site, how, at, Fate.NOT_REACHED, Integer.MAX_VALUE, Integer.MAX_VALUE));
    }

    private void takeTurn(Fate fate, Cursor cursor) {
        outcome =
                fate == Fate.HEARD ? Outcome.HEARD : outcome == Outcome.NO_LISTENER ? Outcome.LISTENERS_GONE : outcome;
        receivers.set(nextTurn, receivers.get(nextTurn).taking(fate, cursor.index(), cursor.index()));
        nextTurn++;
    }
}
