package dev.tickwire.ui.live;

import dev.tickwire.live.Feed;
import dev.tickwire.live.GameState;
import dev.tickwire.text.PlainText;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Preferences;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.forms.FormLayout;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.HBox;
import org.apache.commons.lang3.StringUtils;

/** The strip under the toolbar while the window listens for a game: how things stand, and what the user can do about it. */
public final class ConnectionBar extends HBox {
    private static final int LONGEST_QUOTE = 200;

    /** @param offer the label of the button that goes with it; empty for none */
    private record Standing(String mood, String text, String offer, Runnable taken) {
        Standing(String mood, String text) {
            this(mood, text, "", () -> {});
        }
    }

    private final Debugger debugger;
    private final GameConnection connection;
    private final EditSender edits;
    private final GameFollower follower;
    private final ObjectProperty<Standing> standing = new SimpleObjectProperty<>(new Standing("waiting", ""));

    public ConnectionBar(Session session, Debugger debugger, Preferences preferences) {
        this.debugger = debugger;
        connection = new GameConnection(preferences);
        edits = new EditSender(session.editing(), connection);
        follower = new GameFollower(session, debugger, connection, edits);
        ConnectDialog dialog = new ConnectDialog(session.shell(), connection);
        session.shell()
                .actions()
                .handle(
                        Action.CONNECT_GAME,
                        dialog::show,
                        session.editing()
                                .file()
                                .map(file -> session.editing().recording() == null)
                                .orElse(true));
        session.shell().actions().handle(Action.DISCONNECT_GAME, connection::close, connection.address.isNotNull());
        session.shell().onClose(connection::close);
        Views.showIf(this, false);
        connection.address.subscribe((was, now) -> {
            if (getChildren().isEmpty()) {
                layOut(dialog);
            }
            Views.showIf(this, now != null);
        });
        Stream.of(connection.state, connection.asking, connection.address, follower.feed, follower.aside, edits.behind)
                .forEach(source -> source.subscribe((was, now) -> standing.set(standing())));
    }

    private void layOut(ConnectDialog dialog) {
        new FormLayout("connection-bar")
                .follow("text", standing.map(Standing::text))
                .follow("offer", standing.map(Standing::offer))
                .follow("asking", connection.asking.isNotNull())
                .on("take", () -> standing.get().taken().run())
                .on("refuse", () -> connection.answer(false))
                .on("showLine", dialog::show)
                .on("disconnect", connection::close)
                .loadInto(this);
        standing.subscribe(now -> List.of("live", "held", "alert")
                .forEach(mood -> Views.setState(this, mood, now.mood().equals(mood))));
    }

    private Standing standing() {
        GameState state = connection.state.get();
        String asking = connection.asking.get();
        Feed feed = follower.feed.get();
        if (asking != null) {
            String page =
                    asking.equals("null") ? "A page with no address, such as a file," : "A page of " + quoted(asking);
            return new Standing(
                    "alert",
                    page + " asks to connect. It would see your levels and edits.",
                    "Allow",
                    () -> connection.answer(true));
        }
        if (!state.fault().isEmpty()) {
            return new Standing("alert", "The game was disconnected: " + quoted(state.fault()) + ".");
        }
        if (!state.isConnected()) {
            return new Standing(
                    "waiting",
                    debugger.take().getValue() == null
                            ? "Waiting for a game to connect."
                            : "The game has gone. Its past stays on show until it is back.");
        }
        if (feed == null) {
            return state.feeds().isEmpty()
                    ? new Standing("waiting", "The game is connected, and has no level loaded.")
                    : new Standing(
                            "alert",
                            "The game is playing “"
                                    + quoted(state.feeds()
                                            .get(state.feeds().size() - 1)
                                            .take()
                                            .program()
                                            .level()) + "”, which is not open in this window.");
        }
        if (follower.aside.get()) {
            return new Standing(
                    "waiting", "A simulation is on show, and the game plays on.", "Show the game", follower::turnBack);
        }
        if (!feed.refusal().isEmpty()) {
            return new Standing(
                    "alert",
                    "The game keeps the level that it had, as it cannot load this one: " + quoted(feed.refusal()));
        }
        if (!feed.gap().isEmpty()) {
            return new Standing("alert", feed.gap() + " An edit or Reset shows the game again.");
        }
        if (edits.behind.get()) {
            return new Standing(
                    "alert",
                    "The game has another version of this level. It gets this one with your next edit.",
                    "Send it now",
                    edits::send);
        }
        String game =
                Objects.requireNonNull(state.origin()).isEmpty() ? "The game" : "The game at " + quoted(state.origin());
        return state.held()
                ? new Standing("held", game + " is held. Play lets it go on.")
                : new Standing("live", game + " is playing.");
    }

    private static String quoted(String fromGame) {
        return PlainText.of(StringUtils.abbreviate(fromGame, LONGEST_QUOTE));
    }
}
