package dev.tickwire.sim.timeline.replay;

import dev.tickwire.model.Phrases;
import dev.tickwire.runtime.Firings;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.types.KeyNames;
import dev.tickwire.sim.Step;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** What is kept of the ticks that have run: their inputs, a summary of each, and the log. */
public final class Recording implements Observer {
    /** Six hours of play. */
    private static final int LAST_TICK = 6 * 60 * 60 * 60;

    private static final int MOST_LINES = 100_000;
    private static final int MOST_LINES_PER_TICK = 10_000;

    private final NavigableMap<Integer, List<Step>> inputs = new TreeMap<>();
    private final AppendOnlyList<TickSummary> summaries = new AppendOnlyList<>();
    private final AppendOnlyList<LogLine> log = new AppendOnlyList<>();
    private final AppendOnlyList<Overview.Arrival> arrivals = new AppendOnlyList<>();
    private final Departures departures = new Departures();
    private final StateHistory states = new StateHistory();
    private boolean logIsWhole = true;
    private int lastTick = LAST_TICK;
    private String fatalError = "";
    private int events;
    private int errors;
    private boolean changedState;

    /** A restart or a change of level starts the counts of firings anew. */
    private boolean restarted;

    public Recording(Map<Integer, List<Step>> steps) {
        steps.forEach((tick, ofTick) -> inputs.put(tick, List.copyOf(ofTick)));
    }

    /** The last tick that has ever run. */
    public int horizon() {
        return summaries.size() - 1;
    }

    /** The tick with which the run ends, as far as that is known. */
    public int lastTick() {
        return lastTick;
    }

    /** Why it ends there. */
    public String ending() {
        return lastTick == LAST_TICK
                ? "The run has lasted six hours, which is the limit."
                : Phrases.capitalised(fatalError);
    }

    public int lastInputTick() {
        return inputs.isEmpty() ? 0 : inputs.lastKey();
    }

    public List<Step> inputsAt(int tick) {
        return inputs.getOrDefault(tick, List.of());
    }

    public NavigableMap<Integer, List<Step>> inputsUpTo(int tick) {
        return new TreeMap<>(inputs.headMap(tick, true));
    }

    /** Of several moves of one entity in a row, as a drag gives, only the last is kept. */
    public void addInput(int tick, Step step) {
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

    /** The keys that the inputs leave pressed, in their canonical spelling. */
    public Set<String> keysDown() {
        Set<String> down = new TreeSet<>();
        inputs.values()
                .forEach(steps -> steps.forEach(step -> {
                    if (step instanceof Step.Press press) {
                        down.add(KeyNames.canonical(press.key()));
                    } else if (step instanceof Step.Release release) {
                        down.remove(KeyNames.canonical(release.key()));
                    }
                }));
        return down;
    }

    public void dropInputsAfter(int tick) {
        inputs.tailMap(tick, false).clear();
    }

    void dropTicksAfter(int tick) {
        if (tick < horizon()) {
            summaries.keep(0, tick + 1);
            departures.cutAfter(tick);
            arrivals.keep(0, (int)
                    arrivals.view().stream().filter(each -> each.tick() <= tick).count());
            states.cutAfter(tick);
            lastTick = lastTick > tick ? LAST_TICK : lastTick;
            int kept = log.size();
            while (kept > 0 && log.get(kept - 1).tick() > tick) {
                kept--;
            }
            log.keep(0, kept);
        }
    }

    public TickSummary summary(int tick) {
        return summaries.get(tick);
    }

    /** @param hits the ticks in which a breakpoint is known to be hit */
    public Overview overview(BitSet hits) {
        return new Overview(summaries.view(), arrivals.view(), hits, log.view(), logIsWhole, states.spans());
    }

    public Departures departures() {
        return departures;
    }

    @Override
    public boolean needsDetail() {
        return false;
    }

    @Override
    public void see(Trace step, Cursor cursor) {
        if (step instanceof Trace.LevelLeft left) {
            restarted = true;
            if (left.next() != null) {
                arrivals.add(new Overview.Arrival(cursor.tick(), left.next()));
            }
        }
        if (step instanceof Trace.Removed removed) {
            departures.add(removed.entity(), cursor.run());
        }
        events += step instanceof Trace.Delivery ? 1 : 0;
        changedState |= step instanceof Trace.StateEntered;
        states.see(step, cursor);
        if (LogLine.KINDS.contains(step.kind())) {
            boolean firstError = step.kind() == Trace.Kind.ERROR && errors++ == 0;
            boolean fatal = cursor.tick() < lastTick && cursor.run().firings().hasRunEnded();
            if (fatal) {
                lastTick = cursor.tick();
                fatalError = step.words();
            }
            if (cursor.lines() <= MOST_LINES_PER_TICK || firstError || fatal) {
                NodeSite site = cursor.siteOrNull(step.node());
                write(new LogLine(cursor.tick(), cursor.lines() - 1, step.kind(), step.words(), site));
            } else {
                logIsWhole = false;
            }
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
    void endTick(Cursor cursor) {
        Firings counts = cursor.run().firings();
        int firings = counts.count();
        List<Step> steps = inputsAt(summaries.size());
        boolean deliberate = steps.stream()
                .anyMatch(step ->
                        !(step instanceof Step.Move || step instanceof Step.Steer || step instanceof Step.Turn));
        TickSummary previous = summaries.size() == 0 ? null : summaries.get(horizon());
        boolean busy = events > 0
                || changedState
                || cursor.lines() > 0
                || deliberate
                || previous == null
                || firings > previous.firings();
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
        changedState = false;
        restarted = false;
    }
}
