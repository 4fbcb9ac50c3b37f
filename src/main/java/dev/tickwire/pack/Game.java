package dev.tickwire.pack;

import dev.tickwire.model.FormatException;
import dev.tickwire.model.Value;
import dev.tickwire.pack.engine.Engine;
import dev.tickwire.pack.engine.Js;
import dev.tickwire.pack.engine.Observations;
import dev.tickwire.runtime.catalog.Catalog;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** All that one {@code install} holds: its levels, the clock that drives them, and the game's listeners. */
final class Game {
    /** Before the game's input controllers, whose order is 0, so that whatever they set off falls into the new tick. */
    private static final double FIRST = -Double.MAX_VALUE;

    /** Just before the engine moves its characters, at 195, and steps its physics. */
    private static final double MOVEMENT = 194;

    /** After the engine's entities have taken their places from their bodies and its animations have chosen their clips, and before it draws, at 1000. */
    private static final double SETTLING = 990;

    /** After the game's controllers have moved the camera, at 800, and just before the engine draws. */
    private static final double DRAWING = 999;

    final Engine engine;
    final GameCamera camera;
    final Catalog catalog;
    final JsValues values;
    final GameTracer tracer;
    final GameEvents events = new GameEvents(this);
    final GameVariables variables = new GameVariables(this);
    final GameScreen screen;
    final @Nullable JSObject resourceLoader;

    private final Observations clock = new Observations();

    /** In the order of loading. Replaced, never changed, as a listener may load or unload a level in mid-loop. */
    private List<LoadedLevel> levels = List.of();

    Game(Engine engine, JSObject options) {
        this.engine = engine;
        camera = new GameCamera(engine.newView());
        values = JsValues.outsideLevels(engine);
        tracer = new GameTracer(values);
        screen = new GameScreen(options);
        resourceLoader = Arguments.optionalFunction(options, "loadResource");
        Value types = values.read(Js.get(options, "types"));
        catalog = types.isNull() ? Catalog.standard() : catalogOf(types);
    }

    static Catalog catalogOf(Value types) {
        try {
            return new Catalog(DeclaredContacts.in(types));
        } catch (FormatException fault) {
            throw Js.error("the option types: " + fault.getMessage());
        }
    }

    List<LoadedLevel> levels() {
        return levels;
    }

    void add(LoadedLevel level) {
        if (levels.isEmpty()) {
            engine.onTick(FIRST, clock, times -> levels.forEach(each -> each.beginTick(seconds(times))));
            engine.onTick(MOVEMENT, clock, times -> levels.forEach(each -> each.move(seconds(times))));
            engine.onTick(SETTLING, clock, times -> levels.forEach(LoadedLevel::settle));
            engine.onTick(DRAWING, clock, times -> {
                levels.forEach(each -> each.beforeDrawing(seconds(times)));
                camera.aim(levels);
            });
            engine.afterTick(clock, times -> {
                camera.steady();
                levels.forEach(LoadedLevel::endTick);
                camera.settle(levels);
            });
        }
        levels = new ArrayList<>(levels);
        levels.add(level);
    }

    void remove(LoadedLevel level) {
        levels = new ArrayList<>(levels);
        levels.remove(level);
        camera.settle(levels);
        if (levels.isEmpty()) {
            clock.end();
        }
    }

    /** The level that made the entity of that name. */
    @Nullable
    LoadedLevel levelOf(String entity) {
        for (LoadedLevel level : levels) {
            if (level.world().cast().owns(entity)) {
                return level;
            }
        }
        return null;
    }

    private static double seconds(JSObject times) {
        return Js.number(Js.get(times, "1")) / 1000;
    }
}
