package dev.tickwire.pack.engine;

import dev.tickwire.model.Value;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** A {@code BlueprintNode} of ours: one end of some links, with the pins {@link #IN} and {@link #OUT}. */
public abstract class GgNode implements JSObject {
    public static final String IN = "in";
    public static final String OUT = "out";

    /** Fires links that end at a {@link OwnNodes#receiver}. They carry the Java value itself, which no foreign node ever sees. */
    @JSBody(params = "value", script = "this.emit('out', value);")
    public native void emitOwn(Value value);

    @JSBody(params = "value", script = "this.emit('out', value);")
    public native void emitForeign(JSObject value);
}
