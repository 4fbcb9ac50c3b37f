package dev.tickwire.pack;

import dev.tickwire.pack.engine.Engine;
import dev.tickwire.pack.engine.GgEntity;
import dev.tickwire.pack.engine.Js;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** Checks what the game passes in, so that a slip fails at its call and not in some later tick. */
final class Arguments {
    private Arguments() {}

    static String text(JSObject value, String what) {
        if (!Js.isText(value)) {
            throw Js.error(what + " must be a string");
        }
        return Js.text(value);
    }

    static JSObject function(JSObject value, String what) {
        if (!Js.isFunction(value)) {
            throw Js.error(what + " must be a function");
        }
        return value;
    }

    static @Nullable JSObject optionalFunction(JSObject options, String key) {
        JSObject value = Js.get(options, key);
        return Js.isNothing(value) ? null : function(value, "the option " + key);
    }

    /** The engine's name for an entity that is given itself or by name. */
    static String entityName(Engine engine, JSObject entity) {
        return engine.isEntity(entity)
                ? ((GgEntity) entity).getName()
                : text(entity, "an entity that is not the engine's own object");
    }
}
