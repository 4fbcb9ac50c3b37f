package dev.tickwire.pack;

import dev.tickwire.pack.engine.GgEntity;
import dev.tickwire.pack.engine.GgLooks;
import dev.tickwire.pack.engine.Js;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.Looks;
import dev.tickwire.runtime.expr.ScriptError;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;

/** Passes one run's orders for looks and sound on to the engine's entities, and keeps the animations that it has started going. */
final class GameLooks {

    private final Cast cast;
    private final Map<LiveEntity, JSObject> drivers = new LinkedHashMap<>();

    GameLooks(Cast cast) {
        this.cast = cast;
    }

    void setVisible(LiveEntity entity, boolean visible) {
        each(
                entity,
                "visible",
                "has nothing to show or hide",
                part -> Js.assign(part, "visible", JSBoolean.valueOf(visible)));
    }

    void set(LiveEntity entity, Looks.Channel channel, double value) {
        JSObject number = JSNumber.valueOf(value);
        if (channel == Looks.Channel.VOLUME) {
            eachSource(entity, source -> Js.assign(source, "volume", number));
        } else {
            each(entity, "object2D", "has no object2D to colour", part -> {
                // A world that draws nothing makes no display objects.
                if (!Js.isNothing(Js.get(part, "object2D"))) {
                    Js.assign(Js.get(part, "object2D"), channel == Looks.Channel.TINT ? "tint" : "opacity", number);
                }
            });
        }
    }

    void playback(LiveEntity entity, Looks.Playback order) {
        eachSource(
                entity,
                source -> GgLooks.call(
                        source,
                        order == Looks.Playback.PLAY ? "play" : order == Looks.Playback.PAUSE ? "pause" : "stop"));
    }

    void animate(LiveEntity entity, String name, boolean loop, double speed, double blendSeconds) {
        String member = partsOf(entity, "object3D").length > 0 ? "object3D" : "object2D";
        JSObject display = Js.get(require(entity, member, "has no animations")[0], member);
        if (Js.isNothing(display)) {
            return;
        }
        String[] names = GgLooks.animationsOf(display);
        if (names == null || !(name.isEmpty() || Arrays.asList(names).contains(name))) {
            throw new ScriptError(entity.name()
                    + (names == null
                            ? " has no animations"
                            : " has no animation \"" + name + "\"; it has " + String.join(", ", names)));
        }
        EngineCalls.run(() -> GgLooks.animate(display, name, loop, speed, blendSeconds));
        if (!drivers.containsKey(entity)) {
            drivers.put(entity, GgLooks.driverOf(display));
        }
    }

    void advance(double seconds) {
        drivers.keySet().removeIf(LiveEntity::isDisposed);
        drivers.forEach((entity, driver) -> {
            if (entity.isInWorld()) {
                Js.tell(driver, JSNumber.valueOf(seconds));
            }
        });
    }

    void close() {
        drivers.values().forEach(driver -> Js.tell(driver, Js.nothing()));
        drivers.clear();
    }

    private void eachSource(LiveEntity entity, Consumer<JSObject> action) {
        each(entity, "source", "has no sound", part -> action.accept(Js.get(part, "source")));
    }

    private void each(LiveEntity entity, String member, String lack, Consumer<JSObject> action) {
        for (JSObject part : require(entity, member, lack)) {
            EngineCalls.run(() -> action.accept(part));
        }
    }

    private JSObject[] require(LiveEntity entity, String member, String lack) {
        JSObject[] parts = partsOf(entity, member);
        if (parts.length == 0) {
            throw new ScriptError(entity.name() + " " + lack);
        }
        return parts;
    }

    private JSObject[] partsOf(LiveEntity entity, String member) {
        GgEntity handle = cast.of(entity).handle();
        return handle == null ? new JSObject[0] : GgLooks.partsWith(handle, member);
    }
}
