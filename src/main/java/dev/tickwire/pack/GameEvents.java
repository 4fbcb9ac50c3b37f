package dev.tickwire.pack;

import dev.tickwire.model.Value;
import dev.tickwire.pack.engine.Js;
import dev.tickwire.runtime.Bus;
import dev.tickwire.runtime.BusEvent;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** {@code tickwire.events}: the game's side of its levels' buses. Its listeners outlast the levels. */
public final class GameEvents {
    private record Outgoing(
            String name, Value data, @Nullable String to) {}

    private final Game game;
    private final Listeners listeners = new Listeners();

    /** What was sent while no level was loaded. */
    private final Deque<Outgoing> early = new ArrayDeque<>();

    GameEvents(Game game) {
        this.game = game;
    }

    @JSExport
    public void emit(JSObject name, JSObject data) {
        send(name, data, null);
    }

    @JSExport
    public void emitTo(JSObject target, JSObject name, JSObject data) {
        send(name, data, Arguments.entityName(game.engine, target));
    }

    @JSExport
    public Js.Action on(JSObject name, JSObject listener) {
        return listeners.add(eventName(name), listener, false);
    }

    @JSExport
    public Js.Action once(JSObject name, JSObject listener) {
        return listeners.add(eventName(name), listener, true);
    }

    @JSExport
    public void off(JSObject name, JSObject listener) {
        listeners.remove(eventName(name), listener);
    }

    private static String eventName(JSObject name) {
        return Arguments.text(name, "an event's name");
    }

    private void send(JSObject name, JSObject data, @Nullable String to) {
        Outgoing event = new Outgoing(eventName(name), game.values.read(data), to);
        if (game.levels().isEmpty()) {
            if (early.size() == Bus.MOST_PER_TICK) {
                early.removeFirst();
            }
            early.add(event);
        } else if (to == null) {
            game.levels().forEach(level -> give(level, event));
        } else {
            LoadedLevel owner = game.levelOf(to);
            give(owner != null ? owner : game.levels().get(0), event);
        }
    }

    /** Hands a new level what has waited for one. Gives the way to take that back, if the level then does not load. */
    Runnable welcome(LoadedLevel level) {
        List<Outgoing> given = new ArrayList<>(early);
        early.clear();
        given.forEach(event -> give(level, event));
        return () -> {
            for (int i = given.size() - 1; i >= 0 && early.size() < Bus.MOST_PER_TICK; i--) {
                early.addFirst(given.get(i));
            }
        };
    }

    private static void give(LoadedLevel level, Outgoing event) {
        String to = event.to();
        level.input(gate -> gate.run.attempt(
                "emit " + event.name() + (to == null ? "" : " to " + to),
                () -> gate.emit(
                        event.name(),
                        event.data(),
                        to == null ? null : level.world().cast().nameInRun(to))));
    }

    /** The game's own broadcast goes through every level's bus, but the game hears it only from the first. */
    void heard(LoadedLevel level, BusEvent event) {
        boolean echo = event.sender() == null
                && event.contact() == null
                && game.levels().indexOf(level) > 0;
        if (!echo && listeners.has(event.name())) {
            listeners.tell(event.name(), event.toRecord(), game.values);
        }
    }
}
