package dev.tickwire.pack;

import dev.tickwire.model.Null;
import dev.tickwire.pack.engine.Engine;
import dev.tickwire.pack.engine.Js;
import dev.tickwire.pack.engine.Observations;
import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Screen;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.KeyNames;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Passes on the keys that a level listens to, from the world's keyboard input. It lasts across restarts and changes of level, so that a key held
 * through one is not pressed again.
 */
final class Keyboard {

    private final Engine engine;
    private final Observations observations;
    private final Consumer<Consumer<LevelRun>> input;
    private final Set<String> bound = new HashSet<>();
    private final Set<String> down = new HashSet<>();

    Keyboard(Engine engine, Observations observations, Consumer<Consumer<LevelRun>> input) {
        this.engine = engine;
        this.observations = observations;
        this.input = input;
    }

    /** Binds the keys of an entity whose listeners have just subscribed. */
    void serve(LiveEntity entity) {
        for (Behaviour behaviour : entity.behaviours()) {
            boolean mayBeHeld = behaviour.run().visit() > 0;
            for (LiveNode node : behaviour.nodes()) {
                String key = keyOf(node);
                if (key != null) {
                    bind(key, mayBeHeld);
                }
                if (node.type().does(Trait.ASKS)) {
                    Screen.ANSWER_KEYS.forEach(digit -> bind(digit, mayBeHeld));
                }
            }
        }
    }

    /** Null if the node takes no key, or its setting is wrong, which it has reported itself. */
    private static @Nullable String keyOf(LiveNode listener) {
        Setting key = listener.plan().signature().naming(Naming.Subject.KEY, Naming.Use.HEARS);
        try {
            return key == null ? null : KeyNames.canonical(listener.text(key.name(), Null.NULL));
        } catch (ScriptError reported) {
            return null;
        }
    }

    /** @param mayBeHeld whether it may have gone down in an earlier level, which is no press in this one */
    private void bind(String key, boolean mayBeHeld) {
        if (!bound.add(key)) {
            return;
        }
        boolean[] silent = {mayBeHeld};
        engine.onKey(codeOf(key), observations, state -> {
            boolean pressed = Js.isTruthy(state);
            // A pause does not stop the keyboard. Only the release of a key that the level holds is kept for
            // afterwards.
            if ((pressed ? !engine.isPaused() && down.add(key) : down.remove(key)) && !silent[0]) {
                input.accept(run -> run.key(key, pressed));
            }
        });
        silent[0] = false;
    }

    private static String codeOf(String key) {
        if (key.length() != 1) {
            return key;
        }
        return (key.charAt(0) >= '0' && key.charAt(0) <= '9' ? "Digit" : "Key") + key;
    }
}
