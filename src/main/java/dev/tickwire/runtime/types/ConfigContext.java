package dev.tickwire.runtime.types;

import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.expr.Context;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.expr.ScriptError;

/** What an expression in a declared class's size or offset sees: {@code self.config}, and nothing of a run. */
record ConfigContext(Obj config) implements Context {

    /** Null if an expression in it fails, as for a key that the entity lacks. */
    Value evaluate(Value declared) {
        try {
            return Formula.ofSetting(declared).evaluate(this);
        } catch (ScriptError error) {
            return Null.NULL;
        }
    }

    private static ScriptError unseen() {
        return new ScriptError("a size can read only self.config");
    }

    @Override
    public Value self() {
        return Obj.of("config", config);
    }

    @Override
    public Value value() {
        throw unseen();
    }

    @Override
    public Value variable(String name) {
        throw unseen();
    }

    @Override
    public Value local(String name) {
        throw unseen();
    }

    @Override
    public Value resource() {
        throw unseen();
    }

    @Override
    public double time() {
        throw unseen();
    }

    @Override
    public boolean isInWorld(String entity) {
        throw unseen();
    }

    @Override
    public boolean hasTag(String entity, String tag) {
        throw unseen();
    }

    @Override
    public Value property(String entity, String name) {
        throw unseen();
    }

    @Override
    public int count(String classOrTag) {
        throw unseen();
    }
}
