package dev.tickwire.sim.timeline.inspection;

import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.expr.Context;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.Input;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Signature;
import dev.tickwire.sim.timeline.replay.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/** The values on which a node chooses an output or holds a firing back. They are read just before it runs. */
final class Grounds implements Context {

    private final LiveNode node;
    private final Context place;
    private final Set<String> read = new LinkedHashSet<>();
    private final Set<String> variables = new HashSet<>();
    private final List<String> parts = new ArrayList<>();

    Grounds(Trace.NodeRun run) {
        node = run.node();
        place = node.context(run.value());
        BiFunction<LiveNode, Value, String> own = node.type().explanation();
        try {
            for (Setting setting : node.plan().signature().settings()) {
                if (!setting.fixed()
                        && (node.has(setting.name())
                                || setting.incoming()
                                || !setting.fallback().isNull())) {
                    Value given = follow(setting);
                    if (own == null) {
                        parts.add(setting.name() + " was " + Words.of(given));
                    }
                }
            }
            if (own != null) {
                parts.add(own.apply(node, run.value()));
            }
        } catch (ScriptError error) {
            parts.add(String.valueOf(error.getMessage()));
        }
    }

    /** Whether a run is one in which the node decides where the firing goes. */
    static boolean applyTo(Trace.NodeRun run) {
        Signature signature = run.node().plan().signature();
        boolean explains = run.node().type().explanation() != null;
        if (!(run instanceof Trace.PinReceived received)) {
            return explains;
        }
        Input input = signature.input(received.pin());
        return input != null
                && input.role() == Input.Role.TRIGGER
                && (explains
                        || signature.outputs().stream()
                                        .filter(output -> !output.later())
                                        .count()
                                > 1);
    }

    /** A setting's value. What its expression reads is noted, unless a value from its pin has taken the expression's place. */
    private Value follow(Setting setting) {
        Value given = node.get(setting.name(), place.value());
        Formula formula = node.plan().formula(node.plan().signature().settingIndex(setting.name()));
        if (formula != null && Values.same(formula.evaluate(place), given)) {
            formula.evaluate(this);
        }
        return given;
    }

    /** Such as {@code : condition was false (vars.hp was 3)}; empty if there is nothing to tell. */
    String words() {
        String reasons = String.join(", ", parts);
        return (reasons.isEmpty() ? "" : ": " + reasons) + (read.isEmpty() ? "" : " (" + String.join(", ", read) + ")");
    }

    boolean restOn(Trace.VariableChanged change) {
        return variables.contains(change.name()) && node.scope().declaring(change.name()) == change.scope();
    }

    private Value noted(String expression, Value result) {
        read.add(expression + " was " + Words.of(result));
        return result;
    }

    @Override
    public Value value() {
        return noted("value", place.value());
    }

    @Override
    public Value self() {
        return place.self();
    }

    @Override
    public Value variable(String name) {
        Value result = noted("vars." + name, place.variable(name));
        variables.add(name);
        return result;
    }

    @Override
    public Value local(String name) {
        return noted("local." + name, place.local(name));
    }

    @Override
    public Value resource() {
        return noted("resource", place.resource());
    }

    @Override
    public double time() {
        return noted("time", Value.of(place.time())).asNumber(0);
    }

    @Override
    public boolean isInWorld(String entity) {
        boolean present = place.isInWorld(entity);
        if (!present) {
            read.add(entity + " was not in the world");
        }
        return present;
    }

    @Override
    public boolean hasTag(String entity, String tag) {
        boolean tagged = place.hasTag(entity, tag);
        read.add(entity + (tagged ? " had" : " lacked") + " the tag \"" + tag + "\"");
        return tagged;
    }

    @Override
    public Value property(String entity, String name) {
        return noted("the " + name + " of " + entity, place.property(entity, name));
    }

    @Override
    public int count(String classOrTag) {
        return (int) noted("count(\"" + classOrTag + "\")", Value.of(place.count(classOrTag)))
                .asNumber(0);
    }
}
