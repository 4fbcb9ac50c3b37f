package dev.tickwire.sim.timeline;

import dev.tickwire.runtime.Trace;
import dev.tickwire.sim.timeline.Happening.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the outline of the tick that it observes. */
final class OutlineBuilder implements Observer {
    /** Happenings and receivers together: room for the bus's 100,000 events, each with a few. */
    private static final int MOST_KEPT = 400_000;

    private final int tick;
    private final Departures departures;
    private final List<Outline.Stage> stages = new ArrayList<>();
    private final Deque<OpenHappening> open = new ArrayDeque<>();
    private final Happenings happenings = new Happenings();
    private @Nullable Happening latest;
    private int kept;
    private int lastFiring = -1;
    private int omitted;

    OutlineBuilder(int tick, Departures departures) {
        this.departures = departures;
        this.tick = tick;
    }

    Outline build() {
        return new Outline(tick, List.copyOf(stages), omitted);
    }

    @Override
    public void see(Trace step, Cursor cursor) {
        OpenHappening inner = open.peek();
        if (step instanceof Trace.PinReceived || step instanceof Trace.PinFired) {
            lastFiring = cursor.index();
            if (inner != null && step instanceof Trace.PinReceived) {
                inner.happening.firedLink = true;
            }
            return;
        }
        Happening around = inner == null ? null : inner.happening;
        if (step instanceof Trace.Sent sent) {
            happenings.noteSending(sent.event(), cursor.index(), around);
        } else if (step instanceof Trace.PropagationStopped stop) {
            stopped(stop.immediately());
        } else if (inner != null) {
            inner.see(step, cursor);
        }
        Happening happening = happenings.of(step, cursor);
        if (happening != null && latest != null && announces(happening, latest)) {
            latest.outcome = happening.outcome;
            open(latest, cursor);
        } else if (happening != null && takeRoom()) {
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

    private boolean takeRoom() {
        omitted += kept < MOST_KEPT ? 0 : 1;
        return kept++ < MOST_KEPT;
    }

    private void open(Happening happening, Cursor cursor) {
        open.push(new OpenHappening(happening, cursor.depth(), happenings, this::takeRoom));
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
            open(happening, cursor);
        }
    }

    private void stopped(boolean immediately) {
        for (OpenHappening each : open) {
            if (each.stop(immediately)) {
                return;
            }
        }
    }

    @Override
    public void closed(Trace step, Cursor cursor) {
        OpenHappening inner = open.peek();
        if (inner != null && inner.closed(step, cursor)) {
            open.pop();
            inner.addMissing(departures.missing(step, cursor.simulation().run()).toList(), cursor);
            dropIfIdleTimer(inner.happening);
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
