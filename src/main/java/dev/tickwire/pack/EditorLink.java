package dev.tickwire.pack;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.pack.engine.Js;
import dev.tickwire.runtime.Cue;
import dev.tickwire.runtime.Talk;
import dev.tickwire.runtime.World;
import dev.tickwire.runtime.plan.Program;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** A recorder that also sends its takes to the editor as they grow, and does as that says. {@link Talk} has the messages. */
final class EditorLink extends Recorder {
    /** Earlier ticks go in messages of about so many letters. */
    private static final int BATCH = 1 << 18;

    private final Game game;
    private final Brake brake;
    private final EditorSocket socket;
    private final List<LiveLevel> levels = new ArrayList<>();
    private boolean welcomed;

    EditorLink(Game game, JSObject options) {
        super(game, options);
        this.game = game;
        brake = new Brake(game);
        Obj hello = saying(Talk.HELLO).with("version", Cue.VERSION).with("session", newSession());
        socket = new EditorSocket(Js.get(options, "editor"), () -> send(hello, ""), this::obey, this::lost);
        socket.connect();
        game.engine.onDisposed(nothing -> socket.end());
    }

    @JSBody(script = "return Date.now() + ' ' + Math.random();")
    private static native String newSession();

    @Override
    Gate open(Program program, JSObject source, World world, int seed) {
        LiveLevel level = new LiveLevel(this, brake, (GameWorld) world, begin(program, source, seed), source, seed);
        levels.add(level);
        return level.gate(program, world, Progress.NONE);
    }

    @Override
    void unloaded(LoadedLevel gone) {
        for (LiveLevel level : new ArrayList<>(levels)) {
            if (level.loaded == gone) {
                levels.remove(level);
                brake.unloaded(level);
                tellState();
            }
        }
    }

    @Override
    boolean wantsMore() {
        return welcomed || super.wantsMore();
    }

    @Override
    void ticked(Journal take, String tick) {
        super.ticked(take, tick);
        for (LiveLevel level : levels) {
            if (welcomed && level.take() == take) {
                boolean first = level.sent < 0;
                catchUp(level);
                if (level.sent == take.length() - 1) {
                    level.sent++;
                    send(saying(Talk.TICKS, level), tick);
                }
                brake.ticked(level);
                if (first || brake.isHeld()) {
                    tellState();
                }
                if (first || level.hasEditWaiting()) {
                    Js.later(() -> {
                        brake.draw();
                        level.applyEdit();
                        return Js.undefined();
                    });
                }
            }
        }
    }

    /** Sends what has been kept of a take, and the editor lacks. */
    private void catchUp(LiveLevel level) {
        Journal take = level.take();
        if (level.sent < 0) {
            level.sent = 0;
            send(saying(Talk.TAKE, level).with("take", take.number), take.header);
        }
        while (level.sent < take.ticks.size()) {
            int from = level.sent;
            for (int letters = 0; letters < BATCH && level.sent < take.ticks.size(); level.sent++) {
                letters += take.ticks.get(level.sent).length();
            }
            send(
                    saying(Talk.TICKS, level),
                    lines(take.ticks.subList(from, level.sent).toArray(new String[0])));
        }
    }

    @JSBody(params = "texts", script = "return texts.join(String.fromCharCode(10));")
    private static native String lines(String[] texts);

    void tellState() {
        if (welcomed) {
            send(
                    saying(Talk.STATE)
                            .with("held", Value.of(brake.isHeld()))
                            .with(
                                    "levels",
                                    Arr.of(
                                            levels,
                                            level -> Obj.EMPTY
                                                    .with(Talk.LEVEL, level.number)
                                                    .with(
                                                            "broken",
                                                            Value.of(level.sent >= 0
                                                                    && level.sent
                                                                            < level.take()
                                                                                    .length()))
                                                    .with("refusal", level.refusal))),
                    "");
        }
    }

    private void obey(JSObject order) {
        LiveLevel level = levelOf(read(order, Talk.LEVEL));
        String word = read(order, Talk.SAY).asText("");
        if (word.equals(Talk.WELCOME)) {
            welcome(read(order, "levels"));
        } else if (word.equals(Talk.WATCH)) {
            brake.watch(level, read(order, "traps"));
        } else if (level != null) {
            obey(word, level, order);
        }
        // The editor answers a state with an order, so one that asks for a tick is answered when that has been made.
        if (!word.equals(Talk.RUN) || !brake.isHeld()) {
            tellState();
        }
    }

    private void obey(String word, LiveLevel level, JSObject order) {
        if (word.equals(Talk.HOLD)) {
            brake.hold();
        } else if (word.equals(Talk.RUN)
                && read(order, "length").asNumber(0) == level.take().length()) {
            brake.release(read(order, "once").asBool(false));
        } else if (word.equals(Talk.EDIT)) {
            level.edit(order);
        } else if (word.equals(Talk.STEP)) {
            level.perform(read(order, "step"));
        }
    }

    private Value read(JSObject order, String key) {
        return game.values.read(Js.get(order, key));
    }

    private @Nullable LiveLevel levelOf(Value number) {
        for (LiveLevel level : levels) {
            if (level.number == number.asNumber(-1)) {
                return level;
            }
        }
        return null;
    }

    private void welcome(Value known) {
        welcomed = true;
        levels.forEach(level -> level.sent = -1);
        for (Value each : known.items()) {
            LiveLevel level = levelOf(each.get(Talk.LEVEL));
            if (level != null && each.get("take").asNumber(-1) == level.take().number) {
                level.sent = (int) each.get("length").asNumber(0);
            }
        }
        for (LiveLevel level : levels) {
            if (level.take().length() > 0) {
                catchUp(level);
            }
        }
    }

    /** The game goes on as if there had never been an editor. */
    private void lost() {
        welcomed = false;
        brake.watch(null, Arr.EMPTY);
    }

    private static Obj saying(String word) {
        return Obj.EMPTY.with(Talk.SAY, word);
    }

    private static Obj saying(String word, LiveLevel level) {
        return saying(word).with(Talk.LEVEL, level.number);
    }

    private void send(Obj head, String body) {
        socket.send(message(game.values.copy(head), body));
    }

    @JSBody(
            params = {"head", "body"},
            script = "return JSON.stringify(head) + (body && String.fromCharCode(10) + body);")
    private static native String message(JSObject head, String body);
}
