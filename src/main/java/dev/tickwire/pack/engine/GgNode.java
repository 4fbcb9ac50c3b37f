package dev.tickwire.pack.engine;

import dev.tickwire.model.Value;
import dev.tickwire.runtime.Inlet;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** A {@code BlueprintNode} of ours: one end of some links, with the pins {@link #IN} and {@link #OUT}. */
public abstract class GgNode implements JSObject {
    public static final String IN = "in";
    public static final String OUT = "out";

    /**
     * Takes links from {@link #emitOwn}. They carry the Java value itself, which no foreign node ever sees. This is the
     * hot path, so it calls a method directly and not through a functor.
     */
    public final void receiveOwn(Inlet inlet) {
        receiveInto(this, inlet);
    }

    @JSBody(
            params = {"node", "inlet"},
            script = """
            node.trigger = function(pin, value) {
              javaMethods.get('dev.tickwire.pack.engine.GgNode.fire(Ldev/tickwire/runtime/Inlet;Ldev/tickwire/model/Value;)V').invoke(inlet, value);
            };""")
    private static native void receiveInto(GgNode node, Inlet inlet);

    /** Called by that script. */
    static void fire(Inlet inlet, Value value) {
        inlet.receive(value);
    }

    /** Takes what the engine or the game fires. */
    @JSBody(params = "receiver", script = "this.trigger = function(pin, value) { receiver(value); };")
    public native void receiveForeign(Js.Callback receiver);

    @JSBody(params = "action", script = "this.dispose = action;")
    public native void onDispose(Js.Action action);

    @JSBody(params = "value", script = "this.emit('out', value);")
    public native void emitOwn(Value value);

    @JSBody(params = "value", script = "this.emit('out', value);")
    public native void emitForeign(JSObject value);
}
