package dev.tickwire.sim.timeline;

import dev.tickwire.runtime.Firings;
import dev.tickwire.runtime.Trace;
import dev.tickwire.sim.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** What is kept of the ticks that have run: their inputs, a summary of each, and the log. */
final class Recording implements Observer {
    static final int MOST_LINES = 100_000;
    private static final int MOST_LINES_PER_TICK = 10_000;

    private final NavigableMap<Integer, List<Step>> inputs = new TreeMap<>();
    private final Tape<TickSummary> summaries = new Tape<>();
    private final Tape<LogLine> log = new Tape<>();
    final Departures departures = new Departures();
    private boolean logIsWhole = true;
    private int events;
    private int errors;
    private int lines;

    /** A restart starts the counts of firings anew. */
    private boolean restarted;

    Recording(Map<Integer, List<Step>> steps) {
        steps.forEach((tick, ofTick) -> inputs.put(tick, List.copyOf(ofTick)));
    }

    /** The last tick that has ever run. */
    int horizon() {
        return summaries.size() - 1;
    }

    int lastInputTick() {
        return inputs.isEmpty() ? 0 : inputs.lastKey();
    }

    List<Step> inputsAt(int tick) {
        return inputs.getOrDefault(tick, List.of());
    }

    NavigableMap<Integer, List<Step>> inputs() {
        return Collections.unmodifiableNavigableMap(inputs);
    }

    /** Of several moves of one entity in a row, as a drag gives, only the last is kept. */
    void addInput(int tick, Step step) {
        List<Step> steps = new ArrayList<>(inputsAt(tick));
        if (step instanceof Step.Move move
                && !steps.isEmpty()
                && steps.get(steps.size() - 1) instanceof Step.Move last
                && last.entity().equals(move.entity())
                && move.position().keys().containsAll(last.position().keys())) {
            steps.remove(steps.size() - 1);
        }
        steps.add(step);
        inputs.put(tick, List.copyOf(steps));
    }

    void dropInputsAfter(int tick) {
        inputs.tailMap(tick, false).clear();
    }

    void dropTicksAfter(int tick) {
        if (tick < horizon()) {
            summaries.keep(0, tick + 1);
            departures.cutAfter(tick);
            int kept = log.size();
            while (kept > 0 && log.get(kept - 1).tick() > tick) {
                kept--;
            }
            log.keep(0, kept);
        }
    }

    TickSummary summary(int tick) {
        return summaries.get(tick);
    }

    List<TickSummary> summaries() {
        return summaries.view();
    }

    List<LogLine> log() {
        return log.view();
    }

    boolean logIsWhole() {
        return logIsWhole;
    }

    @Override
    public boolean needsDetail() {
        return false;
    }

    @Override
    public void see(Trace step, Cursor cursor) {
        restarted |= step instanceof Trace.Restarted;
        if (step instanceof Trace.Removed removed) {
            departures.add(removed.entity(), cursor.tick());
        }
        LogLine.Kind kind = LogLine.kindOf(step);
        if (step instanceof Trace.Delivery) {
            events++;
        } else if (kind != null) {
            boolean firstError = kind == LogLine.Kind.ERROR && errors++ == 0;
            if (lines < MOST_LINES_PER_TICK || firstError) {
                write(new LogLine(cursor.tick(), lines, kind, step.words(cursor), Site.ofNullable(step.node())));
            } else {
                logIsWhole = false;
            }
            lines++;
        }
    }

    private void write(LogLine line) {
        if (log.size() == MOST_LINES) {
            log.keep(MOST_LINES / 2, MOST_LINES);
            logIsWhole = false;
        }
        log.add(line);
    }

    /** Sums up the new tick that this has just observed. */
    void endTick(Firings counts) {
        int firings = counts.count();
        List<Step> steps = inputsAt(summaries.size());
        boolean deliberate = false;
        for (Step step : steps) {
            deliberate |= !(step instanceof Step.Move || step instanceof Step.Steer);
        }
        TickSummary previous = summaries.size() == 0 ? null : summaries.get(horizon());
        boolean busy = events > 0 || lines > 0 || deliberate || previous == null || firings > previous.firings();
        TickSummary summary = new TickSummary(
                firings,
                events,
                errors,
                !steps.isEmpty(),
                busy,
                restarted || counts.entries() > 0,
                restarted || counts.dispatches() > 0);
        summaries.add(previous != null && summary.equals(previous) ? previous : summary);
        events = 0;
        errors = 0;
        lines = 0;
        restarted = false;
    }
}
