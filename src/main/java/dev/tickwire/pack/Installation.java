package dev.tickwire.pack;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Level;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.pack.engine.Js;
import dev.tickwire.runtime.plan.LoadRefused;
import dev.tickwire.runtime.plan.Program;
import java.util.function.Supplier;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** The object that {@code install} gives the game. */
public final class Installation {
    private static final String USUAL_NAME = "Level";

    private final Game game;

    Installation(Game game) {
        this.game = game;
    }

    @JSExport
    @JSProperty
    public GameEvents getEvents() {
        return game.events;
    }

    @JSExport
    @JSProperty
    public GameVariables getVariables() {
        return game.variables;
    }

    @JSExport
    public Js.Action onTrace(JSObject listener, JSObject options) {
        return game.tracer.add(listener, Js.isTruthy(Js.get(options, "nodes")));
    }

    @JSExport
    public JSObject loadLevel(JSObject json, JSObject name, JSObject options) {
        return Js.promise(() -> {
            Program program = plan(json, name);
            return new LoadedLevel(game, program, options).load(program.name());
        });
    }

    @JSExport
    public JSObject loadProject(JSObject json, JSObject options) {
        return Js.promise(() -> new ExportedGame(game, json).load(options));
    }

    private Program plan(JSObject json, JSObject name) {
        Value level = game.values.read(json);
        if (!(level.get("entities") instanceof Arr)) {
            throw Js.error("loadLevel takes a parsed level, an object with a list of entities; it got "
                    + Values.describe(level));
        }
        return unlessRefused(() -> Program.of(
                Js.isNothing(name) ? USUAL_NAME : Arguments.text(name, "a level's name"),
                new Level(level.asObj()),
                game.catalog));
    }

    static Program unlessRefused(Supplier<Program> planning) {
        try {
            return planning.get();
        } catch (LoadRefused refused) {
            throw Js.error(String.valueOf(refused.getMessage()));
        }
    }
}
