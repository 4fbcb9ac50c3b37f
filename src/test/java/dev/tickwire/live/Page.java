package dev.tickwire.live;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;

/** A client of the editor's server, as a page in a browser is one. */
public final class Page implements WebSocket.Listener {

    private static final HttpClient CLIENT =
            HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();

    public final WebSocket socket;
    private final BlockingQueue<String> received = new LinkedBlockingQueue<>();
    private final StringBuilder parts = new StringBuilder();

    /** @param origin empty for none */
    public Page(String url, String origin) {
        WebSocket.Builder builder = CLIENT.newWebSocketBuilder();
        socket = (origin.isEmpty() ? builder : builder.header("Origin", origin))
                .buildAsync(URI.create(url), this)
                .join();
    }

    public void send(String message) {
        socket.sendText(message, true).join();
    }

    /** The next message, or "closed" and the code. */
    public String next() throws InterruptedException {
        return received.poll(20, SECONDS);
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        parts.append(part);
        if (last) {
            received.add(parts.toString());
            parts.setLength(0);
        }
        from.request(1);
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
        received.add("closed " + code);
        return null;
    }
}
