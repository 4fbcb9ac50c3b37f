package dev.tickwire.pack;

import dev.tickwire.pack.engine.Js;
import dev.tickwire.runtime.Talk;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** The game's connection to the editor. While there is none it tries again each second, until the editor dismisses it. */
final class EditorSocket {
    private static final int RETRY_MILLIS = 1000;

    /** With more than this unsent, the editor has stopped reading, and the connection is given up to spare the game's memory. */
    private static final int MOST_UNSENT = 256 << 20;

    private final String address;
    private final Js.Action opened;
    private final Js.Callback heard;
    private final Runnable lost;
    private JSObject socket = Js.nothing();
    private boolean ended;

    /** @param heard is given each message, parsed */
    EditorSocket(JSObject address, Js.Action opened, Js.Callback heard, Runnable lost) {
        this.address = Arguments.text(address, "the option editor");
        if (!isOfThisComputer(this.address)) {
            throw Js.error(
                    "the option editor takes the address that Run > Connect a game shows, which starts with ws://127.0.0.1:");
        }
        if (!hasSockets()) {
            throw Js.error("the option editor needs WebSocket, as a browser or Node 22 has it");
        }
        this.opened = opened;
        this.heard = heard;
        this.lost = lost;
    }

    void connect() {
        if (!ended) {
            socket = open(address, opened, heard, this::closed);
        }
    }

    private void closed(JSObject event) {
        if (Js.toInt(Js.get(event, "code")) == Talk.DISMISSED) {
            ended = true;
            Js.logWarning("the connection to the editor has ended: " + Js.text(Js.get(event, "reason")));
        }
        lost.run();
        after(RETRY_MILLIS, this::connect);
    }

    void send(String message) {
        send(socket, message, MOST_UNSENT);
    }

    void end() {
        ended = true;
        close(socket);
    }

    /** Whoever is at that address can replace the game's levels. */
    @JSBody(
            params = "address",
            script = "return /^ws:[/][/](127[.]0[.]0[.]1|localhost):[0-9]{1,5}[/][-_a-zA-Z0-9]+$/.test(address);")
    private static native boolean isOfThisComputer(String address);

    @JSBody(script = "return typeof WebSocket === 'function';")
    private static native boolean hasSockets();

    /** A page's policy may forbid it, which is no reason to stop the game. */
    @JSBody(
            params = {"address", "opened", "heard", "closed"},
            script = """
            try {
              var socket = new WebSocket(address);
            } catch (refused) {
              console.warn('Tickwire: this page may not connect to the editor: ' + refused.message);
              return null;
            }
            socket.onopen = opened;
            socket.onmessage = function(event) { heard(JSON.parse(event.data)); };
            socket.onclose = closed;
            return socket;""")
    private static native JSObject open(String address, Js.Action opened, Js.Callback heard, Js.Callback closed);

    @JSBody(
            params = {"socket", "message", "most"},
            script = """
            if (socket.bufferedAmount > most) socket.close();
            if (socket.readyState === 1) socket.send(message);""")
    private static native void send(JSObject socket, String message, int most);

    @JSBody(params = "socket", script = "if (socket) socket.close();")
    private static native void close(JSObject socket);

    /** The timer does not keep Node running. */
    @JSBody(
            params = {"millis", "action"},
            script = "var timer = setTimeout(action, millis); if (timer.unref) timer.unref();")
    private static native void after(int millis, Js.Action action);
}
