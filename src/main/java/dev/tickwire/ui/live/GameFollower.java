package dev.tickwire.ui.live;

import com.google.common.collect.Lists;
import dev.tickwire.live.Feed;
import dev.tickwire.live.GameOrders;
import dev.tickwire.live.GameState;
import dev.tickwire.model.Obj;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.recording.Take;
import dev.tickwire.sim.timeline.Report;
import dev.tickwire.sim.timeline.replay.Footage;
import dev.tickwire.sim.timeline.replay.RunPosition;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.debug.RunningGame;
import java.util.Comparator;
import java.util.Objects;
import java.util.function.IntConsumer;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Shows a connected game in the debugger, and has it run exactly while the debugger plays at the end of its take. */
final class GameFollower implements RunningGame {
    /** A game that has made no more ticks than this has only just loaded, and is shown from its start, so that breakpoints there are hit. */
    private static final int JUST_LOADED = 120;

    /** The level that is followed; null if the game has none of this window's, or none is connected. */
    final ObjectProperty<@Nullable Feed> feed = new SimpleObjectProperty<>();
    /** Whether the user has turned to a simulation meanwhile. */
    final BooleanProperty aside = new SimpleBooleanProperty();

    private final Editing editing;
    private final Shell shell;
    private final Debugger debugger;
    private final GameConnection connection;
    private final EditSender edits;
    private @Nullable Take shown;
    private Obj watching = Obj.EMPTY;
    private boolean steeringDue;

    /** What waits for the game to stand with a take of at least that length. */
    private @Nullable IntConsumer waiting;

    private int wantedLength;

    GameFollower(Session session, Debugger debugger, GameConnection connection, EditSender edits) {
        editing = session.editing();
        shell = session.shell();
        this.debugger = debugger;
        this.connection = connection;
        this.edits = edits;
        // A subscriber would not hear of a state that equals the last.
        connection.state.addListener(state -> choose());
        editing.played().subscribe((was, now) -> Platform.runLater(this::choose));
        connection.address.subscribe((was, now) -> {
            if (now == null) {
                boolean onShow = shown != null && !aside.get();
                shown = null;
                aside.set(false);
                if (onShow) {
                    debugger.follow(null);
                }
            }
        });
        debugger.take().subscribe((was, now) -> {
            aside.set(shown != null && !shown.equals(now));
            watch();
        });
        debugger.traps().subscribe((was, now) -> watch());
        debugger.playing().subscribe((was, now) -> steerSoon());
        debugger.report().subscribe((was, now) -> steerSoon());
    }

    /** Of several levels, the one that the window shows, or else the latest. */
    private void choose() {
        GameState state = connection.state.get();
        edits.pair(state);
        Feed before = feed.get();
        Feed next = Lists.reverse(state.feeds()).stream()
                .filter(each -> edits.fileOf(each) != null)
                .max(Comparator.comparing(each -> editing.played().get().equals(edits.fileOf(each))))
                .orElse(null);
        feed.set(next);
        if (before == null) {
            watching = Obj.EMPTY;
        }
        if (next != null && !aside.get()) {
            boolean edited = before != null && before.level() == next.level();
            if (!next.take().equals(shown)) {
                show(next.take(), !edited || debugger.playing().get());
            } else if (before == null && debugger.playing().get()) {
                debugger.follow(shown);
            }
        }
        watch();
        steer();
    }

    private void show(Take take, boolean playing) {
        shown = take;
        waiting = null;
        debugger.show(new Footage(take, true, ""), playing && take.size() <= JUST_LOADED ? -1 : take.size() - 1);
        if (playing) {
            debugger.play();
        }
    }

    /** Goes back to the game after a simulation. */
    void turnBack() {
        aside.set(false);
        shown = null;
        feed.set(null);
        choose();
    }

    /** Null unless the game is on show, and its take grows with it. */
    private @Nullable Feed followed() {
        Feed now = feed.get();
        return now == null || aside.get() || !now.gap().isEmpty() ? null : now;
    }

    private void watch() {
        debugger.attach(feed.get() == null || aside.get() ? null : this);
        Obj order = GameOrders.watch(followed(), debugger.traps().get());
        if (!order.equals(watching) && connection.state.get().isConnected()) {
            watching = order;
            connection.send(order);
        }
    }

    /** Later, because going to another take pauses the debugger on the way. */
    private void steerSoon() {
        if (!steeringDue && feed.get() != null) {
            steeringDue = true;
            Platform.runLater(() -> {
                steeringDue = false;
                steer();
            });
        }
    }

    @SuppressWarnings("ReferenceEquality") // The report may still be of an earlier take, whose program is equal.
    private void steer() {
        Feed game = followed();
        if (game == null) {
            return;
        }
        int length = game.take().size();
        IntConsumer then = waiting;
        Report report = debugger.report().get();
        boolean current = report.start() == game.take().program();
        // Where the replay can go no further, the game goes on alone.
        boolean ended = current && report.hasEnded();
        if (debugger.playing().get() || ended) {
            waiting = null;
            if (connection.state.get().held()
                    && (ended || (current && report.moment().position().equals(RunPosition.endOf(length - 1))))) {
                connection.send(GameOrders.run(game, length, false));
            }
        } else if (!connection.state.get().held()) {
            connection.send(GameOrders.hold(game));
        } else if (then != null && length < wantedLength) {
            connection.send(GameOrders.run(game, length, true));
        } else if (then != null) {
            waiting = null;
            then.accept(length - 1);
        }
    }

    @Override
    public void advance(IntConsumer then) {
        Feed game = followed();
        if (game != null) {
            waiting = then;
            wantedLength = debugger.moment().get().overview().horizon() + 2;
            steer();
        }
    }

    @Override
    public void hold(IntConsumer then) {
        waiting = then;
        wantedLength = 0;
        steer();
    }

    @Override
    public void perform(Step step) {
        Obj order = GameOrders.step(Objects.requireNonNull(feed.get()), step);
        if (order == null) {
            shell.notifyWarning("A connected game takes variables, events, answers and moves. Only a simulation can "
                    + debugger.labelled(step.describe()) + ".");
        } else {
            connection.send(order);
        }
    }

    @Override
    public void restart() {
        edits.restart(Objects.requireNonNull(feed.get()));
    }
}
