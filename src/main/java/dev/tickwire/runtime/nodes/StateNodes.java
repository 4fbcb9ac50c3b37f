package dev.tickwire.runtime.nodes;

import dev.tickwire.model.Choices;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.StateMachine;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Naming.Use;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;
import java.util.List;

/** The States node. {@link StateMachine} runs it. */
final class StateNodes {
    static final String TYPE = "States";

    private static final String STATES = "states";
    private static final String VARIABLE = "variable";

    private StateNodes() {}

    static void defineAll(Section nodes) {
        nodes.define(
                        TYPE,
                        "Is in one state at a time, at the start the first. Each state has an input go:NAME, and outputs enter:NAME, tick:NAME and exit:NAME. Going to the current state does nothing.")
                .does(Trait.KEEPS_STATE, VARIABLE)
                .does(Trait.ASSIGNS, "state")
                .in((node, value) -> new StateMachine(node).go(node.text("state", value), value))
                .setting(Setting.of(STATES, ValueType.LIST, "Their names.")
                        .thatNames(Subject.CHOICE, Use.DECLARES)
                        .asRequired()
                        .asFixed())
                .requires(STATES, Choices.WANTED, settings -> Choices.isValid(settings.get(STATES)))
                .setting(Setting.of(
                                VARIABLE,
                                ValueType.TEXT,
                                "Declares a variable of this name, which always holds the current state. Setting it goes to that state.")
                        .thatNames(Subject.VARIABLE, Use.DECLARES)
                        .asFixed())
                .on(Hook.BUILT, (node, value) -> {
                    if (!Choices.isValid(node.get(STATES, value))) {
                        throw new ScriptError(STATES + " must be " + Choices.WANTED);
                    }
                })
                .on(Hook.TICK, (node, seconds) -> new StateMachine(node).tick(seconds))
                .on(Hook.SET, (node, state) -> new StateMachine(node).go(state.asText(""), state))
                .varying((settings, type) -> addStates(Choices.namesIn(settings.get(STATES)), type));
    }

    private static void addStates(List<String> states, NodeType.Builder type) {
        type.parameter(
                Setting.orIncoming("state", ValueType.TEXT, "Where in goes.").among(states));
        for (String state : states) {
            type.trigger(
                            StateMachine.GO + state,
                            ValueType.ANY,
                            (node, value) -> new StateMachine(node).go(state, value))
                    .laterOutput(StateMachine.ENTER + state, ValueType.ANY)
                    .laterOutput(StateMachine.TICK + state, ValueType.NUMBER)
                    .laterOutput(StateMachine.EXIT + state, ValueType.ANY)
                    .on(Hook.START, (node, value) -> new StateMachine(node).start());
        }
    }

    /** The variable that holds its state, if it has one, as a Variables node would declare it. */
    static Obj declaredBy(Obj settings) {
        String name = settings.get(VARIABLE).asText("");
        return name.isEmpty() ? Obj.EMPTY : Obj.of(name, Obj.of(Choices.KEY, settings.get(STATES)));
    }
}
