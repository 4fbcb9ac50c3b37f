package dev.tickwire.sim.timeline;

import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.Trap;
import dev.tickwire.runtime.Traps;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.timeline.replay.Cursor;
import dev.tickwire.sim.timeline.replay.Observer;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Tests steps against the enabled breakpoints, and remembers the ticks in which they were hit. */
final class Breakpoints implements Observer {

    private final List<Breakpoint> all;
    private final Traps armed;
    private final BitSet hitTicks = new BitSet();

    /** All hits up to this tick are known. */
    private int scanned = -1;

    /** Words for the last hit. */
    private Supplier<String> lastHit = () -> "";

    Breakpoints(List<Breakpoint> everywhere, Map<String, List<Breakpoint>> ofLevels) {
        Map<Trap, Breakpoint> traps = Breakpoint.traps(everywhere, ofLevels);
        all = List.copyOf(traps.values());
        armed = new Traps(List.copyOf(traps.keySet()));
    }

    /** False for a tick that is known to have no hit. */
    boolean mayBeHitIn(int tick) {
        return !armed.isEmpty() && (tick > scanned || hitTicks.get(tick));
    }

    BitSet hitTicks() {
        return (BitSet) hitTicks.clone();
    }

    /** The first tick that this has not observed, but should. */
    int nextToScan() {
        return armed.isEmpty() ? Integer.MAX_VALUE : scanned + 1;
    }

    /** This has observed all of that tick; tells whether it was hit. */
    boolean endTick(int tick) {
        scanned = tick == scanned + 1 ? tick : scanned;
        return hitTicks.get(tick);
    }

    void cutAfter(int tick) {
        scanned = Math.min(scanned, tick);
        hitTicks.clear(tick + 1, Math.max(tick + 1, hitTicks.length()));
    }

    String lastReason() {
        return lastHit.get();
    }

    @Override
    public boolean needsDetail() {
        return armed.needDetail();
    }

    @Override
    public void see(Trace step, Cursor cursor) {
        if (!armed.isEmpty() && isHit(step, cursor)) {
            hitTicks.set(cursor.tick());
        }
    }

    boolean isHit(Trace step, Cursor cursor) {
        Traps.Hit hit = armed.hitBy(step, cursor.run(), cursor::caller);
        if (hit != null) {
            Program program = cursor.program();
            lastHit = () -> {
                String label = all.get(hit.index()).label(program.content(), program.catalog());
                return hit.failure() == null
                        ? "Breakpoint: " + label
                        : "The condition on " + label + " failed: " + hit.failure();
            };
        }
        return hit != null;
    }
}
