package dev.tickwire.runtime;

import dev.tickwire.model.Bool;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Null;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.SavedRun.SavedNode;
import dev.tickwire.runtime.expr.Context;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.Category;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A node of a running behaviour, as its type's handlers see it.
 *
 * <p>Methods that read a setting take the incoming value, which is {@code value} in its expression, and throw a {@link
 * ScriptError} if the result has the wrong type.
 */
public final class LiveNode {

    private final Behaviour behaviour;
    private final NodePlan plan;
    private final Signature signature;
    private final int index;
    private final Firings firings;
    private Map<String, Outlet> outlets = Map.of();

    /** Kept apart from the other outlets, because most firings take it. */
    private Outlet out = Outlet.UNLINKED;

    /** The literal settings, overlaid with what parameter pins have received. Replaced, never written to. */
    private @Nullable Value[] parameters;

    private Value state = Null.NULL;

    @Nullable
    Subscription subscription;

    /** Timers with an earlier ticket are cancelled. */
    @Nullable
    Ticket timersFrom;

    /** The ends whose beginnings it has heard; see {@link Endings}. */
    Map<Value, Endings.Awaited> awaited = Map.of();

    LiveNode(Behaviour behaviour, NodePlan plan, int index) {
        this.behaviour = behaviour;
        this.plan = plan;
        this.signature = plan.signature();
        this.index = index;
        this.firings = behaviour.run().firings();
        this.parameters = plan.literals();
    }

    public NodePlan plan() {
        return plan;
    }

    public NodeType type() {
        return plan.type();
    }

    /** Its position among its behaviour's nodes. */
    public int index() {
        return index;
    }

    /** Its id, after those of the Subgraph nodes around it: {@code door/lock/n3}. */
    public String id() {
        return behaviour.plan().graph().idOf(plan);
    }

    /** The graph that it belongs to. */
    public ScopePlan scopePlan() {
        return behaviour.plan().graph().scopes().get(plan.scope());
    }

    public Scope scope() {
        return behaviour.scopes().get(plan.scope());
    }

    public Behaviour behaviour() {
        return behaviour;
    }

    public LiveEntity owner() {
        return behaviour.owner();
    }

    public LevelRun run() {
        return behaviour.run();
    }

    /** The input pin of that name. As in the engine, an undeclared one can be fired too; ours then do nothing. */
    public Inlet inlet(String pin) {
        Input input = signature.input(pin);
        if (input == null) {
            return new Inlet(this, pin, type().category() == Category.GAME ? recordingCallsOn(pin) : Handler.NOTHING);
        }
        if (input.role() == Input.Role.PARAMETER) {
            int setting = plan.settingIndex(pin);
            return new Inlet(this, pin, (node, value) -> {
                parameters = parameters.clone();
                parameters[setting] = value;
            });
        }
        return new Inlet(this, pin, input.handler());
    }

    /**
     * Comes before the engine runs this node, which is the game's or a stock one. It keeps the level's own entity from being removed
     * and, if {@code traced}, has the stand-in write its trace line.
     */
    public void precedeEngine(String pin, Value value, boolean traced) {
        Input input = signature.input(pin);
        if (type().does(Trait.REMOVES)) {
            LiveEntity doomed = input != null && value instanceof EntityRef entity
                    ? run().entities().find(entity.name())
                    : null;
            if (doomed != null) {
                run().entities().requireRemovable(doomed);
            }
        } else if (traced) {
            inlet(pin).handler.run(this, value);
        }
    }

    /** The engine has fired one of its pins. If that is {@code nested} in its own firing, this goes on; if not, it starts one. */
    public void followEngine(String pin, Value value, boolean nested, Outlet link) {
        if (nested) {
            link.send(value);
        } else {
            firings.enter(new Trace.PinFired(this, pin, value), () -> link.send(value));
        }
    }

    /** What a pin of a stand-in for the game's node does. */
    public static Handler recordingCallsOn(String pin) {
        return (node, value) -> node.report(new Trace.Called(node, pin, value));
    }

    /** Gives an output pin its links, once. */
    void connect(String pin, Outlet outlet) {
        if (pin.equals("out")) {
            out = outlet;
            return;
        }
        if (outlets.isEmpty()) {
            outlets = new HashMap<>();
        }
        outlets.put(pin, outlet);
    }

    /** Fires the output {@code out}. */
    public void out(Value value) {
        send("out", out, value);
    }

    public void fire(String pin, Value value) {
        send(pin, pin.equals("out") ? out : outlets.getOrDefault(pin, Outlet.UNLINKED), value);
    }

    private void send(String pin, Outlet outlet, Value value) {
        if (!firings.isDetailed()) {
            outlet.send(value);
        } else if (!firings.isHalted()) {
            firings.tracer().open(new Trace.PinFired(this, pin, value));
            outlet.send(value);
            firings.tracer().close();
        }
    }

    /** Fires {@code out} with a local set for all that follows from it. */
    public void outRemembering(String local, Value remembered, Value value) {
        firings.withLocals(firings.locals().with(local, remembered), () -> out(value));
    }

    /** Asked before each turn of a loop; false once the run has cut it off or the behaviour is disposed. */
    public boolean mayLoop() {
        return !behaviour.isDisposed() && firings.mayLoop();
    }

    /** What it listens to just now, if anything. */
    public @Nullable Subscription subscription() {
        return subscription;
    }

    public void report(Trace step) {
        firings.tracer().note(step);
    }

    /** What the node keeps between firings; null at first. */
    public Value state() {
        return state;
    }

    public void setState(Value changed) {
        state = changed;
    }

    /** Whether a setting was written or its pin has fired. */
    public boolean has(String setting) {
        int at = plan.settingIndex(setting);
        return parameters[at] != null || plan.formula(at) != null;
    }

    /** A parameter pin's last value, else the setting, else its default. */
    public Value get(String setting, Value incoming) {
        int at = plan.settingIndex(setting);
        Value known = parameters[at];
        return known != null ? known : compute(at, incoming);
    }

    private Value compute(int at, Value incoming) {
        Formula formula = plan.formula(at);
        if (formula != null) {
            return formula.evaluate(context(incoming));
        }
        Setting setting = signature.settings().get(at);
        if (setting.required()) {
            throw new ScriptError(setting.name() + " is not set");
        }
        return setting.incoming() ? incoming : setting.fallback();
    }

    public double number(String setting, Value incoming) {
        double number = Operands.number(get(setting, incoming), setting);
        if (number < 0 && definition(setting).nonNegative()) {
            throw ScriptError.expected(setting, "0 or more", Value.of(number));
        }
        return number;
    }

    private Setting definition(String setting) {
        return signature.settings().get(plan.settingIndex(setting));
    }

    public String text(String setting, Value incoming) {
        String text = Operands.text(get(setting, incoming), setting);
        List<String> choices = definition(setting).choices();
        if (!choices.isEmpty() && !choices.contains(text)) {
            throw ScriptError.expected(setting, "one of " + String.join(" ", choices), new Str(text));
        }
        return text;
    }

    public boolean flag(String setting, Value incoming) {
        Value flag = get(setting, incoming);
        if (flag instanceof Bool) {
            return flag == Bool.TRUE;
        }
        throw ScriptError.expected(setting, "true or false", flag);
    }

    /** A point, or the position of the entity that the setting gives. */
    public Value place(String setting, Value incoming) {
        return Operands.place(get(setting, incoming), setting, context(incoming));
    }

    /** The name of the entity that a setting gives; the owner's while it is unset. */
    public String entityName(String setting, Value incoming) {
        return has(setting) ? Operands.entityName(get(setting, incoming), setting) : owner().name();
    }

    /** That entity, which may be out of the world but must have existed. */
    public LiveEntity entity(String setting, Value incoming) {
        return run().entities().require(entityName(setting, incoming));
    }

    public Context context(Value incoming) {
        return new RunContext(run(), behaviour, scope(), incoming);
    }

    boolean isPristine() {
        return parameters == plan.literals() && state.isNull() && timersFrom == null && awaited.isEmpty();
    }

    void reset() {
        parameters = plan.literals();
        state = Null.NULL;
        timersFrom = null;
        awaited = Map.of();
        subscription = null;
    }

    SavedNode save() {
        return new SavedNode(
                index,
                parameters == plan.literals() ? null : Collections.unmodifiableList(Arrays.asList(parameters)),
                state,
                timersFrom,
                awaited.entrySet().stream().map(Map.Entry::copyOf).toList());
    }

    void restore(SavedNode saved) {
        parameters = saved.parameters() == null
                ? plan.literals()
                : saved.parameters().toArray(new Value[0]);
        state = saved.state();
        timersFrom = saved.timersFrom();
        awaited = saved.awaited().isEmpty() ? Map.of() : new LinkedHashMap<>();
        saved.awaited().forEach(entry -> awaited.put(entry.getKey(), entry.getValue()));
    }

    /** How messages name it: {@code Delay "d1" on Player}. */
    @Override
    public String toString() {
        return type().name() + " \"" + id() + "\" on " + owner().name();
    }
}
