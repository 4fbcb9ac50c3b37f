package dev.tickwire.runtime;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.Hook;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variables of the game, the level, an entity, a behaviour or a subgraph in it. A name that is not here is sought outwards. */
public final class Scope {

    /** Whose variables they are. */
    public enum Kind {
        GAME,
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

    // These two follow from the plan, and so are not saved. Most scopes have neither.
    private Map<String, List<String>> choices = Map.of();
    private Map<String, LiveNode> keepers = Map.of();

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

    /** Unique among scopes of its kind: empty for the game and the level, an entity's name, or that with the event and path. */
    public String id() {
        return id;
    }

    /** Whose variables they are, in words; empty for the game's and the level's. */
    public String owner() {
        return owner;
    }

    /** Whether every behaviour of the level can see it. */
    public boolean isShared() {
        return kind == Kind.GAME || kind == Kind.LEVEL;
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

    /**
     * Sets a declared variable. If that changes it, those who listen hear of it at once. A variable that holds a state is
     * left to its States node, which goes to that state.
     *
     * @throws ScriptError if there is no such variable, or the value is none of its choices
     */
    public void set(String name, Value value) {
        Scope scope = declaring(name);
        scope.requireChoice(name, value);
        LiveNode keeper = scope.keepers.get(name);
        if (keeper != null) {
            run.firings().call(keeper, Hook.SET, value);
        } else {
            store(name, value);
        }
    }

    /** Whether it has that variable itself, and the value is one that it can have. */
    boolean takes(String name, Value value) {
        List<String> allowed = choices.get(name);
        return values.has(name) && (allowed == null || allowed.contains(value.asText("")));
    }

    private void requireChoice(String name, Value value) {
        List<String> allowed = choices.get(name);
        if (allowed != null && !takes(name, value)) {
            throw ScriptError.expected(name, "one of " + String.join(", ", allowed), value);
        }
    }

    void store(String name, Value value) {
        Scope scope = declaring(name);
        Value before = scope.values.get(name);
        scope.values = scope.values.with(name, value);
        if (Values.same(before, value)) {
            return;
        }
        run.firings().detail(new Trace.VariableChanged(scope, name, before, value));
        if (scope.isShared()) {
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

    /** A first value that is none of the variable's choices is reported, and the first choice taken. */
    void declare(String name, Value initial) {
        List<String> allowed = choices.get(name);
        boolean fits = allowed == null || allowed.contains(initial.asText(""));
        values = values.with(name, allowed == null || fits ? initial : new Str(allowed.get(0)));
        if (!fits) {
            run.attempt("the default of variable \"" + name + "\"", () -> requireChoice(name, initial));
        }
    }

    /** Lets a variable be only one of these texts, if there are any. Of several such lists, the first counts. */
    void restrict(String name, List<String> texts) {
        if (!texts.isEmpty()) {
            choices = choices.isEmpty() ? new HashMap<>() : choices;
            choices.putIfAbsent(name, texts);
        }
    }

    /** Leaves it to a node to change a variable. */
    void entrust(String name, LiveNode keeper) {
        keepers = keepers.isEmpty() ? new HashMap<>() : keepers;
        keepers.put(name, keeper);
    }

    /** Starts over with these variables. */
    void replace(Obj all) {
        values = all;
    }
}
