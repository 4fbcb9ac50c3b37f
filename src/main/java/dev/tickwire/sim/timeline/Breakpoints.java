package dev.tickwire.sim.timeline;

import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.expr.Context;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.plan.ScopePlan;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tests steps against the enabled breakpoints, and remembers the ticks in which they were hit. */
final class Breakpoints implements Stop, Observer {
    private record Armed(Breakpoint breakpoint, @Nullable Formula condition) {}

    private final Map<Breakpoint.Kind, Map<String, List<Armed>>> armed = new EnumMap<>(Breakpoint.Kind.class);
    private final BitSet hitTicks = new BitSet();

    /** All hits up to this tick are known. */
    private int scanned = -1;

    private @Nullable Breakpoint lastHit;

    /** Why the last hit's condition failed; null if it did not. */
    private @Nullable String lastFault;

    Breakpoints(List<Breakpoint> all) {
        for (Breakpoint each : all) {
            if (each.enabled()) {
                armed.computeIfAbsent(each.kind(), unused -> new HashMap<>())
                        .computeIfAbsent(
                                each.kind() == Breakpoint.Kind.ERROR ? "" : each.subject(), unused -> new ArrayList<>())
                        .add(new Armed(each, each.condition().isEmpty() ? null : Formula.ofSource(each.condition())));
            }
        }
    }

    boolean isEmpty() {
        return armed.isEmpty();
    }

    boolean wasHitIn(int tick) {
        return hitTicks.get(tick);
    }

    boolean mayBeHitIn(int tick) {
        return tick > scanned || wasHitIn(tick);
    }

    BitSet hitTicks() {
        return (BitSet) hitTicks.clone();
    }

    int scanned() {
        return scanned;
    }

    /** This has observed all of that tick. */
    void endTick(int tick) {
        scanned = tick == scanned + 1 ? tick : scanned;
    }

    void cutAfter(int tick) {
        scanned = Math.min(scanned, tick);
        hitTicks.clear(tick + 1, Math.max(tick + 1, hitTicks.length()));
    }

    /** Words for the last hit. */
    String lastReason(Program program) {
        String label = Objects.requireNonNull(lastHit).label(program.content(), program.catalog());
        return lastFault == null ? "Breakpoint: " + label : "The condition on " + label + " failed: " + lastFault;
    }

    @Override
    public boolean needsDetail() {
        return armed.size() > (armed.containsKey(Breakpoint.Kind.ERROR) ? 1 : 0);
    }

    @Override
    public void see(Trace step, Cursor cursor) {
        if (!armed.isEmpty() && at(step, cursor)) {
            hitTicks.set(cursor.tick());
        }
    }

    @Override
    public boolean at(Trace step, Cursor cursor) {
        if (step instanceof Trace.NodeRun run) {
            return atNode(run.node(), run.value(), cursor);
        }
        if (step instanceof Trace.VariableChanged change) {
            return anyHolds(named(Breakpoint.Kind.VARIABLE, change.name()), cursor.caller(), change.value(), cursor);
        }
        if (step instanceof Trace.Failed failure) {
            List<Armed> matching = of(Breakpoint.Kind.ERROR, "").stream()
                    .filter(each -> failure.message().contains(each.breakpoint().subject()))
                    .toList();
            return anyHolds(matching, step.node(), new Str(failure.message()), cursor);
        }
        String event = step.eventName();
        return event != null && anyHolds(named(Breakpoint.Kind.EVENT, event), null, step.value(), cursor);
    }

    /** A Subgraph node is hit where a firing enters its graph. */
    private boolean atNode(LiveNode node, Value value, Cursor cursor) {
        if (!armed.containsKey(Breakpoint.Kind.NODE)) {
            return false;
        }
        List<ScopePlan> scopes = node.behaviour().plan().graph().scopes();
        String id = node.plan().source().id();
        for (ScopePlan scope = node.scopePlan(); ; scope = scopes.get(scope.parent())) {
            for (Armed each : of(Breakpoint.Kind.NODE, id)) {
                if (each.breakpoint().blueprint().equals(scope.blueprint())
                        && anyHolds(List.of(each), node, value, cursor)) {
                    return true;
                }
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

    private List<Armed> of(Breakpoint.Kind kind, String subject) {
        return armed.getOrDefault(kind, Map.of()).getOrDefault(subject, List.of());
    }

    private List<Armed> named(Breakpoint.Kind kind, String name) {
        List<Armed> matching = new ArrayList<>(of(kind, name));
        matching.addAll(of(kind, ""));
        return matching;
    }

    /** A condition that fails counts as met, so that a mistake in it does not pass unseen. */
    private boolean anyHolds(List<Armed> candidates, @Nullable LiveNode node, Value value, Cursor cursor) {
        for (Armed each : candidates) {
            try {
                LevelRun run = cursor.simulation().run();
                Context context =
                        node == null ? new Looking(run.context(null, run.variables()), value) : node.context(value);
                if (each.condition() == null || Values.isTruthy(each.condition().evaluate(context))) {
                    lastHit = each.breakpoint();
                    lastFault = null;
                    return true;
                }
            } catch (ScriptError error) {
                lastHit = each.breakpoint();
                lastFault = String.valueOf(error.getMessage());
                return true;
            }
        }
        return false;
    }
}
