package dev.tickwire.pack;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Level;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.pack.engine.Js;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.Scope;
import dev.tickwire.runtime.World;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.plan.LoadRefused;
import dev.tickwire.runtime.plan.Program;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** One {@code loadLevel} or {@code loadProject} as the editor changes it. Each edit builds it anew, as a new take. */
final class LiveLevel {
    final int number;
    final LoadedLevel loaded;
    final Brake brake;
    /** How many ticks of the take the editor has; -1 if not even its header. */
    int sent = -1;
    /** Why the last edit did not take effect; empty if it did. */
    String refusal = "";

    private final Game game;
    private final EditorLink link;
    private final int seed;
    private JSObject source;
    private Journal take;

    /** The latest edit that waits for the level to be between two ticks. */
    private @Nullable JSObject edited;

    private Arr renames = Arr.EMPTY;
    private boolean afresh;

    LiveLevel(EditorLink link, Brake brake, GameWorld world, Journal first, JSObject source, int seed) {
        this.link = link;
        this.brake = brake;
        this.source = source;
        this.seed = seed;
        game = world.game();
        loaded = world.level();
        take = first;
        number = first.number;
    }

    Journal take() {
        return take;
    }

    Gate gate(Program program, World world, Progress progress) {
        return new LiveGate(
                this, take, new Turns(take), world, recorded -> new LevelRun(program, recorded, seed), progress);
    }

    void edit(JSObject order) {
        edited = Js.get(order, "source");
        game.values.read(Js.get(order, "renames")).items().forEach(each -> renames = renames.plus(each));
        afresh |= Js.isTruthy(Js.get(order, "afresh"));
        applyEdit();
    }

    boolean hasEditWaiting() {
        return edited != null;
    }

    void applyEdit() {
        JSObject parts = edited;
        if (parts == null || !loaded.isBetweenTicks()) {
            return;
        }
        edited = null;
        Program old = (Program) loaded.world().run().program();
        JSObject oldSource = source;
        LiveGate gate = (LiveGate) loaded.world().gate();
        boolean alone = old.game().names().isEmpty();
        JSObject next = alone ? parts : merged(source, parts);
        Program program;
        try {
            program = alone
                    ? Program.of(old.name(), new Level(game.values.read(next).asObj()), old.catalog())
                    : new ExportedGame(game, next).plan(old.level());
        } catch (LoadRefused refused) {
            refuse(String.valueOf(refused.getMessage()));
            return;
        }
        Progress asItWas = gate.progress(Arr.EMPTY);
        Progress renamed = gate.progress(renames);
        Progress kept = afresh ? renamed.ofGame() : renamed;
        boolean preset = afresh;
        Arr unmade = renames;
        renames = Arr.EMPTY;
        afresh = false;
        refusal = "";
        build(program, next, kept, preset, why -> {
            refuse(why);
            Arr since = renames;
            renames = unmade;
            since.items().forEach(each -> renames = renames.plus(each));
            build(old, oldSource, asItWas, false, again -> loaded.unload());
        });
    }

    private void build(Program program, JSObject json, Progress kept, boolean preset, Consumer<String> failed) {
        source = json;
        take = link.begin(program, json, seed);
        sent = -1;
        loaded.rebuild(world -> gate(program, world, kept), preset, (tried, why) -> {
            if (game.levels().contains(loaded)) {
                failed.accept(why);
            }
        });
    }

    private void refuse(String why) {
        refusal = why;
        Js.logWarning("the editor's level cannot be loaded: " + why);
        link.tellState();
    }

    @JSBody(
            params = {"game", "parts"},
            script = "return Object.assign({}, game, parts);")
    private static native JSObject merged(JSObject game, JSObject parts);

    /** @param which of the entity's variables of that name, from 1 */
    private static void set(LiveGate gate, @Nullable String entity, String name, int which, Value value) {
        LiveEntity owner = entity == null ? null : gate.run.entities().require(entity);
        if (owner == null || which == 1) {
            gate.set(owner, name, value);
            return;
        }
        List<Scope> namesakes = owner.scopes();
        namesakes.removeIf(scope -> !scope.values().has(name));
        if (which > namesakes.size()) {
            throw new ScriptError(entity + " has fewer than " + which + " variables \"" + name + "\"");
        }
        gate.setIn(owner, owner.scopes().indexOf(namesakes.get(which - 1)), name, value);
    }

    /** Does a scenario's step at the start of the next tick. */
    void perform(Value step) {
        String entity = step.get("entity").asText();
        Value value = Values.decode(step.get("value"));
        loaded.nextTick(gate -> gate.run.attempt("the editor's input", () -> {
            if (step.asObj().has("emit")) {
                gate.emit(step.get("emit").asText(""), value, step.get("to").asText());
            } else if (step.asObj().has("set")) {
                set(
                        (LiveGate) gate,
                        entity,
                        step.get("set").asText(""),
                        (int) step.get("which").asNumber(1),
                        value);
            } else if (entity == null) {
                Value answer = step.get("answer");
                gate.answer((int)
                        answer.asNumber(gate.run.screen().question().choices().indexOf(answer.asText(""))));
            } else {
                LiveEntity moved = gate.run.entities().require(entity);
                loaded.world()
                        .setPosition(
                                moved,
                                loaded.world()
                                        .position(moved)
                                        .overriddenBy(step.get("position").asObj()));
            }
        }));
    }
}
