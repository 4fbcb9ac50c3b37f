package dev.tickwire.pack;

import dev.tickwire.model.Null;
import dev.tickwire.pack.engine.Js;
import dev.tickwire.runtime.Loading;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Loads what a run tracks, with the game's own loader or with {@code fetch}. */
final class Resources {
    private final @Nullable JSObject loader;
    private final Gate gate;
    private final JsValues values;
    private @Nullable JSObject controller;

    Resources(@Nullable JSObject loader, Gate gate, JsValues values) {
        this.loader = loader;
        this.gate = gate;
        this.values = values;
    }

    void fetch(Loading.Fetch fetch) {
        Js.whenSettled(
                Js.promise(() -> start(fetch.url())),
                result -> gate.settle(fetch.ticket(), values.borrow(result), null),
                thrown -> gate.settle(fetch.ticket(), Null.NULL, Js.messageOf(thrown)));
    }

    private JSObject start(String url) {
        if (controller == null) {
            controller = newController();
        }
        JSObject signal = Js.get(controller, "signal");
        return loader == null ? download(url, signal) : call(loader, url, signal);
    }

    void abort() {
        if (controller != null) {
            abortAll(controller);
        }
    }

    @JSBody(
            params = {"url", "signal"},
            script = """
            return fetch(url, {signal: signal}).then(function(response) {
              if (!response.ok) throw new Error('HTTP ' + response.status);
              var type = response.headers.get('content-type') || '';
              return type.includes('json') ? response.json() : type.startsWith('text/') ? response.text() : response.blob();
            });""")
    private static native JSObject download(String url, JSObject signal);

    @JSBody(
            params = {"loader", "url", "signal"},
            script = "return loader(url, signal);")
    private static native JSObject call(JSObject loader, String url, JSObject signal);

    @JSBody(script = "return new AbortController();")
    private static native JSObject newController();

    @JSBody(params = "controller", script = "controller.abort();")
    private static native void abortAll(JSObject controller);
}
