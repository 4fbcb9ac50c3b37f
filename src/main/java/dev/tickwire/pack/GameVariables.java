package dev.tickwire.pack;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.pack.engine.Js;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.Scope;
import dev.tickwire.runtime.expr.ScriptError;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** {@code tickwire.variables}. A name means the variable of the latest level that declares it, or whose game does. */
public final class GameVariables {
    private record Home(GameWorld world, Scope scope) {}

    private final Game game;
    private final Listeners watchers = new Listeners();

    /** What was set while no level was loaded. */
    private Obj presets = Obj.EMPTY;

    GameVariables(Game game) {
        this.game = game;
    }

    @JSExport
    public JSObject get(JSObject name, JSObject entity) {
        String variable = variableName(name);
        Home home = homeOf(variable, entity);
        if (home != null) {
            return home.world().values().write(home.scope().values().get(variable));
        }
        return presets.has(variable) ? game.values.write(presets.get(variable)) : Js.undefined();
    }

    @JSExport
    public void set(JSObject name, JSObject value, JSObject entity) {
        String variable = variableName(name);
        Home home = homeOf(variable, entity);
        if (home != null) {
            try {
                home.scope().set(variable, home.world().values().read(value));
            } catch (ScriptError noChoice) {
                throw Js.error(String.valueOf(noChoice.getMessage()));
            }
        } else if (game.levels().isEmpty()) {
            presets = presets.with(variable, game.values.read(value));
        } else {
            throw Js.error("no loaded level has a variable \"" + variable + "\"");
        }
    }

    @JSExport
    public Js.Action watch(JSObject name, JSObject listener) {
        return watchers.add(variableName(name), listener, false);
    }

    private static String variableName(JSObject name) {
        return Arguments.text(name, "a variable's name");
    }

    private @Nullable Home homeOf(String variable, JSObject entity) {
        if (!Js.isNothing(entity)) {
            return ofEntity(variable, entity);
        }
        Home home = null;
        for (LoadedLevel level : game.levels()) {
            LevelRun run = level.world().run();
            for (Scope scope : List.of(run.gameVariables(), run.variables())) {
                if (scope.values().has(variable)) {
                    home = new Home(level.world(), scope);
                }
            }
        }
        return home;
    }

    private Home ofEntity(String variable, JSObject entity) {
        String name = Arguments.entityName(game.engine, entity);
        LoadedLevel level = game.levelOf(name);
        if (level == null) {
            throw Js.error("no loaded level has an entity \"" + name + "\"");
        }
        GameWorld world = level.world();
        try {
            return new Home(
                    world,
                    world.run().entities().require(world.cast().nameInRun(name)).scopeOf(variable));
        } catch (ScriptError missing) {
            throw Js.error(String.valueOf(missing.getMessage()));
        }
    }

    /** Gives a new level the values that have waited for one. */
    Obj takePresets() {
        Obj taken = presets;
        presets = Obj.EMPTY;
        return taken;
    }

    /** Takes back what a level was given that then did not load. */
    void returnPresets(Obj taken) {
        taken.forEach((name, value) -> presets = presets.has(name) ? presets : presets.with(name, value));
    }

    void changed(String name, Value value, JsValues values) {
        if (watchers.has(name)) {
            watchers.tell(name, value, values);
        }
    }
}
