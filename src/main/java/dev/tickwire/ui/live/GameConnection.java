package dev.tickwire.ui.live;

import dev.tickwire.live.Address;
import dev.tickwire.live.GameInbox;
import dev.tickwire.live.GameServer;
import dev.tickwire.live.GameState;
import dev.tickwire.model.Obj;
import dev.tickwire.ui.Preferences;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** A window's server for a game, which exists only from when the user asks for it. The address lasts from one day to the next. */
final class GameConnection {
    private static final String PREFERENCE = "gameAddress";

    /** Null while it does not listen. */
    final ObjectProperty<@Nullable Address> address = new SimpleObjectProperty<>();
    /** It changes with each state that the game tells, even an equal one, as its takes may have grown. */
    final ObjectProperty<GameState> state = new SimpleObjectProperty<>(GameState.NONE);
    /** The origin of a page that waits for the user's consent; otherwise null. */
    final ObjectProperty<@Nullable String> asking = new SimpleObjectProperty<>();

    private final Preferences preferences;
    private final Set<String> answered = new HashSet<>();
    private volatile @Nullable GameServer server;
    private int listenings;

    GameConnection(Preferences preferences) {
        this.preferences = preferences;
    }

    /** Gives whether it has the address that it had before. Another window or program may have taken its port. */
    boolean listen() throws IOException {
        if (server != null) {
            return true;
        }
        Address fresh = Address.fresh();
        Address usual = preferences.get(PREFERENCE, Address.class, fresh);
        try {
            preferences.put(PREFERENCE, listenAt(usual));
            return true;
        } catch (IOException taken) {
            listenAt(fresh);
            return false;
        }
    }

    /** Listens at a new address, and locks out whoever has the old one. */
    void renew() throws IOException {
        close();
        preferences.put(PREFERENCE, listenAt(Address.fresh()));
    }

    private Address listenAt(Address wanted) throws IOException {
        int own = ++listenings;
        Consumer<Runnable> later = work -> Platform.runLater(() -> {
            if (own == listenings) {
                work.run();
            }
        });
        Object ready = new Object();
        synchronized (ready) {
            GameServer made = GameServer.listen(
                    wanted,
                    new GameInbox(
                            order -> {
                                // A game that was waiting may say hello before the server has been noted here.
                                synchronized (ready) {
                                    send(order);
                                }
                            },
                            told -> later.accept(() -> state.set(told)),
                            origin -> later.accept(() -> knocked(origin)),
                            GameInbox.MOST_KEPT));
            server = made;
            address.set(made.address());
            return made.address();
        }
    }

    /** A question on show is not replaced, so that a click answers what the user has read. */
    private void knocked(String origin) {
        if (asking.get() == null && !answered.contains(origin)) {
            asking.set(origin);
        }
    }

    void answer(boolean allow) {
        String origin = asking.get();
        GameServer listening = server;
        if (origin != null && listening != null) {
            answered.add(origin);
            asking.set(null);
            if (allow) {
                listening.allow(origin);
            }
        }
    }

    void send(Obj order) {
        GameServer listening = server;
        if (listening != null) {
            listening.send(order);
        }
    }

    void close() {
        GameServer listening = server;
        server = null;
        listenings++;
        if (listening != null) {
            listening.close();
        }
        answered.clear();
        asking.set(null);
        state.set(GameState.NONE);
        address.set(null);
    }
}
