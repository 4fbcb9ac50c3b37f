package dev.tickwire.runtime;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs a States node. A state's enter, tick and exit each run to their end: a change that is asked for meanwhile, or before
 * the start, waits its turn.
 *
 * <p>At rest the node's own state is the name of the current one. Otherwise it is a list of that name, or null before the
 * start, and of the changes that have been asked for.
 */
public record StateMachine(LiveNode node) {
    public static final String GO = "go:";
    public static final String ENTER = "enter:";
    public static final String TICK = "tick:";
    public static final String EXIT = "exit:";

    /** Those of an entity that have started. */
    public static List<StateMachine> allOf(LiveEntity entity) {
        List<StateMachine> started = new ArrayList<>();
        for (Behaviour behaviour : entity.behaviours()) {
            behaviour.nodesWith(Hook.SET).forEach(node -> started.add(new StateMachine(node)));
        }
        started.removeIf(machine -> machine.current() == null);
        return started;
    }

    /** The name of the current state; null before the start. */
    public @Nullable String current() {
        return (node.state() instanceof Arr busy ? busy.items().get(0) : node.state()).asText();
    }

    /** The variable that holds the current state; null if there is none. */
    public @Nullable String variable() {
        String name = node.plan()
                .source()
                .settings()
                .get(node.type().settingFor(Trait.KEEPS_STATE))
                .asText("");
        return name.isEmpty() ? null : name;
    }

    public List<String> states() {
        return Objects.requireNonNull(
                        node.plan().signature().setting(node.type().settingFor(Trait.ASSIGNS)))
                .choices();
    }

    /** Enters the state that its variable has been given, or else the first. */
    public void start() {
        List<String> states = states();
        String variable = variable();
        String given =
                variable == null ? "" : node.scope().values().get(variable).asText("");
        node.setState(agenda());
        enter(states.contains(given) ? given : states.get(0), Null.NULL);
        finish();
    }

    public void tick(Value seconds) {
        if (node.state() instanceof Str state) {
            node.setState(agenda());
            node.fire(TICK + state.value(), seconds);
            finish();
        }
    }

    /** @param value what exit and enter are fired with */
    public void go(String state, Value value) {
        boolean atRest = node.state() instanceof Str;
        Arr agenda = agenda();
        int asked = agenda.items().size() - 1;
        if (state.equals(
                asked == 0 ? current() : agenda.items().get(asked).get("state").asText())) {
            return;
        }
        if (asked >= Firings.DEEPEST) {
            throw new ScriptError("more than " + Firings.DEEPEST + " changes of state in a row; it stays in \""
                    + agenda.items().get(asked).get("state").asText("") + "\"");
        }
        Continuation later = Continuation.of(node);
        node.setState(agenda.plus(Obj.of("value", value)
                .with("state", state)
                .with("locals", later.locals())
                .with("tick", later.ticket().tick())
                .with("index", later.ticket().index())));
        if (atRest) {
            finish();
        }
    }

    private Arr agenda() {
        return node.state() instanceof Arr busy ? busy : Arr.of(node.state());
    }

    /** Makes the changes that wait, and those that they ask for in turn, and comes to rest. */
    private void finish() {
        Firings firings = node.run().firings();
        for (int next = 1; next < node.state().items().size() && node.mayLoop(); next++) {
            Value asked = node.state().items().get(next);
            Ticket ticket = new Ticket((int) asked.get("tick").asNumber(0), (int)
                    asked.get("index").asNumber(0));
            firings.within(
                    new Trace.Resumed(ticket),
                    () -> firings.withLocals(
                            asked.get("locals").asObj(),
                            () -> change(asked.get("state").asText(""), asked.get("value"))));
        }
        node.setState(Value.of(current()));
    }

    private void change(String state, Value value) {
        if (!state.equals(current())) {
            node.fire(EXIT + current(), value);
            enter(state, value);
        }
    }

    private void enter(String state, Value value) {
        Trace.StateEntered step = new Trace.StateEntered(node, current(), state);
        node.setState(agenda().with(0, new Str(state)));
        node.report(step);
        String variable = variable();
        if (variable != null) {
            node.scope().store(variable, new Str(state));
        }
        node.fire(ENTER + state, value);
    }
}
