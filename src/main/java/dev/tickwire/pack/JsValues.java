package dev.tickwire.pack;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Bool;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Null;
import dev.tickwire.model.Num;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.pack.engine.Engine;
import dev.tickwire.pack.engine.GgEntity;
import dev.tickwire.pack.engine.Js;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSString;

/** Converts between JavaScript's values and the runtime's. */
final class JsValues {
    /** Which values stand for the engine's entities. */
    interface Naming {
        Value valueOf(GgEntity entity);

        @Nullable
        GgEntity handleOf(String name);
    }

    /** Deeper parts of an object are left unread, so that no value can overflow the stack. */
    private static final int DEEPEST = 200;

    private final Engine engine;
    private final Naming naming;

    /** From the lists and objects that {@link #borrow} made to the game's own. It keeps neither alive. */
    private final JSObject originals = newWeakMap();

    /** The game's value that was last fired, both ways, so that even {@code undefined} comes out as it went in. */
    private @Nullable Value passed;

    private JSObject passedOriginal = Js.undefined();

    /** For what belongs to no level, such as level files, bus data and trace lines: an entity stands for its name. */
    static JsValues outsideLevels(Engine engine) {
        return new JsValues(engine, new Naming() {
            @Override
            public Value valueOf(GgEntity entity) {
                return new EntityRef(entity.getName());
            }

            @Override
            public @Nullable GgEntity handleOf(String name) {
                return engine.find(name);
            }
        });
    }

    JsValues(Engine engine, Naming naming) {
        this.engine = engine;
        this.naming = naming;
    }

    /** A copy of a value as it is now. */
    Value read(JSObject value) {
        return isComposite(value) ? new Reading(false).of(value, 0) : simple(value);
    }

    /** The same, but {@link #write} gives the game its very objects back, wherever nodes have only passed them on. */
    Value borrow(JSObject value) {
        return isComposite(value) ? new Reading(true).of(value, 0) : simple(value);
    }

    /** Notes the {@link #borrow borrowed} value that a firing is about to pass on. */
    void notePassing(JSObject original, Value value) {
        passed = value;
        passedOriginal = original;
    }

    /** The value for a foreign node's pin. */
    @SuppressWarnings("ReferenceEquality") // An equal value that a node has made is not the game's.
    JSObject handOver(Value value) {
        return value == passed ? passedOriginal : write(value);
    }

    /** An entity that no longer exists becomes its name. */
    JSObject write(Value value) {
        if (value instanceof Num number) {
            return JSNumber.valueOf(number.value());
        }
        if (value instanceof Str text) {
            return JSString.valueOf(text.value());
        }
        if (value instanceof Bool) {
            return JSBoolean.valueOf(value == Bool.TRUE);
        }
        if (value instanceof GameValue unread) {
            return unread.original;
        }
        if (value instanceof EntityRef reference) {
            GgEntity entity = naming.handleOf(reference.name());
            return entity != null ? entity : JSString.valueOf(reference.name());
        }
        if (value.isNull()) {
            return Js.nothing();
        }
        JSObject original = originalOf(originals, value);
        return Js.isNothing(original) ? copy(value) : original;
    }

    /** A list or object that is the caller's to change, even if it was borrowed. */
    JSObject copy(Value value) {
        if (value instanceof Obj members) {
            JSObject object = Js.object();
            members.forEach((key, member) -> Js.put(object, key, write(member)));
            return object;
        }
        JSArray<JSObject> list = new JSArray<>();
        for (Value item : value.items()) {
            list.push(write(item));
        }
        return list;
    }

    private boolean isComposite(JSObject value) {
        return Js.isObject(value) && !Js.isNothing(value) && !engine.isEntity(value);
    }

    private Value simple(JSObject value) {
        if (Js.isNumber(value)) {
            return new Num(Js.number(value));
        }
        if (Js.isNothing(value)) {
            return Null.NULL;
        }
        if (Js.isText(value)) {
            return new Str(Js.text(value));
        }
        if (Js.isBoolean(value)) {
            return Value.of(Js.isTruthy(value));
        }
        return engine.isEntity(value) ? naming.valueOf((GgEntity) value) : new GameValue(value);
    }

    /** One conversion. It reads each object once, and leaves a reference back to one that it is reading unread. */
    private final class Reading {
        private final boolean borrowing;
        private final JSObject seen = newWeakMap();

        Reading(boolean borrowing) {
            this.borrowing = borrowing;
        }

        Value of(JSObject value, int depth) {
            if (!isComposite(value)) {
                return simple(value);
            }
            Value known = copyOf(seen, value);
            if (known != null) {
                return known;
            }
            Value unread = new GameValue(value);
            if (depth == DEEPEST) {
                return unread;
            }
            noteCopy(seen, value, unread);
            Value copy = Js.isArray(value)
                    ? items(value, depth + 1)
                    : Js.isPlain(value)
                            ? members(value, Js.keys(value), depth + 1)
                            : isVector(value) ? members(value, axesOf(value), depth + 1) : unread;
            noteCopy(seen, value, copy);
            if (borrowing) {
                noteOriginal(originals, copy, value);
            }
            return copy;
        }

        private Value items(JSObject value, int depth) {
            List<Value> items = new ArrayList<>();
            for (int i = 0; i < Js.number(Js.get(value, "length")); i++) {
                items.add(of(itemOf(value, i), depth));
            }
            return new Arr(items);
        }

        private Value members(JSObject value, String[] keys, int depth) {
            Map<String, Value> members = new LinkedHashMap<>();
            for (String key : keys) {
                members.put(key, of(Js.get(value, key), depth));
            }
            return Obj.of(members);
        }
    }

    /** Physics adapters may give their library's own vector class where the engine's types say {@code {x, y}}. */
    @JSBody(params = "value", script = "return typeof value.x === 'number' && typeof value.y === 'number';")
    private static native boolean isVector(JSObject value);

    @JSBody(
            params = "value",
            script = "return ['x', 'y', 'z', 'w'].filter(function(axis) { return typeof value[axis] === 'number'; });")
    private static native String[] axesOf(JSObject value);

    @JSBody(
            params = {"list", "index"},
            script = "return list[index];")
    private static native JSObject itemOf(JSObject list, int index);

    @JSBody(script = "return new WeakMap();")
    private static native JSObject newWeakMap();

    @JSBody(
            params = {"map", "original"},
            script = "return map.get(original) || null;")
    private static native @Nullable Value copyOf(JSObject map, JSObject original);

    @JSBody(
            params = {"map", "original", "copy"},
            script = "map.set(original, copy);")
    private static native void noteCopy(JSObject map, JSObject original, Value copy);

    @JSBody(
            params = {"map", "copy"},
            script = "return map.get(copy);")
    private static native JSObject originalOf(JSObject map, Value copy);

    @JSBody(
            params = {"map", "copy", "original"},
            script = "map.set(copy, original);")
    private static native void noteOriginal(JSObject map, Value copy, JSObject original);
}
