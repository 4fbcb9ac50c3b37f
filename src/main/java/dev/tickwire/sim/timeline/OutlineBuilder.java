package dev.tickwire.sim.timeline;

import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.sim.timeline.Happening.Kind;
import dev.tickwire.sim.timeline.Happening.Outcome;
import dev.tickwire.sim.timeline.Happening.Visit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the outline of the tick that it observes. */
final class OutlineBuilder implements Observer {
    /** Happenings and receivers together: room for the bus's 100,000 events, each with a few. */
    private static final int MOST_KEPT = 400_000;

    /** A happening that has not ended. */
    private static final class Open {
        final Happening happening;
        final int depth;
        int nextTurn;

        @Nullable
        Receiver hearing;

        @Nullable
        Visit visit;

        Open(Happening happening, int depth) {
            this.happening = happening;
            this.depth = depth;
        }
    }

    private final int tick;
    private final List<Outline.Stage> stages = new ArrayList<>();
    private final Deque<Open> open = new ArrayDeque<>();
    private final Happenings happenings = new Happenings();
    private @Nullable Happening latest;
    private int kept;
    private int lastFiring = -1;
    private int omitted;

    OutlineBuilder(int tick) {
        this.tick = tick;
    }

    Outline build() {
        return new Outline(tick, List.copyOf(stages), omitted);
    }

    @Override
    public void see(Trace step, Cursor cursor) {
        if (step instanceof Trace.PinReceived || step instanceof Trace.PinFired) {
            lastFiring = cursor.index();
            return;
        }
        Open inner = open.peek();
        Happening around = inner == null ? null : inner.happening;
        if (step instanceof Trace.Sent sent) {
            happenings.noteSending(sent.event(), cursor.index(), around);
        } else if (step instanceof Trace.PropagationStopped stop) {
            stopped(stop.immediately());
        } else if (inner != null && isDirectlyIn(inner, cursor)) {
            follow(inner, step, cursor);
        }
        Happening happening = happenings.of(step, cursor);
        if (happening != null && latest != null && announces(happening, latest)) {
            latest.outcome = happening.outcome;
            open.push(new Open(latest, cursor.depth()));
        } else if (happening != null && hasRoom()) {
            latest = happening;
            file(happening, around, cursor);
        }
    }

    /** A stage of loading and the global event that tells of it are one happening. */
    private static boolean announces(Happening event, Happening stage) {
        return stage.kind() == Kind.LOAD
                && event.kind() == Kind.GLOBAL
                && event.name().equals(stage.name())
                && event.position().step() == stage.position().step() + 1;
    }

    private boolean hasRoom() {
        omitted += kept < MOST_KEPT ? 0 : 1;
        return kept++ < MOST_KEPT;
    }

    private static boolean isDirectlyIn(Open inner, Cursor cursor) {
        return cursor.depth() == inner.depth + (inner.visit == null ? 1 : 2);
    }

    private void file(Happening happening, @Nullable Happening around, Cursor cursor) {
        if (around != null) {
            happening.cause = around;
            happening.round = around.round;
            happening.depth = around.depth + 1;
        } else if (happening.kind() == Kind.ERROR) {
            happening.round = cursor.round();
        }
        if (stages.isEmpty() || stages.get(stages.size() - 1).round() != happening.round) {
            stages.add(new Outline.Stage(happening.round, new ArrayList<>()));
        }
        stages.get(stages.size() - 1).happenings().add(happening);
        if (happening.kind() != Kind.ERROR && happening.kind() != Kind.LOAD) {
            open.push(new Open(happening, cursor.depth()));
        }
    }

    /** Notes whose turn it is to hear the event that is open. */
    private void follow(Open event, Trace step, Cursor cursor) {
        List<Receiver> receivers = event.happening.receivers;
        if (step instanceof Trace.Visited visited) {
            event.visit = new Visit(visited.entity(), visited.phase());
        } else if (step instanceof Trace.Receivers listeners) {
            event.nextTurn = receivers.size();
            listeners.subscriptions().forEach(each -> addReceiver(event, each.node(), Receiver.howOf(each)));
        } else if (step instanceof Trace.Skipped) {
            takeTurn(event, Receiver.Fate.GONE, cursor);
        } else if (step instanceof Trace.HookCalled called && event.happening.outcome != Outcome.NONE) {
            if (called.hook() != Hook.HEARD) {
                addReceiver(event, called.node(), "hook");
            }
            takeTurn(event, Receiver.Fate.HEARD, cursor);
        }
    }

    private void addReceiver(Open event, LiveNode node, String how) {
        if (hasRoom()) {
            if (event.happening.receivers.isEmpty()) {
                event.happening.receivers = new ArrayList<>(2);
            }
            event.happening.receivers.add(new Receiver(
                    happenings.site(node), how, event.visit == null ? -1 : event.happening.route.indexOf(event.visit)));
        }
    }

    private static void takeTurn(Open event, Receiver.Fate fate, Cursor cursor) {
        Happening happening = event.happening;
        if (fate == Receiver.Fate.HEARD) {
            happening.outcome = Outcome.HEARD;
        } else if (happening.outcome == Outcome.NO_LISTENER) {
            happening.outcome = Outcome.LISTENERS_GONE;
        }
        if (event.nextTurn < happening.receivers.size()) {
            Receiver receiver = happening.receivers.get(event.nextTurn++);
            receiver.fate = fate;
            receiver.startsAt = cursor.index();
            receiver.endsAt = cursor.index();
            event.hearing = fate == Receiver.Fate.HEARD ? receiver : null;
        }
    }

    private void stopped(boolean immediately) {
        for (Open each : open) {
            if (each.visit != null) {
                each.happening.stoppedAt = each.visit;
                each.happening.stoppedImmediately |= immediately;
                return;
            }
        }
    }

    @Override
    public void closed(Trace step, Cursor cursor) {
        Open inner = open.peek();
        if (inner == null) {
            return;
        }
        if (cursor.depth() == inner.depth) {
            inner.happening.endsAt = cursor.index();
            open.pop();
            dropIfIdleTimer(inner.happening);
        } else if (cursor.depth() == inner.depth + 1 && step instanceof Trace.Visited) {
            inner.visit = null;
        } else if (inner.hearing != null && isDirectlyIn(inner, cursor)) {
            inner.hearing.endsAt = cursor.index();
            inner.hearing = null;
        }
    }

    /** Nodes that work over time have a timer in every tick; one that led to nothing is not worth a row. */
    private void dropIfIdleTimer(Happening ended) {
        List<Happening> stage = stages.get(stages.size() - 1).happenings();
        if (ended.kind() == Kind.TIMER
                && lastFiring < ended.position().step()
                && stage.get(stage.size() - 1) == ended) {
            stage.remove(stage.size() - 1);
            stages.removeIf(each -> each.happenings().isEmpty());
        }
    }
}
