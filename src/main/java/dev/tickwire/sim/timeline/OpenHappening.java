package dev.tickwire.sim.timeline;

import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.sim.timeline.Happening.Outcome;
import dev.tickwire.sim.timeline.Happening.Visit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A happening that has not ended. It follows the steps inside, and notes whose turn it is to hear the event. */
final class OpenHappening {
    final Happening happening;

    private final int depth;
    private final Happenings happenings;
    private final BooleanSupplier takeRoom;
    private int nextTurn;
    private @Nullable Receiver hearing;
    private @Nullable Visit visit;

    /** @param takeRoom asked for each receiver; false leaves it out */
    OpenHappening(Happening happening, int depth, Happenings happenings, BooleanSupplier takeRoom) {
        this.happening = happening;
        this.depth = depth;
        this.happenings = happenings;
        this.takeRoom = takeRoom;
    }

    void see(Trace step, Cursor cursor) {
        if (!isDirectlyInside(cursor)) {
            return;
        }
        if (step instanceof Trace.Visited visited) {
            visit = new Visit(visited.entity(), visited.phase());
        } else if (step instanceof Trace.Receivers listeners) {
            nextTurn = happening.receivers.size();
            listeners.subscriptions().forEach(each -> addReceiver(happenings.site(each.node()), Receiver.howOf(each)));
        } else if (step instanceof Trace.Skipped skipped) {
            takeTurn(skipped.node().behaviour().isAwake() ? Receiver.Fate.UNSUBSCRIBED : Receiver.Fate.REMOVED, cursor);
        } else if (step instanceof Trace.HookCalled called && happening.outcome != Outcome.NONE) {
            if (called.hook() != Hook.HEARD) {
                addReceiver(happenings.site(called.node()), "hook");
            }
            takeTurn(Receiver.Fate.HEARD, cursor);
        }
    }

    /** A step has ended; tells whether it was the happening's own. */
    boolean closed(Trace step, Cursor cursor) {
        if (cursor.depth() == depth) {
            happening.endsAt = cursor.index();
            return true;
        }
        if (cursor.depth() == depth + 1 && step instanceof Trace.Visited) {
            visit = null;
        } else if (hearing != null && isDirectlyInside(cursor)) {
            hearing.endsAt = cursor.index();
            hearing = null;
        }
        return false;
    }

    /** At its end, adds the listeners that the run did not so much as call, as their entities had left. */
    void addMissing(List<RunState.Listener> missing, Cursor cursor) {
        for (RunState.Listener listener : missing) {
            if (happening.receivers.stream().noneMatch(each -> each.site().equals(listener.site()))) {
                nextTurn = happening.receivers.size();
                addReceiver(listener.site(), listener.how());
                takeTurn(Receiver.Fate.REMOVED, cursor);
            }
        }
    }

    /** Notes that propagation stops here, and tells whether this is a tree event at an entity, which alone can be stopped. */
    boolean stop(boolean immediately) {
        if (visit != null) {
            happening.stoppedAt = visit;
            happening.stoppedImmediately |= immediately;
        }
        return visit != null;
    }

    private boolean isDirectlyInside(Cursor cursor) {
        return cursor.depth() == depth + (visit == null ? 1 : 2);
    }

    private void addReceiver(Site site, String how) {
        if (takeRoom.getAsBoolean()) {
            if (happening.receivers.isEmpty()) {
                happening.receivers = new ArrayList<>(2);
            }
            happening.receivers.add(new Receiver(site, how, visit == null ? -1 : happening.route.indexOf(visit)));
        }
    }

    private void takeTurn(Receiver.Fate fate, Cursor cursor) {
        if (fate == Receiver.Fate.HEARD) {
            happening.outcome = Outcome.HEARD;
        } else if (happening.outcome == Outcome.NO_LISTENER) {
            happening.outcome = Outcome.LISTENERS_GONE;
        }
        if (nextTurn < happening.receivers.size()) {
            Receiver receiver = happening.receivers.get(nextTurn++);
            receiver.fate = fate;
            receiver.startsAt = cursor.index();
            receiver.endsAt = cursor.index();
            hearing = fate == Receiver.Fate.HEARD ? receiver : null;
        }
    }
}
