package dev.tickwire.live;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.model.FormatException;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.runtime.Talk;
import java.io.IOException;
import java.net.ConnectException;
import java.net.Socket;
import java.net.SocketException;
import java.net.http.WebSocketHandshakeException;
import java.nio.ByteBuffer;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameServerTest implements GameServer.Listener {

    private final BlockingQueue<String> told = new LinkedBlockingQueue<>();
    private GameServer server;
    private String url;

    @BeforeEach
    void listen() throws IOException {
        server = GameServer.listen(Address.fresh(), this);
        url = server.address().url();
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Override
    public void knocked(String origin) {
        told.add("knocked " + origin);
    }

    @Override
    public void connected(String origin) {
        told.add("connected " + origin);
    }

    @Override
    public void heard(String message) {
        if (message.equals("nonsense")) {
            throw new FormatException("", "nonsense");
        }
        told.add(message);
    }

    @Override
    public void disconnected(String fault) {
        told.add("disconnected " + fault);
    }

    private String next() throws InterruptedException {
        return told.poll(20, SECONDS);
    }

    private Page connectedPage() throws Exception {
        Page page = new Page(url, "http://localhost");
        assertThat(next()).isEqualTo("connected http://localhost");
        return page;
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "http://localhost:5173", "https://127.0.0.1", "http://[::1]:8080"})
    void aClientOfThisComputerWithTheSecretTalksBothWays(String origin) throws Exception {
        Page page = new Page(url, origin);
        page.send("up");
        assertThat(next()).isEqualTo("connected " + origin);
        assertThat(next()).isEqualTo("up");
        server.send(Obj.of("order", new Str("down")));
        assertThat(page.next()).isEqualTo("{\"order\":\"down\"}");
    }

    @Test
    void itIsBoundToLoopbackAndOnlyUntilItIsClosed() throws Exception {
        assertThat(server.socketAddress().getAddress().isLoopbackAddress()).isTrue();
        server.close();
        assertThatThrownBy(() -> new Page(url, "")).hasCauseInstanceOf(ConnectException.class);
    }

    @Test
    void withoutTheSecretNobodyGetsInOrReachesTheUser() {
        String bare = url.substring(0, url.lastIndexOf('/') + 1);
        for (String wrong : new String[] {
            bare,
            url + "x",
            url.substring(0, url.length() - 1),
            bare + Address.fresh().secret()
        }) {
            for (String origin : new String[] {"", "http://localhost", "https://game.example"}) {
                assertThatThrownBy(() -> new Page(wrong, origin)).hasCauseInstanceOf(WebSocketHandshakeException.class);
            }
        }
        assertThat(told).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"https://game.example", "http://localhost.example", "http://127.0.0.1.example", "null"})
    void aPageOfAnotherOriginNeedsConsentForThatOrigin(String origin) throws Exception {
        server.allow("https://other.example");
        assertThatThrownBy(() -> new Page(url, origin)).hasCauseInstanceOf(WebSocketHandshakeException.class);
        assertThat(next()).isEqualTo("knocked " + origin);
        server.allow(origin);
        new Page(url, origin);
        assertThat(next()).isEqualTo("connected " + origin);
    }

    @Test
    void aMessageOverTheLimitEndsThatConnectionAndNoOther() throws Exception {
        var unused = connectedPage().socket.sendText("x".repeat(GameServer.LONGEST + 1), true);
        assertThat(next()).isEqualTo("disconnected it sent a message of more than 32 MB");
        connectedPage();
    }

    @Test
    void aHandshakeWithoutEndIsCutOff() throws Exception {
        try (Socket socket =
                new Socket(server.socketAddress().getAddress(), server.address().port())) {
            socket.getOutputStream().write("GET / HTTP/1.1\r\nLong: ".getBytes(US_ASCII));
            byte[] more = "x".repeat(1 << 14).getBytes(US_ASCII);
            assertThatThrownBy(() -> {
                        for (int i = 0; i < 1 << 12; i++) {
                            socket.getOutputStream().write(more);
                        }
                    })
                    .isInstanceOf(SocketException.class);
        }
    }

    @Test
    void aGameThatSendsWhatCannotBeUsedIsDismissed() throws Exception {
        Page page = connectedPage();
        page.send("nonsense");
        assertThat(next()).startsWith("disconnected").endsWith("nonsense");
        assertThat(page.next()).isEqualTo("closed " + Talk.DISMISSED);
        var unused = connectedPage().socket.sendBinary(ByteBuffer.allocate(1), true);
        assertThat(next()).isEqualTo("disconnected it sent a message that is not text");
    }

    @Test
    void theLatestGameTakesThePlaceOfTheOneBefore() throws Exception {
        Page first = connectedPage();
        Page second = connectedPage();
        assertThat(first.next()).isEqualTo("closed " + Talk.DISMISSED);
        second.send("second");
        assertThat(next()).isEqualTo("second");
    }

    @Test
    void aLostGameCanComeBackAlsoToAServerThatWasStartedAgain() throws Exception {
        connectedPage().socket.abort();
        assertThat(next()).isEqualTo("disconnected ");
        server.send(Obj.EMPTY);
        connectedPage();
        assertThatThrownBy(() -> GameServer.listen(server.address(), this)).isInstanceOf(IOException.class);
        server.close();
        assertThat(next()).isEqualTo("disconnected ");
        server = GameServer.listen(server.address(), this);
        connectedPage();
    }
}
