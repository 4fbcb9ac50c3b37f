package dev.tickwire.runtime;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.expr.ScriptError;
import org.jspecify.annotations.Nullable;

/** The variables of the level, an entity, a behaviour or a subgraph in it. A name that is not here is sought outwards. */
public final class Scope {

    /** Whose variables they are. */
    public enum Kind {
        LEVEL,
        ENTITY,
        BEHAVIOUR
    }

    private final LevelRun run;
    private final Kind kind;
    private final String id;
    private final String owner;
    private final @Nullable Scope outer;
    private Obj values = Obj.EMPTY;

    Scope(LevelRun run, Kind kind, String id, String owner, @Nullable Scope outer) {
        this.run = run;
        this.kind = kind;
        this.id = id;
        this.owner = owner;
        this.outer = outer;
    }

    public Kind kind() {
        return kind;
    }

    /** Unique among scopes of its kind: empty for the level, an entity's name, or that with the event and path. */
    public String id() {
        return id;
    }

    /** Whose variables they are, in words; empty for the level's. */
    public String owner() {
        return owner;
    }

    public Obj values() {
        return values;
    }

    /** This scope, or the nearest around it, that has the variable. */
    public Scope declaring(String name) {
        for (Scope scope = this; scope != null; scope = scope.outer) {
            if (scope.values.has(name)) {
                return scope;
            }
        }
        throw new ScriptError("there is no variable \"" + name + "\"; declare it in a Variables node or for the level");
    }

    /** Sets a declared variable. If that changes it, those who listen hear of it at once. */
    public void set(String name, Value value) {
        Scope scope = declaring(name);
        Value before = scope.values.get(name);
        scope.values = scope.values.with(name, value);
        if (Values.same(before, value)) {
            return;
        }
        run.firings().detail(new Trace.VariableChanged(scope, name, before, value));
        if (scope.kind == Kind.LEVEL) {
            run.world().variableChanged(name, value);
        }
        Topic changes = scope.changesOf(name);
        if (run.subscriptions().has(changes)) {
            run.subscriptions().announce(changes, value);
        }
    }

    /** What to subscribe to for the changes of a variable as seen from here. */
    public Topic changesOf(String name) {
        Scope scope = declaring(name);
        Topic.Channel channel =
                scope.kind == Kind.BEHAVIOUR ? Topic.Channel.BEHAVIOUR_VARIABLE : Topic.Channel.VARIABLE;
        return new Topic(channel, scope.id, name);
    }

    void declare(String name, Value initial) {
        values = values.with(name, initial);
    }

    /** Starts over with these variables. */
    void replace(Obj all) {
        values = all;
    }
}
