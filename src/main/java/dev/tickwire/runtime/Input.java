package dev.tickwire.runtime;

import dev.tickwire.runtime.types.ValueType;

/** An input pin. A parameter has the setting of the same name behind it, and no handler of its own. */
public record Input(String name, Role role, ValueType type, Handler handler) {

    /** What firing the pin does. */
    public enum Role {
        /** Runs the node. */
        TRIGGER,
        /** Changes the node's state and fires nothing, as {@code reset} does. */
        CONTROL,
        /** Only remembers its last value. */
        PARAMETER
    }
}
