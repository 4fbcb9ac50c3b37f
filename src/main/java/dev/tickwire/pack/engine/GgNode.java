package dev.tickwire.pack.engine;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** A {@code BlueprintNode} of ours: one end of some links, with the pins {@link #IN} and {@link #OUT}. */
public abstract class GgNode implements JSObject {
    public static final String IN = "in";
    public static final String OUT = "out";

    @JSBody(params = "value", script = "this.emit('out', value);")
    public native void emit(JSObject value);
}
