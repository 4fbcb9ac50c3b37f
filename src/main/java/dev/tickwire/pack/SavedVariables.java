package dev.tickwire.pack;

import dev.tickwire.model.Choices;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Project;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.pack.engine.Js;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/**
 * The game variables that outlive the page, as one JSON object in a store. Members that this release of the game does
 * not know stay in it. Nothing that the store does stops the game.
 */
final class SavedVariables {
    private final Project project;
    private final JsValues values;
    private final JSObject store;
    private final String key;

    /** Null while it is unknown what the store holds, which must then not be written over. */
    private @Nullable Obj stored;

    private Obj current = Obj.EMPTY;
    private boolean writing;
    private boolean warned;

    /** @param store nothing for {@code localStorage} */
    SavedVariables(Project project, JsValues values, JSObject store, String key) {
        this.project = project;
        this.values = values;
        this.store = store;
        this.key = key;
    }

    /** Without an id, a game is known by its name and the folder of its page. */
    @JSBody(params = "game", script = """
    var folder = typeof location === 'object' && location.pathname || '';
    return 'tickwire:' + (game.id || folder.slice(0, folder.lastIndexOf('/') + 1) + game.name);""")
    static native String keyOf(JSObject game);

    /** Reads the save, and gives a promise of what {@code next} makes of the values that fit their variables. */
    JSObject read(Function<Obj, JSObject> next) {
        if (project.saved().isEmpty()) {
            return next.apply(Obj.EMPTY);
        }
        return Js.then(
                Js.promise(() -> getItem(store, key)),
                text -> {
                    Obj found = values.read(parse(text)).asObj();
                    stored = found;
                    return next.apply(fitting(found));
                },
                thrown -> {
                    warn(thrown);
                    return next.apply(Obj.EMPTY);
                });
    }

    private Obj fitting(Obj found) {
        Obj fit = Obj.EMPTY;
        for (String name : project.saved()) {
            Value value = Values.decode(found.get(name));
            Value usual = Choices.initial(project.variables().get(name));
            if (found.has(name)
                    && (usual.isNull() || usual.getClass() == value.getClass())
                    && Double.isFinite(value.asNumber(0))) {
                fit = fit.with(name, value);
            }
        }
        return fit;
    }

    /** Takes note of the values that the game starts with. */
    void startFrom(Obj variables) {
        current = variables;
    }

    /** Writes those that have changed, once the tick that is running has ended. */
    void keep(Obj variables) {
        for (String name : project.saved()) {
            if (stored != null && !Values.same(current.get(name), variables.get(name))) {
                stored = stored.with(name, Values.encode(variables.get(name)));
                if (!writing) {
                    writing = true;
                    Js.whenSettled(Js.later(this::write), nothing -> {}, this::warn);
                }
            }
        }
        current = variables;
    }

    private JSObject write() {
        writing = false;
        return setItem(store, key, values.copy(Objects.requireNonNull(stored)));
    }

    private void warn(JSObject thrown) {
        if (!warned) {
            warned = true;
            Js.logWarning("the game is not being saved: " + Js.messageOf(thrown));
        }
    }

    @JSBody(
            params = {"store", "key"},
            script = "return (store || localStorage).getItem(key);")
    private static native JSObject getItem(JSObject store, String key);

    @JSBody(
            params = {"store", "key", "value"},
            script = "return (store || localStorage).setItem(key, JSON.stringify(value));")
    private static native JSObject setItem(JSObject store, String key, JSObject value);

    @JSBody(params = "text", script = "try { return JSON.parse(text); } catch (damaged) { return null; }")
    private static native JSObject parse(JSObject text);
}
