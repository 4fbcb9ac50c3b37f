package dev.tickwire.pack;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Content;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.nio.file.Path;
import java.util.function.Consumer;

/** The debug pack on the engine's double, with the option {@code editor}. The test carries its messages. One exists at a time. */
public final class DoubleGame {
    private static final Path MODULE = JavaScript.FOLDER.resolve("connected.js");

    private final Consumer<String> out;

    public DoubleGame(Obj options, Consumer<String> out) {
        this.out = out;
        JavaScript.call(MODULE, "install", options.with("editor", "ws://127.0.0.1:1/secret"));
    }

    /** Runs JavaScript that sees the members of {@code newGame}, and {@code frames}, {@code vars} and {@code socket}. */
    @CanIgnoreReturnValue
    public Value run(String script) {
        return run(script, Null.NULL);
    }

    @CanIgnoreReturnValue
    public synchronized Value run(String script, Value given) {
        Value outcome = JavaScript.call(MODULE, "run", Obj.of("given", given).with("script", script));
        outcome.get("sent").items().forEach(message -> out.accept(message.asText("")));
        return outcome.get("result");
    }

    public void load(Content level, String name) {
        run("globalThis.group = await tickwire.loadLevel(...given)", Arr.of(level.json(), Value.of(name)));
    }

    public void connect() {
        run("socket.readyState = 1; socket.onopen()");
    }

    public void hear(String message) {
        run("socket.onmessage({ data: given })", Value.of(message));
    }

    public void disconnect() {
        run("socket.close()");
    }

    public boolean isPaused() {
        return run("return world.isPaused").asBool(false);
    }

    public Value variable(String name) {
        return run("return vars.get(given)", Value.of(name));
    }
}
