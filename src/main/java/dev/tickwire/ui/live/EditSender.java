package dev.tickwire.ui.live;

import com.google.common.collect.Maps;
import dev.tickwire.edit.Intent;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.live.Feed;
import dev.tickwire.live.GameOrders;
import dev.tickwire.live.GameState;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.LatestJob;
import dev.tickwire.ui.OpenFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a game's levels as the window has them. A game that comes with another version is left alone, with its past, until the
 * first edit. From then on it gets the window's, also after its page is reloaded.
 */
final class EditSender {
    /** Edits that follow each other faster than this, as in typing or dragging, are sent as one. */
    private static final Duration LULL = Duration.millis(80);

    private static final class Pairing {
        final OpenFile file;
        final List<Value> renames = new ArrayList<>();
        Feed feed;
        /** What the game has or is about to have. */
        Obj given;

        boolean afresh;

        Pairing(Feed feed, OpenFile file) {
            this.feed = feed;
            this.file = file;
            given = feed.source();
        }
    }

    /** Whether the game has another version, and is being left alone. */
    final BooleanProperty behind = new SimpleBooleanProperty();

    private final Editing editing;
    private final GameConnection connection;
    private final Counterparts counterparts;
    private final PauseTransition lull = new PauseTransition(LULL);
    private final LatestJob exporting = new LatestJob("tickwire-live");
    private final Map<Integer, Pairing> pairings = new HashMap<>();
    private boolean connected;
    private boolean wanted;

    EditSender(Editing editing, GameConnection connection) {
        this.editing = editing;
        this.connection = connection;
        counterparts = new Counterparts(editing);
        lull.setOnFinished(event -> editing.whenAllAreRead(this::compare));
        editing.onAnyChange(this::noteRenames);
        editing.onProgramsChange(this::send);
        connection.address.subscribe(() -> {
            wanted = false;
            pairings.clear();
        });
    }

    /** The file that a level of the game came from; null if it is none of this window's. */
    @Nullable
    OpenFile fileOf(Feed feed) {
        Pairing pairing = pairings.get(feed.level());
        return pairing == null ? null : pairing.file;
    }

    /** A pairing lasts through edits, however unlike the level becomes, and through a lost connection if the take does. */
    void pair(GameState state) {
        boolean anew = !connected;
        connected = state.isConnected();
        if (!connected) {
            behind.set(false);
            return;
        }
        Map<Integer, Pairing> before = new HashMap<>(pairings);
        pairings.clear();
        for (Feed feed : state.feeds()) {
            Pairing known = before.get(feed.level());
            if (known != null
                    && editing.files().contains(known.file)
                    && (!anew || known.feed.take().equals(feed.take()))) {
                known.feed = feed;
                known.given = anew ? feed.source() : known.given;
                pairings.put(feed.level(), known);
            } else {
                OpenFile file = counterparts.of(feed);
                if (file != null) {
                    pairings.put(feed.level(), new Pairing(feed, file));
                }
            }
        }
        if (anew || !before.equals(pairings)) {
            lull.playFromStart();
        }
    }

    void send() {
        if (connection.address.get() != null) {
            wanted = true;
            lull.playFromStart();
        }
    }

    /** Has a level start over, as the window has it. */
    void restart(Feed feed) {
        Objects.requireNonNull(pairings.get(feed.level())).afresh = true;
        send();
    }

    private void noteRenames(Editing.Change change) {
        if (pairings.isEmpty() || change.intent().equals(Intent.NONE)) {
            return;
        }
        Uses before = Uses.of(change.before(), change.file().catalog());
        for (Naming.Subject subject : List.of(Naming.Subject.VARIABLE, Naming.Subject.ENTITY)) {
            for (String name : before.names(subject)) {
                String now = change.intent().name(subject, name);
                for (Pairing pairing : pairings.values()) {
                    if (!now.equals(name)
                            && (subject == Naming.Subject.VARIABLE
                                    || change.file().equals(editing.played().get()))) {
                        Obj rename = GameOrders.rename(subject, name, now);
                        // One step can rename in several files.
                        if (pairing.renames.isEmpty()
                                || !pairing.renames
                                        .get(pairing.renames.size() - 1)
                                        .equals(rename)) {
                            pairing.renames.add(rename);
                        }
                    }
                }
            }
        }
    }

    private void compare() {
        Map<Pairing, Supplier<Optional<Obj>>> changes = new HashMap<>();
        for (Pairing pairing : pairings.values()) {
            Supplier<Obj> source = counterparts.sourceFor(pairing.feed, pairing.file);
            Obj given = pairing.given;
            changes.put(pairing, () -> Optional.of(source.get()).filter(now -> !Values.same(now, given)));
        }
        exporting.run(() -> Map.copyOf(Maps.transformValues(changes, Supplier::get)), this::deliver);
    }

    private void deliver(Map<Pairing, Optional<Obj>> changes) {
        // After another edit, the renames are ahead of these sources, and newer ones are to come.
        if (!connected || lull.getStatus() == Animation.Status.RUNNING) {
            return;
        }
        behind.set(!wanted && changes.values().stream().anyMatch(Optional::isPresent));
        changes.forEach((pairing, changed) -> {
            if (wanted && (changed.isPresent() || pairing.afresh)) {
                pairing.given = changed.orElse(pairing.given);
                connection.send(GameOrders.edit(pairing.feed, pairing.given, pairing.renames, pairing.afresh));
            }
            pairing.renames.clear();
            pairing.afresh = false;
        });
    }
}
