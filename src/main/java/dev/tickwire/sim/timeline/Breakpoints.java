package dev.tickwire.sim.timeline;

import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.RunContext;
import dev.tickwire.runtime.ScopePlan;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.expr.Context;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.timeline.replay.Cursor;
import dev.tickwire.sim.timeline.replay.Observer;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tests steps against the enabled breakpoints, and remembers the ticks in which they were hit. */
final class Breakpoints implements Observer {

    /** @param level null for every level */
    private record Armed(Breakpoint breakpoint, @Nullable String level, Formula condition) {}

    /** Those on nodes by the node's id, as there may be very many; the others by their kind. */
    private final Map<Object, List<Armed>> armed;

    private final BitSet hitTicks = new BitSet();

    /** All hits up to this tick are known. */
    private int scanned = -1;

    /** Words for the last hit. */
    private Supplier<String> lastHit = () -> "";

    Breakpoints(List<Breakpoint> everywhere, Map<String, List<Breakpoint>> ofLevels) {
        armed = Stream.concat(
                        arm(everywhere, null),
                        ofLevels.entrySet().stream().flatMap(level -> arm(level.getValue(), level.getKey())))
                .collect(Collectors.groupingBy(each -> each.breakpoint().kind() == Breakpoint.Kind.NODE
                        ? each.breakpoint().subject()
                        : each.breakpoint().kind()));
    }

    private static Stream<Armed> arm(List<Breakpoint> all, @Nullable String level) {
        return all.stream()
                .filter(Breakpoint::enabled)
                .map(each -> new Armed(
                        each, level, Formula.ofSource(each.condition().isEmpty() ? "true" : each.condition())));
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
        return armed.size() > (armed.containsKey(Breakpoint.Kind.ERROR) ? 1 : 0);
    }

    @Override
    public void see(Trace step, Cursor cursor) {
        if (!armed.isEmpty() && isHit(step, cursor)) {
            hitTicks.set(cursor.tick());
        }
    }

    boolean isHit(Trace step, Cursor cursor) {
        if (step instanceof Trace.NodeRun run) {
            return isHitAt(run, cursor);
        }
        if (step instanceof Trace.VariableChanged change) {
            return anyHolds(Breakpoint.Kind.VARIABLE, each -> each.isFor(change.name()), step, cursor);
        }
        if (step instanceof Trace.Failed error) {
            return anyHolds(Breakpoint.Kind.ERROR, each -> error.message().contains(each.subject()), step, cursor);
        }
        String event = step.eventName();
        return event != null && anyHolds(Breakpoint.Kind.EVENT, each -> each.isFor(event), step, cursor);
    }

    /** A Subgraph node is hit where a firing enters its graph. */
    private boolean isHitAt(Trace.NodeRun run, Cursor cursor) {
        LiveNode node = run.node();
        List<ScopePlan> scopes = node.behaviour().plan().graph().scopes();
        String id = node.plan().source().id();
        for (ScopePlan scope = node.scopePlan(); ; scope = scopes.get(scope.parent())) {
            String blueprint = scope.blueprint();
            if (anyHolds(id, each -> each.blueprint().equals(blueprint), run, cursor)) {
                return true;
            }
            if (scope.parent() < 0 || isInside(cursor.caller(), node.behaviour(), scope.path())) {
                return false;
            }
            id = scope.path().get(scope.path().size() - 1);
        }
    }

    private static boolean isInside(@Nullable LiveNode node, Behaviour behaviour, List<String> path) {
        return node != null
                && node.behaviour() == behaviour
                && Collections.indexOfSubList(node.scopePlan().path(), path) == 0;
    }

    /** A condition that fails counts as met, so that a mistake in it does not pass unseen. */
    private boolean anyHolds(Object key, Predicate<Breakpoint> applies, Trace step, Cursor cursor) {
        for (Armed each : armed.getOrDefault(key, List.of())) {
            LevelRun run = cursor.run();
            LiveNode node = step.kind() == Trace.Kind.VARIABLE ? cursor.caller() : step.node();
            Value value = step.kind() == Trace.Kind.ERROR ? new Str(step.words()) : step.value();
            Context context = node == null ? new RunContext(run, null, run.variables(), value) : node.context(value);
            Program program = cursor.program();
            Supplier<String> label = () -> each.breakpoint().label(program.content(), program.catalog());
            try {
                if ((each.level() == null || each.level().equals(program.level()))
                        && applies.test(each.breakpoint())
                        && Values.isTruthy(each.condition().evaluate(context))) {
                    lastHit = () -> "Breakpoint: " + label.get();
                    return true;
                }
            } catch (ScriptError error) {
                lastHit = () -> "The condition on " + label.get() + " failed: " + error.getMessage();
                return true;
            }
        }
        return false;
    }
}
