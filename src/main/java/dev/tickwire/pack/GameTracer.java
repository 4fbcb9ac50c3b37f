package dev.tickwire.pack;

import dev.tickwire.model.Obj;
import dev.tickwire.pack.engine.Js;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.Tracer;
import org.teavm.jso.JSObject;

/** Gives trace lines to the game's listeners. While there are none, script errors go to the console. */
final class GameTracer {
    private static final String PLAIN = "without nodes";
    private static final String DETAILED = "with nodes";

    private final Listeners listeners = new Listeners();
    private final JsValues values;

    GameTracer(JsValues values) {
        this.values = values;
    }

    Js.Action add(JSObject listener, boolean withNodes) {
        return listeners.add(withNodes ? DETAILED : PLAIN, listener, false);
    }

    boolean isHeard() {
        return listeners.has(PLAIN) || listeners.has(DETAILED);
    }

    /** A tracer for one level, which counts its own ticks. */
    Tracer forLevel() {
        return new Tracer.Ticking() {

            @Override
            public boolean wantsDetail() {
                return listeners.has(DETAILED);
            }

            @Override
            public void note(Trace step) {
                report(tick, step);
            }
        };
    }

    private void report(int tick, Trace step) {
        if (step instanceof Trace.Warned warned) {
            if (!warned.warning().isLeftToEngine()) {
                Js.logWarning(warned.warning().message());
            }
        } else if (isHeard()) {
            Obj line = step.line(tick);
            if (line != null) {
                listeners.tell(DETAILED, line, values);
                if (!(step instanceof Trace.Detail)) {
                    listeners.tell(PLAIN, line, values);
                }
            }
        } else if (step instanceof Trace.Failed failure) {
            Js.logError(failure.message());
        }
    }
}
