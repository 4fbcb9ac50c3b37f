package dev.tickwire.live;

import com.google.common.net.InetAddresses;
import dev.tickwire.json.Json;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.Talk;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.apache.commons.lang3.SystemUtils;
import org.java_websocket.WebSocket;
import org.java_websocket.WebSocketAdapter;
import org.java_websocket.WebSocketImpl;
import org.java_websocket.drafts.Draft;
import org.java_websocket.drafts.Draft_6455;
import org.java_websocket.exceptions.InvalidDataException;
import org.java_websocket.exceptions.WebsocketNotConnectedException;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.handshake.ServerHandshakeBuilder;
import org.java_websocket.server.DefaultWebSocketServerFactory;
import org.java_websocket.server.WebSocketServer;
import org.jspecify.annotations.Nullable;

/**
 * Listens on the loopback address for one game, from {@link #listen} until {@link #close}. A client needs the secret, and
 * a page from another origin than this computer also the user's consent. The game that came last is the one connected.
 */
public final class GameServer implements AutoCloseable {

    /** The longest message, in bytes. */
    public static final int LONGEST = 32 << 20;

    private static final String TOO_LONG = "it sent a message of more than " + (LONGEST >> 20) + " MB";
    private static final int LONGEST_HANDSHAKE = 64 << 10;
    private static final Pattern LOCAL = Pattern.compile("https?://(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");

    /** Hears the server on its threads, one call at a time. */
    public interface Listener {

        /** A page with the secret was turned away for its origin. It will try again. */
        void knocked(String origin);

        /** @param origin empty for a client that is no page */
        void connected(String origin);

        /** @throws FormatException to dismiss the game */
        void heard(String message);

        /** @param fault why the game was dismissed; empty if it left */
        void disconnected(String fault);
    }

    private final Set<String> allowed = ConcurrentHashMap.newKeySet();
    private final CompletableFuture<Address> bound = new CompletableFuture<>();
    private final Listener listener;
    private final Sockets sockets;
    private volatile @Nullable WebSocket game;

    private GameServer(Address wanted, Listener listener) {
        this.listener = listener;
        sockets = new Sockets(wanted);
    }

    /** @throws IOException if the port is taken */
    public static GameServer listen(Address wanted, Listener listener) throws IOException {
        GameServer server = new GameServer(wanted, listener);
        server.sockets.start();
        try {
            server.bound.join();
        } catch (CompletionException failed) {
            throw new IOException("Tickwire cannot listen: " + failed.getCause(), failed);
        }
        return server;
    }

    /** With the port that it got. */
    public Address address() {
        return bound.join();
    }

    InetSocketAddress socketAddress() {
        return sockets.getAddress();
    }

    /** Lets pages of that origin in, for as long as it listens. */
    public void allow(String origin) {
        allowed.add(origin);
    }

    /** Gives the game an order, if one is connected. It does not wait. */
    public void send(Obj order) {
        WebSocket to = game;
        try {
            if (to != null) {
                to.send(Json.compact(order));
            }
        } catch (WebsocketNotConnectedException gone) {
            // The listener is about to hear of that, and a game that comes back is told everything anew.
        }
    }

    @Override
    public void close() {
        try {
            sockets.stop(200);
        } catch (InterruptedException quitting) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void welcome(WebSocket client, String origin) {
        WebSocket earlier = game;
        game = client;
        listener.connected(origin);
        if (earlier != null) {
            earlier.close(Talk.DISMISSED, "another game has connected");
        }
    }

    private synchronized void hear(WebSocket client, String message) {
        try {
            if (client.equals(game)) {
                listener.heard(message);
            }
        } catch (FormatException unusable) {
            dismiss(client, String.valueOf(unusable.getMessage()));
        }
    }

    private void dismiss(WebSocket client, String fault) {
        part(client, fault);
        client.close(Talk.DISMISSED, "the editor cannot use what this game sent");
    }

    private synchronized void part(WebSocket client, String fault) {
        if (client.equals(game)) {
            game = null;
            listener.disconnected(fault);
        }
    }

    /** Counts the bytes of the handshake or message under way. The library limits only a frame, and what has arrived whole. */
    private final class Metered extends WebSocketImpl {

        long unheard;

        Metered(WebSocketAdapter server, List<Draft> drafts) {
            super(server, drafts);
        }

        @Override
        public void decode(ByteBuffer more) {
            unheard += more.remaining();
            if (unheard > (isOpen() ? LONGEST : LONGEST_HANDSHAKE)) {
                part(this, TOO_LONG);
                closeConnection(CloseFrame.TOOBIG, TOO_LONG);
            } else {
                super.decode(more);
            }
        }
    }

    private final class Sockets extends WebSocketServer {

        private final Address wanted;

        Sockets(Address wanted) {
            super(
                    new InetSocketAddress(InetAddresses.forString(Address.HOST), wanted.port()),
                    1,
                    List.of(new Draft_6455(List.of(), LONGEST)));
            setWebSocketFactory(new DefaultWebSocketServerFactory() {
                @Override
                public WebSocketImpl createWebSocket(WebSocketAdapter server, List<Draft> drafts) {
                    return new Metered(server, drafts);
                }
            });
            this.wanted = wanted;
            setDaemon(true);
            setTcpNoDelay(true);
            // Elsewhere it lets a port be used again at once. On Windows, it would let two servers share one.
            setReuseAddr(!SystemUtils.IS_OS_WINDOWS);
            // A page that stands in the browser's own debugger is not lost, and loopback tells when one is.
            setConnectionLostTimeout(0);
        }

        @Override
        public void onStart() {
            bound.complete(new Address(getPort(), wanted.secret()));
        }

        @Override
        public ServerHandshakeBuilder onWebsocketHandshakeReceivedAsServer(
                WebSocket client, Draft draft, ClientHandshake request) throws InvalidDataException {
            if (!wanted.admits(request.getResourceDescriptor())) {
                throw new InvalidDataException(CloseFrame.POLICY_VALIDATION, "not the secret");
            }
            String origin = request.getFieldValue("Origin");
            if (request.hasFieldValue("Origin") && !LOCAL.matcher(origin).matches() && !allowed.contains(origin)) {
                synchronized (GameServer.this) {
                    listener.knocked(origin);
                }
                throw new InvalidDataException(CloseFrame.POLICY_VALIDATION, "no consent");
            }
            return super.onWebsocketHandshakeReceivedAsServer(client, draft, request);
        }

        @Override
        public void onOpen(WebSocket client, ClientHandshake request) {
            welcome(client, request.getFieldValue("Origin"));
        }

        @Override
        public void onMessage(WebSocket client, String message) {
            ((Metered) client).unheard = 0;
            hear(client, message);
        }

        @Override
        public void onMessage(WebSocket client, ByteBuffer message) {
            dismiss(client, "it sent a message that is not text");
        }

        @Override
        public void onClose(WebSocket client, int code, String reason, boolean remote) {
            part(client, code == CloseFrame.TOOBIG ? TOO_LONG : "");
        }

        /** The library closes a client that has a fault. */
        @Override
        public void onError(@Nullable WebSocket client, Exception fault) {
            bound.completeExceptionally(fault);
        }
    }
}
