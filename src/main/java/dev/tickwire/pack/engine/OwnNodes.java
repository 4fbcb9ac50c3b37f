package dev.tickwire.pack.engine;

import dev.tickwire.model.Value;
import dev.tickwire.runtime.Inlet;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/**
 * Our one node type. What each node of it does comes with its settings, which the engine passes by reference.
 *
 * <p>There is a node for each linked pin, and each nested firing has some on the stack. So the scripts call the static
 * methods below directly: TeaVM's functors would cost closures for each node, and frames and time for each firing.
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

    /** The entry of a graph's {@code nodes} for one that fires an inlet with what {@link GgNode#emitOwn} sends. */
    @JSBody(
            params = {"id", "inlet"},
            script = "return {id: id, type: '" + TYPE + "', settings: {inlet: inlet}};")
    public static native JSObject receiver(String id, Inlet inlet);

    /** The entry for any other node of ours. */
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
            var receive = function(pin, value) {
              javaMethods.get('dev.tickwire.pack.engine.OwnNodes.receive(Ldev/tickwire/runtime/Inlet;Ldev/tickwire/model/Value;)V').invoke(this.target, value);
            };
            var fired = function(pin, value) {
              javaMethods.get('dev.tickwire.pack.engine.OwnNodes.fired(Ldev/tickwire/pack/engine/OwnNodes$Listener;Lorg/teavm/jso/JSObject;)V').invoke(this.target, value);
            };
            var disposed = function() {
              javaMethods.get('dev.tickwire.pack.engine.OwnNodes.disposed(Ldev/tickwire/pack/engine/OwnNodes$Listener;)V').invoke(this.target);
            };
            world.loader.registerBlueprintNode(type, function(owner, settings) {
              var node = new gg.BlueprintNode(owner, settings);
              node.target = settings.inlet || settings.listener;
              node.trigger = settings.inlet ? receive : fired;
              node.inputs = inputs;
              node.outputs = outputs;
              if (settings.listener) {
                node.dispose = disposed;
                javaMethods.get('dev.tickwire.pack.engine.OwnNodes.built(Ldev/tickwire/pack/engine/OwnNodes$Listener;Ldev/tickwire/pack/engine/GgNode;)V').invoke(settings.listener, node);
              }
              return node;
            });""")
    private static native void registerType(JSObject gg, JSObject world, String type);

    static void receive(Inlet inlet, Value value) {
        inlet.receive(value);
    }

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
