package dev.tickwire.sim.timeline.replay;

import dev.tickwire.runtime.LevelRun;
import dev.tickwire.sim.SavedScene;
import dev.tickwire.sim.Simulation;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Places to replay from. One is added after every few milliseconds of work. Past the memory budget they are thinned,
 * most where they are dense and far from the tick in use.
 */
public final class Checkpoints {

    public static final long BUDGET_BYTES = 96L << 20;

    private static final long LEAST_GAP_NANOS = 3_000_000;
    private static final int GAP_PER_SAVE = 10;

    /** The floor of the estimate, which also bounds their number. */
    private static final long LEAST_BYTES = 48L << 10;

    private static final int BYTES_PER_ENTITY = 440;
    private static final int BYTES_PER_CONTACT = 320;
    private static final int BYTES_PER_ITEM = 64;

    /** @param tally counted from tick 0; null until a replay that counts has come by */
    record Checkpoint(
            int tick,
            SavedScene state,
            long stateBytes,
            @Nullable Tally tally) {
        long bytes() {
            return stateBytes + (tally == null ? 0 : (long) tally.size() * BYTES_PER_ITEM);
        }

        Checkpoint with(@Nullable Tally other) {
            return new Checkpoint(tick, state, stateBytes, other);
        }
    }

    private final NavigableMap<Integer, Checkpoint> byTick = new TreeMap<>();
    private final long budget;
    private long gapNanos = LEAST_GAP_NANOS;

    public Checkpoints(long budget) {
        this.budget = budget;
    }

    boolean isDue(int tick, long nanosSinceLast) {
        return tick == 0 || nanosSinceLast >= gapNanos || byTick.containsKey(tick);
    }

    /** The latest one up to that tick; if {@code counted}, that has a tally. */
    @Nullable
    Checkpoint floor(int tick, boolean counted) {
        Map.Entry<Integer, Checkpoint> found = byTick.floorEntry(tick);
        while (counted && found != null && found.getValue().tally() == null) {
            found = byTick.lowerEntry(found.getKey());
        }
        return found == null ? null : found.getValue();
    }

    /** Makes sure of one at the end of the simulation's last tick. */
    void keep(Simulation simulation, @Nullable Tally whole) {
        int tick = simulation.lastTick();
        if (!byTick.containsKey(tick)) {
            long start = System.nanoTime();
            SavedScene state = simulation.save();
            byTick.put(tick, new Checkpoint(tick, state, estimate(simulation.run(), state), null));
            // A save that a pause of the machine made slow must not leave a long stretch bare.
            gapNanos = Math.max(LEAST_GAP_NANOS, Math.min(2 * gapNanos, GAP_PER_SAVE * (System.nanoTime() - start)));
        }
        byTick.computeIfPresent(
                tick, (same, here) -> here.tally() == null && whole != null ? here.with(whole.copy()) : here);
        while (byTick.size() > 3
                && byTick.values().stream().mapToLong(Checkpoint::bytes).sum() > budget) {
            byTick.remove(leastMissed(tick));
        }
    }

    private static long estimate(LevelRun run, SavedScene state) {
        long items = run.timers().pending().size()
                + run.entities().all().stream()
                        .flatMap(entity -> entity.behaviours().stream())
                        .mapToLong(behaviour -> 4L + behaviour.nodes().size())
                        .sum();
        return LEAST_BYTES
                + (long) state.contacts().pairs().size() * BYTES_PER_CONTACT
                + items * BYTES_PER_ITEM
                + (long) run.entities().all().size() * BYTES_PER_ENTITY;
    }

    private int leastMissed(int inUse) {
        List<Integer> ticks = List.copyOf(byTick.keySet());
        ToDoubleFunction<Integer> loss =
                i -> (ticks.get(i + 1) - ticks.get(i - 1)) / Math.sqrt(Math.abs(ticks.get(i) - inUse));
        return ticks.get(IntStream.range(1, ticks.size() - 1)
                .boxed()
                .min(Comparator.comparingDouble(loss))
                .orElseThrow());
    }

    void dropAfter(int tick) {
        byTick.tailMap(tick, false).clear();
    }

    void dropTallies() {
        byTick.replaceAll((tick, each) -> each.with(null));
    }
}
