package dev.tickwire.edit.graph;

import dev.tickwire.runtime.Input;
import dev.tickwire.runtime.types.Output;
import dev.tickwire.runtime.types.ValueType;

/**
 * A pin as the canvas shows it.
 *
 * @param role that of an input; an output counts as a trigger
 * @param declared false for a pin that the node's type does not have, and that is shown because a link uses it
 */
public record Pin(String name, Input.Role role, ValueType type, boolean declared, String label) {

    public Pin(String name, Input.Role role, ValueType type, boolean declared) {
        this(name, role, type, declared, name);
    }

    /** With what it stands for after its name. */
    Pin meaning(String words) {
        return new Pin(name, role, type, declared, name + ": " + words);
    }

    public boolean isTrigger() {
        return role == Input.Role.TRIGGER;
    }

    static Pin of(Input input) {
        return new Pin(input.name(), input.role(), input.type(), true);
    }

    static Pin of(Output output) {
        return new Pin(output.name(), Input.Role.TRIGGER, output.type(), true);
    }

    static Pin undeclared(String name) {
        return new Pin(name, Input.Role.TRIGGER, ValueType.ANY, false);
    }
}
