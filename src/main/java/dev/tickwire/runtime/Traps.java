package dev.tickwire.runtime;

import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.expr.Context;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.expr.ScriptError;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tests the steps of a run against breakpoints. */
public final class Traps {

    /**
     * @param index the trap's place among those given
     * @param failure why its condition failed. That counts as met, so that a mistake in it does not pass unseen
     */
    public record Hit(int index, @Nullable String failure) {}

    /** @param caller gives the innermost node that is running or firing an output */
    private record Sight(Trace step, LevelRun run, Supplier<@Nullable LiveNode> caller) {}

    private record Armed(int index, Trap trap, Formula condition) {}

    /** Those on nodes by the node's id, as there may be very many; the others by their kind. */
    private final Map<Object, List<Armed>> armed = new HashMap<>();

    public Traps(List<Trap> all) {
        for (int i = 0; i < all.size(); i++) {
            Trap trap = all.get(i);
            armed.computeIfAbsent(
                            trap.kind() == Trace.Kind.NODE ? trap.subject() : trap.kind(), key -> new ArrayList<>())
                    .add(new Armed(i, trap, Formula.ofSource(trap.condition().isEmpty() ? "true" : trap.condition())));
        }
    }

    public boolean isEmpty() {
        return armed.isEmpty();
    }

    /** Whether any waits for a step that is {@link Trace.Detail}. */
    public boolean needDetail() {
        return armed.size() > (armed.containsKey(Trace.Kind.ERROR) ? 1 : 0);
    }

    /** @param caller gives the innermost node that is running or firing an output */
    public @Nullable Hit hitBy(Trace step, LevelRun run, Supplier<@Nullable LiveNode> caller) {
        Sight sight = new Sight(step, run, caller);
        if (step instanceof Trace.NodeRun ran) {
            return hitAt(ran.node(), sight);
        }
        if (step instanceof Trace.VariableChanged change) {
            return first(Trace.Kind.VARIABLE, each -> isFor(each, change.name()), sight);
        }
        if (step instanceof Trace.Failed error) {
            return first(Trace.Kind.ERROR, each -> error.message().contains(each.subject()), sight);
        }
        String event = step.eventName();
        return event == null ? null : first(Trace.Kind.EVENT, each -> isFor(each, event), sight);
    }

    private static boolean isFor(Trap trap, String name) {
        return trap.subject().isEmpty() || trap.subject().equals(name);
    }

    /** A Subgraph node is hit where a firing enters its graph. */
    private @Nullable Hit hitAt(LiveNode node, Sight sight) {
        List<ScopePlan> scopes = node.behaviour().plan().graph().scopes();
        String id = node.plan().source().id();
        for (ScopePlan scope = node.scopePlan(); ; scope = scopes.get(scope.parent())) {
            String blueprint = scope.blueprint();
            Hit hit = first(id, each -> each.blueprint().equals(blueprint), sight);
            if (hit != null || scope.parent() < 0 || isInside(sight.caller().get(), node.behaviour(), scope.path())) {
                return hit;
            }
            id = scope.path().get(scope.path().size() - 1);
        }
    }

    private static boolean isInside(@Nullable LiveNode node, Behaviour behaviour, List<String> path) {
        List<String> own = node == null || node.behaviour() != behaviour
                ? List.of()
                : node.scopePlan().path();
        return own.size() >= path.size() && own.subList(0, path.size()).equals(path);
    }

    private @Nullable Hit first(Object key, Predicate<Trap> applies, Sight sight) {
        for (Armed each : armed.getOrDefault(key, List.of())) {
            String level = each.trap().level();
            try {
                if ((level == null || level.equals(sight.run().program().level()))
                        && applies.test(each.trap())
                        && Values.isTruthy(each.condition().evaluate(contextOf(sight)))) {
                    return new Hit(each.index(), null);
                }
            } catch (ScriptError error) {
                return new Hit(each.index(), String.valueOf(error.getMessage()));
            }
        }
        return null;
    }

    private static Context contextOf(Sight sight) {
        Trace step = sight.step();
        LiveNode node = step.kind() == Trace.Kind.VARIABLE ? sight.caller().get() : step.node();
        Value value = step instanceof Trace.Failed error ? new Str(error.message()) : step.value();
        return node == null ? new RunContext(sight.run(), null, sight.run().variables(), value) : node.context(value);
    }
}
