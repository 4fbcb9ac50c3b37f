package dev.tickwire.sim.timeline;

import dev.tickwire.model.Value;
import dev.tickwire.runtime.expr.Context;

/** What a condition or a watched expression sees: a place in the run, with a {@code value} of the debugger's choosing. */
record Looking(Context place, @Override Value value) implements Context {
    @Override
    public Value self() {
        return place.self();
    }

    @Override
    public Value variable(String name) {
        return place.variable(name);
    }

    @Override
    public Value local(String name) {
        return place.local(name);
    }

    @Override
    public Value resource() {
        return place.resource();
    }

    @Override
    public double time() {
        return place.time();
    }

    @Override
    public boolean isInWorld(String entity) {
        return place.isInWorld(entity);
    }

    @Override
    public boolean hasTag(String entity, String tag) {
        return place.hasTag(entity, tag);
    }

    @Override
    public Value property(String entity, String name) {
        return place.property(entity, name);
    }

    @Override
    public int count(String classOrTag) {
        return place.count(classOrTag);
    }
}
