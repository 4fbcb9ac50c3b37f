package dev.tickwire.runtime.expr;

import dev.tickwire.model.Value;

/** What an expression can see. A name that does not exist is a {@link ScriptError}. */
public interface Context {

    Value value();

    Value self();

    Value variable(String name);

    Value local(String name);

    /** What the behaviour's {@code resource} event gave. */
    Value resource();

    /** Seconds since the level loaded. */
    double time();

    boolean isInWorld(String entity);

    /** False for an entity that does not exist. */
    boolean hasTag(String entity, String tag);

    /** An entity's {@code class}, {@code position}, {@code velocity}, {@code config}, {@code parent} or {@code tags}. */
    Value property(String entity, String name);

    /** How many of the level's entities in the world have that class or tag. */
    int count(String classOrTag);
}
