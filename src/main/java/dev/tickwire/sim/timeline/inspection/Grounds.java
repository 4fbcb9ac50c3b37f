package dev.tickwire.sim.timeline.inspection;

import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.Input;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.Words;
import dev.tickwire.runtime.expr.Context;
import dev.tickwire.runtime.expr.Expression;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.expr.SyntaxError;
import dev.tickwire.runtime.types.Setting;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The values on which a node chooses an output or holds a firing back. They are read just before it runs. */
final class Grounds {

    private final LiveNode node;
    private final List<String> reasons = new ArrayList<>();
    private final Set<String> terms = new LinkedHashSet<>();
    private final Set<String> variables = new HashSet<>();

    Grounds(Trace.NodeRun run) {
        node = run.node();
        BiFunction<LiveNode, Value, String> own = node.type().explanation();
        try {
            for (Setting setting : node.plan().signature().settings()) {
                if (!setting.fixed()
                        && (node.has(setting.name())
                                || setting.incoming()
                                || !setting.fallback().isNull())) {
                    Value given = node.get(setting.name(), run.value());
                    reasons.add(setting.name() + " was " + Words.of(given));
                    addTerms(
                            Formula.sourceOf(node.plan().source().settings().get(setting.name())),
                            given,
                            node.context(run.value()));
                }
            }
            if (own != null) {
                reasons.clear();
                reasons.add(own.apply(node, run.value()));
            }
        } catch (ScriptError | SyntaxError error) {
            reasons.add(String.valueOf(error.getMessage()));
        }
    }

    /** Whether a run is one in which the node decides where the firing goes. */
    static boolean applyTo(Trace.NodeRun run) {
        boolean explains = run.node().type().explanation() != null;
        long ways = run.node().plan().signature().outputs().stream()
                .filter(output -> !output.later())
                .count();
        return run instanceof Trace.HookCalled ? explains : run.role() == Input.Role.TRIGGER && (explains || ways > 1);
    }

    /** Notes what a setting's expression reads, unless a value from its pin has taken the expression's place. */
    private void addTerms(@Nullable String source, Value given, Context context) {
        Expression expression = source == null ? null : Expression.parse(source);
        if (source == null
                || expression == null
                || !Values.same(expression.formula().evaluate(context), given)) {
            return;
        }
        for (Expression.Term term : expression.terms()) {
            try {
                terms.add(source.substring(term.start(), term.end()) + " was "
                        + Words.of(term.formula().evaluate(context)));
            } catch (ScriptError notReached) {
                // The whole did not fail, so it did not come to this term.
            }
        }
        expression.mentions().stream()
                .filter(each -> each.kind() == Expression.Kind.VARIABLE)
                .forEach(each -> variables.add(each.name()));
    }

    /** Such as {@code : condition was false (vars.hp was 3)}; empty if there is nothing to tell. */
    String words() {
        return (reasons.isEmpty() ? "" : ": " + String.join(", ", reasons))
                + (terms.isEmpty() ? "" : " (" + String.join(", ", terms) + ")");
    }

    boolean restOn(Trace.VariableChanged change) {
        return variables.contains(change.name())
                && (change.scope().isShared()
                        || change.scope() == node.owner().scope()
                        || node.behaviour().scopes().contains(change.scope()));
    }
}
