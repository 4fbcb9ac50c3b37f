package dev.tickwire.sim.timeline.replay;

import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.sim.SavedScene;
import dev.tickwire.sim.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Places to replay from. One is added after every few milliseconds of work. Past the memory budget they are thinned,
 * most where they are dense and far from the tick in use.
 */
public final class Checkpoints {
    private static final long LEAST_GAP_NANOS = 3_000_000;
    private static final int GAP_PER_SAVE = 10;
    public static final long BUDGET_BYTES = 96L << 20;

    /** The floor of the estimate, which also bounds their number. */
    private static final long LEAST_BYTES = 48L << 10;

    private static final int BYTES_PER_ENTITY = 320;
    private static final int BYTES_PER_ITEM = 64;

    /** The run at the end of a tick. */
    static final class Checkpoint {
        final int tick;

        final SavedScene state;
        final long bytes;

        /** Counted from tick 0; null until a replay that counts has come by. */
        @Nullable
        Tally tally;

        Checkpoint(Simulation simulation) {
            this.tick = simulation.lastTick();

            this.state = simulation.save();
            this.bytes = estimate(simulation.run());
        }
    }

    private final NavigableMap<Integer, Checkpoint> byTick = new TreeMap<>();
    private final long budget;
    private long bytes;
    private long gapNanos = LEAST_GAP_NANOS;

    public Checkpoints(long budget) {
        this.budget = budget;
    }

    private static long estimate(LevelRun run) {
        long items = run.timers().pending().size();
        for (LiveEntity entity : run.entities().all()) {
            for (Behaviour behaviour : entity.behaviours()) {
                items += 4 + behaviour.nodes().size();
            }
        }
        return LEAST_BYTES
                + items * BYTES_PER_ITEM
                + (long) run.entities().all().size() * BYTES_PER_ENTITY;
    }

    boolean isDue(long nanosSinceLast) {
        return nanosSinceLast >= gapNanos;
    }

    @Nullable
    Checkpoint at(int tick) {
        return byTick.get(tick);
    }

    @Nullable
    Checkpoint floor(int tick) {
        Map.Entry<Integer, Checkpoint> entry = byTick.floorEntry(tick);
        return entry == null ? null : entry.getValue();
    }

    /** The latest one up to that tick that has a tally. */
    @Nullable
    Checkpoint countedFloor(int tick) {
        return byTick.headMap(tick, true).descendingMap().values().stream()
                .filter(each -> each.tally != null)
                .findFirst()
                .orElse(null);
    }

    Checkpoint add(Simulation simulation) {
        long start = System.nanoTime();
        Checkpoint added = new Checkpoint(simulation);
        // A save that a pause of the machine made slow must not leave a long stretch bare.
        gapNanos = Math.max(LEAST_GAP_NANOS, Math.min(2 * gapNanos, GAP_PER_SAVE * (System.nanoTime() - start)));
        byTick.put(added.tick, added);
        bytes += added.bytes;
        while (bytes > budget && byTick.size() > 3) {
            Checkpoint spare = leastMissed(added.tick);
            byTick.remove(spare.tick);
            bytes -= spare.bytes;
        }
        return added;
    }

    private Checkpoint leastMissed(int inUse) {
        List<Checkpoint> all = new ArrayList<>(byTick.values());
        Checkpoint least = all.get(1);
        double leastLoss = Double.MAX_VALUE;
        for (int i = 1; i < all.size() - 1; i++) {
            double loss = (all.get(i + 1).tick - all.get(i - 1).tick) / Math.sqrt(Math.abs(all.get(i).tick - inUse));
            if (loss < leastLoss) {
                least = all.get(i);
                leastLoss = loss;
            }
        }
        return least;
    }

    void dropAfter(int tick) {
        Map<Integer, Checkpoint> later = byTick.tailMap(tick, false);
        later.values().forEach(each -> bytes -= each.bytes);
        later.clear();
    }

    void dropTallies() {
        byTick.values().forEach(each -> each.tally = null);
    }
}
