package dev.tickwire.live;

import com.google.common.base.Splitter;
import dev.tickwire.json.Json;
import dev.tickwire.json.JsonException;
import dev.tickwire.model.Arr;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Cue;
import dev.tickwire.runtime.Talk;
import dev.tickwire.sim.recording.Take;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts what a game says into takes, which it keeps for the time when that game comes back. {@link Talk} has the messages. */
public final class GameInbox implements GameServer.Listener {
    /** The most that is kept of a game's takes, in bytes. */
    public static final int MOST_KEPT = 256 << 20;

    /** What a tick's text takes in memory besides its letters. */
    private static final int BYTES_PER_TICK = 48;

    private static final class Kept {
        final int number;
        final Take take;
        final Obj source;
        long bytes;
        boolean full;

        Kept(int number, Obj header) {
            this.number = number;
            take = Take.of(header);
            source = Take.decode(header.get(header.has("game") ? "game" : "content"))
                    .asObj();
        }
    }

    private final Consumer<Obj> answers;
    private final Consumer<GameState> states;
    private final Consumer<String> knocks;
    private final long mostKept;
    private final Map<Integer, Kept> levels = new HashMap<>();
    private String origin = "";
    private String session = "";
    private boolean greeted;

    /** All three are called on the server's threads. */
    public GameInbox(Consumer<Obj> answers, Consumer<GameState> states, Consumer<String> knocks, long mostKept) {
        this.answers = answers;
        this.states = states;
        this.knocks = knocks;
        this.mostKept = mostKept;
    }

    @Override
    public void knocked(String from) {
        knocks.accept(from);
    }

    @Override
    public void connected(String from) {
        origin = from;
        greeted = false;
        states.accept(GameState.NONE);
    }

    @Override
    public void disconnected(String fault) {
        states.accept(new GameState(null, false, List.of(), fault));
    }

    @Override
    public void heard(String message) {
        List<String> lines = Splitter.on('\n').splitToList(message);
        Obj head = parse(lines.get(0));
        String word = head.get(Talk.SAY).asText("");
        if (greeted == word.equals(Talk.HELLO)) {
            throw notOurs();
        }
        List<String> body = lines.subList(1, lines.size());
        switch (word) {
            case Talk.HELLO -> greet(head);
            case Talk.TAKE -> begin(head, String.join("", body));
            case Talk.TICKS -> append(levels.get(levelOf(head)), body);
            case Talk.STATE -> publish(head);
            default -> throw notOurs();
        }
    }

    private static FormatException notOurs() {
        return new FormatException(
                "", "it sent something that no tickwire.js of this release does; export it again with --debug");
    }

    private static Obj parse(String json) {
        try {
            return Json.parse(json).asObj();
        } catch (JsonException damaged) {
            throw notOurs();
        }
    }

    private static int levelOf(Value message) {
        return (int) message.get(Talk.LEVEL).asNumber(-1);
    }

    private void greet(Obj hello) {
        if (hello.get("version").asNumber(0) != Cue.VERSION) {
            throw notOurs();
        }
        greeted = true;
        String own = hello.get("session").asText("");
        if (!own.equals(session)) {
            levels.clear();
        }
        session = own;
        answers.accept(GameOrders.saying(Talk.WELCOME)
                .with(
                        "levels",
                        Arr.of(
                                levels.entrySet(),
                                each -> Obj.EMPTY
                                        .with(Talk.LEVEL, each.getKey())
                                        .with("take", each.getValue().number)
                                        .with("length", each.getValue().take.size()))));
    }

    private void begin(Obj head, String header) {
        levels.remove(levelOf(head));
        if (header.length() > room()) {
            throw new FormatException("", "its levels take more than " + (mostKept >> 20) + " MB");
        }
        Kept kept = new Kept((int) head.get("take").asNumber(0), parse(header));
        kept.bytes = header.length();
        levels.put(levelOf(head), kept);
    }

    private long room() {
        return mostKept - levels.values().stream().mapToLong(kept -> kept.bytes).sum();
    }

    private void append(@Nullable Kept kept, List<String> ticks) {
        if (kept == null) {
            throw notOurs();
        }
        long room = room();
        for (int i = 0; i < ticks.size() && !kept.full; i++) {
            int bytes = BYTES_PER_TICK + ticks.get(i).length();
            room -= bytes;
            if (room < 0) {
                kept.full = true;
                // The game tells its state on any order, and with that the window hears of this.
                answers.accept(GameOrders.saying(Talk.STATE));
            } else {
                kept.bytes += bytes;
                kept.take.append(ticks.get(i));
            }
        }
    }

    private void publish(Obj state) {
        List<Value> loaded = state.get("levels").items();
        levels.keySet().retainAll(loaded.stream().map(GameInbox::levelOf).collect(Collectors.toSet()));
        List<Feed> feeds = new ArrayList<>();
        for (Value each : loaded) {
            Kept kept = levels.get(levelOf(each));
            if (kept != null && kept.take.size() > 0) {
                String gap = kept.full
                        ? "The editor keeps " + (mostKept >> 20) + " MB of a game, and that is used up."
                        : each.get("broken").asBool(false)
                                ? "The game's recording was full while the editor was away."
                                : "";
                feeds.add(new Feed(
                        levelOf(each),
                        kept.take,
                        kept.source,
                        gap,
                        each.get("refusal").asText("")));
            }
        }
        states.accept(new GameState(origin, state.get("held").asBool(false), List.copyOf(feeds), ""));
    }
}
