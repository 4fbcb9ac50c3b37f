package dev.tickwire.pack.engine;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** A property of the game's that we set for a while, and then give back as we found it. */
public final class Loan {

    private final String key;
    private @Nullable JSObject owner;
    private JSObject own = Js.nothing();
    private String written = "";

    public Loan(String key) {
        this.key = key;
    }

    /** @param change is given the value that the property had when the loan began */
    public void set(JSObject of, UnaryOperator<JSObject> change) {
        if (owner == null || !Js.same(owner, of)) {
            giveBack();
            owner = of;
            own = copyOf(Js.get(of, key));
        }
        Js.assign(of, key, change.apply(own));
        written = textOf(copyOf(Js.get(of, key)));
    }

    /** If the game has set it since we last did, its value stays. */
    public void giveBack() {
        if (owner != null && written.equals(textOf(copyOf(Js.get(owner, key))))) {
            Js.assign(owner, key, own);
        }
        owner = null;
    }

    /** An adapter may give its own point or quaternion, which it goes on changing. */
    @JSBody(
            params = "value",
            script =
                    "if (typeof value !== 'object' || !value) return value; var copy = {}; ['x', 'y', 'z', 'w'].forEach(function(axis) { if (axis in value) copy[axis] = value[axis]; }); return copy;")
    private static native JSObject copyOf(JSObject value);

    @JSBody(params = "value", script = "return '' + JSON.stringify(value);")
    private static native String textOf(JSObject value);
}
