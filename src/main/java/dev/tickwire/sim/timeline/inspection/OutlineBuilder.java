package dev.tickwire.sim.timeline.inspection;

import dev.tickwire.runtime.Ticket;
import dev.tickwire.runtime.Trace;
import dev.tickwire.sim.timeline.inspection.Happening.Kind;
import dev.tickwire.sim.timeline.inspection.Happening.Sending;
import dev.tickwire.sim.timeline.replay.Cursor;
import dev.tickwire.sim.timeline.replay.Departures;
import dev.tickwire.sim.timeline.replay.Observer;
import dev.tickwire.sim.timeline.replay.Recording;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes the outline of the tick that it observes. */
public final class OutlineBuilder implements Observer {

    /** Happenings and receivers together: room for the bus's 100,000 events, each with a few. */
    private static final int MOST_KEPT = 400_000;

    /** A happening that has not ended, with the number of steps around it. */
    private record Open(Happening happening, int level) {}

    private final int tick;
    private final Departures departures;
    private final List<Happening> all = new ArrayList<>();
    private final Deque<Open> open = new ArrayDeque<>();
    private final Map<Ticket, Sending> sendings = new HashMap<>();
    private int receivers;
    private int omitted;
    private int lastFiring = -1;

    public OutlineBuilder(int tick, Recording recording) {
        this.tick = tick;
        this.departures = recording.departures();
    }

    public TickOutline build() {
        return new TickOutline(tick, List.copyOf(all), omitted);
    }

    @Override
    public void see(Trace step, Cursor cursor) {
        Open inner = open.peek();
        Happening around = inner == null ? null : inner.happening();
        if (step instanceof Trace.PinReceived || step instanceof Trace.PinFired) {
            lastFiring = cursor.index();
            if (around != null && step.kind() == Trace.Kind.NODE) {
                around.hearing().firedLink = true;
            }
            return;
        }
        Sending here = new Sending(cursor.index(), around);
        if (step instanceof Trace.Sent sent) {
            sendings.put(sent.issued(), here);
        } else if (step instanceof Trace.PropagationStopped stop) {
            for (Open each : open) {
                if (each.happening().hearing().stop(stop.immediately())) {
                    break;
                }
            }
        } else if (inner != null) {
            inner.happening().hearing().see(step, cursor, cursor.enclosing().size() - inner.level());
        }
        Happening happening = new Happenings(cursor, sendings.getOrDefault(step.resumed(), here), around).of(step);
        if (happening != null) {
            file(happening, cursor.enclosing().size());
        }
    }

    private void file(Happening happening, int level) {
        Happening latest = all.isEmpty() ? null : all.get(all.size() - 1);
        if (latest != null && announces(happening, latest)) {
            latest.hearing().outcome = happening.hearing().outcome;
            open.push(new Open(latest, level));
        } else if (all.size() + receivers >= MOST_KEPT) {
            omitted++;
        } else {
            all.add(happening);
            if (happening.kind() != Kind.ERROR && happening.kind() != Kind.LOAD) {
                open.push(new Open(happening, level));
            }
        }
    }

    /** A stage of loading and the global event that tells of it are one happening. */
    private static boolean announces(Happening event, Happening stage) {
        return stage.kind() == Kind.LOAD
                && event.kind() == Kind.GLOBAL
                && event.name().equals(stage.name())
                && event.position().step() == stage.position().step() + 1;
    }

    @Override
    public void closed(Trace step, Cursor cursor) {
        Open inner = open.peek();
        if (inner != null && cursor.enclosing().size() > inner.level()) {
            inner.happening().hearing().closed(cursor, cursor.enclosing().size() - inner.level());
        } else if (inner != null) {
            Happening ended = open.pop().happening();
            ended.hearing().end(cursor, departures.missing(step, cursor.run()));
            receivers += ended.hearing().receivers().size();
            // Nodes that work over time have a timer in every tick; one that led to nothing is not worth a row.
            if (ended.kind() == Kind.TIMER
                    && lastFiring < ended.position().step()
                    && all.get(all.size() - 1).equals(ended)) {
                all.remove(all.size() - 1);
            }
        }
    }
}
