package dev.tickwire.runtime;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.expr.ScriptError;

/** The values that Remember nodes have set for the firing under way. Immutable, so a timer can keep them as they are. */
public record Locals(Obj values) {

    static final Locals NONE = new Locals(Obj.EMPTY);

    Locals with(String name, Value value) {
        return new Locals(values.with(name, value));
    }

    Value get(String name) {
        if (!values.has(name)) {
            throw new ScriptError("no Remember node has set the local \"" + name + "\" in this firing");
        }
        return values.get(name);
    }
}
