package dev.tickwire.runtime.expr;

import dev.tickwire.model.Value;
import dev.tickwire.model.Values;

/** A fault in the user's logic. It ends one node's firing, is reported with that node's name, and the run goes on. */
public final class ScriptError extends RuntimeException {

    public ScriptError(String message) {
        super(message, null, false, false);
    }

    public static ScriptError expected(String what, String kind, Value found) {
        return new ScriptError(what + " must be " + kind + ", but is " + Values.describe(found));
    }
}
