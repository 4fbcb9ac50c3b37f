package dev.tickwire.pack.engine;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/**
 * Our one node type. What each node of it does comes with its settings, which the engine passes by reference.
 *
 * <p>The scripts call the static methods below directly, as TeaVM's functors would cost closures for each node, and room on
 * the stack for each nested firing.
 */
public final class OwnNodes {
    /** What a node of ours tells. */
    public interface Listener {
        default void built(GgNode node) {}

        /** The engine or a foreign node has fired its input. */
        default void fired(JSObject value) {}

        default void disposed() {}
    }

    private static final String TYPE = "Tickwire";

    private OwnNodes() {}

    /** The entry of a graph's {@code nodes} for one of ours. */
    @JSBody(
            params = {"id", "listener"},
            script = "return {id: id, type: '" + TYPE + "', settings: {listener: listener}};")
    public static native JSObject telling(String id, Listener listener);

    static void register(JSObject gg, JSObject world) {
        registerType(gg, world, TYPE);
    }

    @JSBody(
            params = {"gg", "world", "type"},
            script = """
            var inputs = [{name: 'in', kind: 'data'}];
            var outputs = [{name: 'out', kind: 'data'}];
            var fired = function(pin, value) {
              javaMethods.get('dev.tickwire.pack.engine.OwnNodes.fired(Ldev/tickwire/pack/engine/OwnNodes$Listener;Lorg/teavm/jso/JSObject;)V').invoke(this.target, value);
            };
            var disposed = function() {
              javaMethods.get('dev.tickwire.pack.engine.OwnNodes.disposed(Ldev/tickwire/pack/engine/OwnNodes$Listener;)V').invoke(this.target);
            };
            world.loader.registerBlueprintNode(type, function(owner, settings) {
              var node = new gg.BlueprintNode(owner, settings);
              node.target = settings.listener;
              node.trigger = fired;
              node.inputs = inputs;
              node.outputs = outputs;
              node.dispose = disposed;
              javaMethods.get('dev.tickwire.pack.engine.OwnNodes.built(Ldev/tickwire/pack/engine/OwnNodes$Listener;Ldev/tickwire/pack/engine/GgNode;)V').invoke(settings.listener, node);
              return node;
            });""")
    private static native void registerType(JSObject gg, JSObject world, String type);

    static void built(Listener listener, GgNode node) {
        listener.built(node);
    }

    static void fired(Listener listener, JSObject value) {
        listener.fired(value);
    }

    static void disposed(Listener listener) {
        listener.disposed();
    }
}
