package dev.tickwire.pack;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.pack.engine.GgEntity;
import dev.tickwire.pack.engine.Js;
import dev.tickwire.pack.engine.Observations;
import dev.tickwire.pack.engine.Steering;
import dev.tickwire.runtime.LevelPlan;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.Loading;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.EntityClass;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/**
 * A level from {@code loadLevel} until its group entity is disposed. It calls its run as {@link LevelRun} asks, and
 * outlasts restarts and changes of level.
 */
final class LoadedLevel {

    private enum State {
        /** The engine is building entities, which may take many of its ticks. They are none of ours. */
        BUILDING,
        BETWEEN_TICKS,
        TICKING,
        UNLOADED
    }

    private final Game game;
    private final JSObject options;
    private final Steering steering;
    private final Tracer tracer;

    private final Observations observations = new Observations();
    private final Keyboard keyboard;
    private final List<Consumer<LevelRun>> inputs = new ArrayList<>();
    private State state = State.BUILDING;
    private GameWorld world;
    private @Nullable SavedVariables saves;

    /** What the game set before the first level, which that starts and restarts with. */
    private Obj presets;

    /** The last that a level had, which the game's renderer may still show. */
    private @Nullable GgEntity camera;

    /** The group that the game was given. After a restart or a change of level, the new entities are in a group inside it. */
    private @Nullable GgEntity root;

    LoadedLevel(Game game, Program program, JSObject options) {
        this.game = game;
        this.options = options;
        JSObject seed = Js.get(options, "seed");
        steering = new Steering(game.engine, Js.get(options, "controller"));
        tracer = game.tracer.forLevel();
        presets = game.variables.takePresets();
        keyboard = new Keyboard(game.engine, observations, this::input);
        world = new GameWorld(
                game, this, host -> new LevelRun(program, host, Js.isNothing(seed) ? freshSeed() : Js.toInt(seed)));
    }

    @JSBody(script = "return Math.random() * 4294967296 | 0;")
    private static native int freshSeed();

    GameWorld world() {
        return world;
    }

    Keyboard keyboard() {
        return keyboard;
    }

    /** Has it start with these values of its saved variables, and keep their changes. */
    LoadedLevel saving(SavedVariables kept, Obj restored) {
        saves = kept;
        world.run().startWith(restored);
        kept.startFrom(world.run().gameVariables().values());
        return this;
    }

    void save(LevelRun run) {
        if (saves != null) {
            saves.keep(run.gameVariables().values());
        }
    }

    /** Gives a promise of the group entity, kept when tick 0 has run. */
    JSObject load(String groupName) {
        game.add(this);
        Runnable returnEvents = game.events.welcome(this);
        game.engine.onEntityAdded(observations, entity -> world.cast().added((GgEntity) entity));
        return Js.then(
                world.build(tracer, presets, groupName, options),
                group -> {
                    root = (GgEntity) group;
                    observations.observe(Js.get(group, EntityClass.DISPOSED), nothing -> unload());
                    start((GgEntity) group, true);
                    return group;
                },
                thrown -> {
                    unload();
                    returnEvents.run();
                    game.variables.returnPresets(presets);
                    Js.raise(thrown);
                    return thrown;
                });
    }

    private void start(GgEntity group, boolean mayLeave) {
        if (state == State.UNLOADED || Js.isTruthy(Js.get(group, "disposed"))) {
            game.engine.remove(group, true);
            unload();
            return;
        }
        world.cast().admitAll();
        arrive(group);
        world.finishBuilding(group);
        if (state == State.BUILDING) {
            state = State.TICKING;
            takeInputs();
            flush(mayLeave);
            game.camera.settle(game.levels());
        }
    }

    /** Turns the game's controllers and renderers to the level that has just been built, and tells the game of it. */
    private void arrive(GgEntity group) {
        steering.passTo(group, world.cast().firstWith(Cast.OF_PLAYER));
        GgEntity next = world.cast().firstWith(Cast.OF_CAMERA);
        if (camera != null && next != null) {
            game.engine.handOver(camera, next);
        }
        camera = next == null ? camera : next;
        JSObject listener = Js.get(options, "onLevel");
        if (Js.isFunction(listener)) {
            Js.tell(listener, game.values.write(new Str(world.run().program().level())));
        }
    }

    /** Does something to the run: now if a tick is under way, else at the start of the next. */
    void input(Consumer<LevelRun> action) {
        if (state == State.TICKING) {
            action.accept(world.run());
        } else {
            inputs.add(action);
        }
    }

    /** Does something to the run at the start of the next tick, even if one is under way. */
    void nextTick(Consumer<LevelRun> action) {
        if (state != State.UNLOADED) {
            inputs.add(action);
        }
    }

    private void takeInputs() {
        List<Consumer<LevelRun>> waiting = new ArrayList<>(inputs);
        inputs.clear();
        waiting.forEach(action -> action.accept(world.run()));
    }

    void beginTick(double seconds) {
        if (state == State.BETWEEN_TICKS) {
            state = State.TICKING;
            world.run().beginTick(seconds, tracer);
            takeInputs();
        }
    }

    void move(double seconds) {
        if (state == State.TICKING) {
            world.move(seconds);
        }
    }

    void settle() {
        if (state == State.TICKING) {
            world.settle();
        }
    }

    boolean isBetweenTicks() {
        return state == State.BETWEEN_TICKS;
    }

    void beforeDrawing(double seconds) {
        if (state == State.TICKING) {
            world.run().director().catchUp();
            world.ownPresenter().looks.advance(seconds);
        }
    }

    void endTick() {
        if (state == State.TICKING) {
            // The engine can skip an entity's tick, such as the one that settles.
            world.characters().letGo();
            world.run().update();
            flush(true);
        }
    }

    private void flush(boolean mayLeave) {
        LevelRun run = world.run();
        world.endTick();
        if (state == State.UNLOADED) {
            return;
        }
        state = State.BETWEEN_TICKS;
        if (run.wantsToLeave() && mayLeave) {
            leave();
        } else if (run.loading().phase() == Loading.Phase.FAILED
                || run.firings().hasRunEnded()) {
            giveUp();
        } else if (run.firings().isHalted()) {
            // The game may set a variable or fire an event before the next tick, which a pause can put off for long.
            run.firings().beginTick(run.tick(), tracer);
        }
    }

    /**
     * Unloads a level that has outgrown a limit or failed its own load. If it has told the player of the failure, that text stays, with the empty
     * group, until the game disposes the group.
     */
    private void giveUp() {
        Runnable clearLastWords = root == null ? null : world.ownPresenter().keepLastWords();
        if (root != null && clearLastWords != null) {
            new Observations().observe(Js.get(root, EntityClass.DISPOSED), nothing -> clearLastWords.run());
            root = null;
        }
        unload();
    }

    private void leave() {
        state = State.BUILDING;
        GameWorld old = world;
        GameWorld fresh = new GameWorld(game, this, old.run()::leave);
        old.close();
        GgEntity outer = root;
        if (state == State.UNLOADED || outer == null) {
            return;
        }
        old.clear(outer);
        world = fresh;
        LevelPlan next = fresh.run().program();
        boolean same = next.level().equals(old.run().program().level());
        // A game variable has gone on from its preset.
        for (String name : presets.keys()) {
            presets = same && old.run().variables().values().has(name) ? presets : presets.without(name);
        }
        Js.whenSettled(
                fresh.build(tracer, presets, next.name() + "__restarted", same ? Js.undefined() : options),
                group -> {
                    if (state != State.UNLOADED) {
                        outer.addChildren((GgEntity) group);
                        fresh.cast().admitAll();
                        if (same) {
                            fresh.cast().succeed(old.cast());
                        }
                    }
                    start((GgEntity) group, false);
                },
                thrown -> {
                    Js.logError((same ? "could not restart " : "could not go to ") + next.level() + ": "
                            + Js.messageOf(thrown));
                    unload();
                });
    }

    private void unload() {
        if (state == State.UNLOADED) {
            return;
        }
        state = State.UNLOADED;
        inputs.clear();
        observations.end();
        if (root != null) {
            game.engine.remove(root, true);
        }
        world.close();
        game.remove(this);
    }
}
