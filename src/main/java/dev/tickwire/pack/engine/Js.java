package dev.tickwire.pack.engine;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** JavaScript's own operations. A {@link JSObject} here may be any value, {@code undefined} too. */
public final class Js {
    /** A function of no arguments. */
    @JSFunctor
    public interface Action extends JSObject {
        void run();
    }

    /** A function of one argument. */
    @JSFunctor
    public interface Callback extends JSObject {
        void accept(JSObject value);
    }

    /** A function that gives a value, or a promise of one. */
    @JSFunctor
    public interface Source extends JSObject {
        JSObject get();
    }

    /** A function from one value to another, or to a promise of it. */
    @JSFunctor
    public interface Mapper extends JSObject {
        JSObject apply(JSObject value);
    }

    private Js() {}

    @JSBody(script = "return {};")
    public static native JSObject object();

    @JSBody(script = "return null;")
    public static native JSObject nothing();

    @JSBody(script = "return void 0;")
    public static native JSObject undefined();

    @JSBody(params = "value", script = "return value === null || value === void 0;")
    public static native boolean isNothing(@Nullable JSObject value);

    @JSBody(params = "value", script = "return !!value;")
    public static native boolean isTruthy(JSObject value);

    @JSBody(
            params = {"a", "b"},
            script = "return a === b;")
    public static native boolean same(JSObject a, JSObject b);

    /** As {@code owner?.[key]}. */
    @JSBody(
            params = {"owner", "key"},
            script = "return owner === null || owner === void 0 ? void 0 : owner[key];")
    public static native JSObject get(JSObject owner, String key);

    @JSBody(
            params = {"owner", "key"},
            script = "return typeof owner === 'object' && owner !== null && key in owner;")
    public static native boolean has(JSObject owner, String key);

    /** Assigns, and so calls a setter if there is one. */
    @JSBody(
            params = {"owner", "key", "value"},
            script = "owner[key] = value;")
    public static native void assign(JSObject owner, String key, JSObject value);

    /** Adds a member as {@code JSON.parse} does, so that even {@code __proto__} is only a key. */
    @JSBody(
            params = {"owner", "key", "value"},
            script =
                    "if (key !== '__proto__') owner[key] = value; else Object.defineProperty(owner, key, {value: value, enumerable: true, writable: true, configurable: true});")
    public static native void put(JSObject owner, String key, JSObject value);

    @JSBody(params = "value", script = "return Object.keys(value);")
    public static native String[] keys(JSObject value);

    /** Whether it is an object literal, of this scope or another. */
    @JSBody(
            params = "value",
            script =
                    "var parent = Object.getPrototypeOf(value); return parent === null || Object.getPrototypeOf(parent) === null;")
    public static native boolean isPlain(JSObject value);

    @JSBody(params = "value", script = "return Array.isArray(value);")
    public static native boolean isArray(JSObject value);

    @JSBody(params = "value", script = "return typeof value === 'object';")
    public static native boolean isObject(JSObject value);

    @JSBody(params = "value", script = "return typeof value === 'number';")
    public static native boolean isNumber(JSObject value);

    @JSBody(params = "value", script = "return typeof value === 'string';")
    public static native boolean isText(JSObject value);

    @JSBody(params = "value", script = "return typeof value === 'boolean';")
    public static native boolean isBoolean(JSObject value);

    @JSBody(params = "value", script = "return typeof value === 'function';")
    public static native boolean isFunction(JSObject value);

    @JSBody(params = "value", script = "return +value;")
    public static native double number(JSObject value);

    /** Wraps around, so that any number will do. */
    @JSBody(params = "value", script = "return value | 0;")
    public static native int toInt(JSObject value);

    @JSBody(params = "value", script = "return String(value);")
    public static native String text(JSObject value);

    /** An error's message, or anything else that was thrown as text. */
    @JSBody(params = "thrown", script = "return String(thrown && thrown.message || thrown);")
    public static native String messageOf(JSObject thrown);

    /** Calls a function of the game's. What it throws goes to the console, and no further. */
    @JSBody(
            params = {"listener", "value"},
            script = "try { listener(value); } catch (thrown) { console.error(thrown); }")
    public static native void tell(JSObject listener, JSObject value);

    @JSBody(
            params = {"listener", "first", "second", "third"},
            script = "try { listener(first, second, third); } catch (thrown) { console.error(thrown); }")
    public static native void tell(JSObject listener, String first, String second, String third);

    /** Runs {@code action}, and gives the message of what it throws, if it does. */
    @JSBody(
            params = "action",
            script =
                    "try { action(); return null; } catch (thrown) { return String(thrown && thrown.message || thrown); }")
    public static native @Nullable String failureOf(Action action);

    /** Throws a plain JavaScript {@code Error} at the game. The result is only there to be thrown in Java. */
    public static RuntimeException error(String message) {
        raise(newError("Tickwire: " + message));
        return new IllegalStateException(message);
    }

    @JSBody(params = "message", script = "return new Error(message);")
    private static native JSObject newError(String message);

    @JSBody(params = "thrown", script = "throw thrown;")
    public static native void raise(JSObject thrown);

    /** Calls {@code start} now, and gives a promise of its result, which is rejected if it throws. */
    @JSBody(params = "start", script = "return new Promise(function(resolve) { resolve(start()); });")
    public static native JSObject promise(Source start);

    /** The same, but calls it once the code that is running has returned. */
    @JSBody(params = "start", script = "return Promise.resolve().then(start);")
    public static native JSObject later(Source start);

    @JSBody(
            params = {"promise", "next", "failed"},
            script = "return promise.then(next, failed);")
    public static native JSObject then(JSObject promise, Mapper next, Mapper failed);

    @JSBody(
            params = {"promise", "done", "failed"},
            script = "promise.then(done, failed);")
    public static native void whenSettled(JSObject promise, Callback done, Callback failed);

    @JSBody(params = "message", script = "console.warn('Tickwire: ' + message);")
    public static native void logWarning(String message);

    @JSBody(params = "message", script = "console.error('Tickwire: ' + message);")
    public static native void logError(String message);
}
