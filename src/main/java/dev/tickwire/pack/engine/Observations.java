package dev.tickwire.pack.engine;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Subscriptions to the engine's observables that end together. */
public final class Observations {
    private final List<Runnable> endings = new ArrayList<>();

    /** The test that the engine's bindings make. */
    public static boolean isObservable(JSObject value) {
        return Js.isFunction(Js.get(value, "subscribe"));
    }

    /** Takes anything that is not observable for an event that its owner lacks, which never fires. */
    public void observe(JSObject observable, Js.Callback listener) {
        if (isObservable(observable)) {
            JSObject subscription = subscribe(observable, listener);
            onEnd(() -> unsubscribe(subscription));
        }
    }

    public void onEnd(Runnable ending) {
        endings.add(ending);
    }

    public void end() {
        List<Runnable> due = new ArrayList<>(endings);
        endings.clear();
        due.forEach(Runnable::run);
    }

    @JSBody(
            params = {"observable", "listener"},
            script = "return observable.subscribe(listener);")
    private static native JSObject subscribe(JSObject observable, Js.Callback listener);

    @JSBody(params = "subscription", script = "subscription.unsubscribe();")
    private static native void unsubscribe(JSObject subscription);
}
