package dev.tickwire.pack;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.pack.engine.GgEntity;
import dev.tickwire.pack.engine.Js;
import dev.tickwire.runtime.BusEvent;
import dev.tickwire.runtime.EntityPlan;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.Loading;
import dev.tickwire.runtime.Presenter;
import dev.tickwire.runtime.RayHit;
import dev.tickwire.runtime.Spawner;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.World;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** The engine's world as one run sees it. */
final class GameWorld implements World {
    /**
     * Rapier shows a character no new floor before its first step, and the first frame lasts as long as the building did. In a
     * longer one than this, in seconds, a character could fall right through.
     */
    private static final double LONGEST_BLIND_FALL = 0.1;

    private final Game game;
    private final LoadedLevel level;
    private final Gate gate;
    private final LevelRun run;
    private final Cast cast;
    private final JsValues values;

    private final Resources resources;
    private final GamePresenter presenter;
    private final Characters characters = new Characters(this);
    private final EngineRays rays = new EngineRays(this);
    private final Set<Motion> drifting = new LinkedHashSet<>();

    /** Those asked for while the engine builds the level. They wait, so that they come after all of it. */
    private final List<Spawner.Request> earlySpawns = new ArrayList<>();

    private @Nullable GgEntity group;
    private boolean watched;
    private boolean closed;

    /** @param gateFor makes the run that this world hosts */
    GameWorld(Game game, LoadedLevel level, Function<World, Gate> gateFor) {
        this.game = game;
        this.level = level;
        gate = gateFor.apply(this);
        run = gate.run;
        cast = new Cast(this);
        values = new JsValues(game.engine, cast);
        presenter = new GamePresenter(this, level);

        resources = new Resources(game.resourceLoader, gate, values);
    }

    Game game() {
        return game;
    }

    LoadedLevel level() {
        return level;
    }

    Gate gate() {
        return gate;
    }

    /** To read from; changes go through the {@link #gate}. */
    LevelRun run() {
        return run;
    }

    Cast cast() {
        return cast;
    }

    JsValues values() {
        return values;
    }

    GamePresenter ownPresenter() {
        return presenter;
    }

    Characters characters() {
        return characters;
    }

    Keyboard keyboard() {
        return level.keyboard();
    }

    /** The entities that have a velocity and no body to carry it out. */
    Set<Motion> drifting() {
        return drifting;
    }

    /** Once it is, nothing that the engine or the game does reaches the run. */
    boolean isClosed() {
        return closed;
    }

    /** Hands the level to the engine's loader, and gives its promise of the group. */
    JSObject build(Tracer tracer, Obj presets, String groupName, JSObject options) {
        gate.beginLoading(tracer);
        presets.forEach((name, value) -> run.attempt("set " + name, () -> gate.set(null, name, value)));
        watched = true;
        Set<String> names = new LinkedHashSet<>(run.gameVariables().values().keys());
        names.addAll(run.variables().values().keys());
        names.forEach(name ->
                variableChanged(name, run.variables().declaring(name).values().get(name)));
        EngineLevel json = new EngineLevel(values);
        for (EntityPlan plan : run.program().entities()) {
            json.add(cast.expect(plan));
        }
        return Js.promise(() -> {
            cast.requireFreeNames();
            return game.engine.loadLevel(json.level(), groupName, options);
        });
    }

    void finishBuilding(GgEntity built) {
        group = built;
        earlySpawns.forEach(this::prepare);
        earlySpawns.clear();
        cast.admitAll();
        gate.finishBuilding();
    }

    void move(double seconds) {
        for (Motion motion : new ArrayList<>(drifting)) {
            motion.drift(seconds);
        }
        characters.steer(!rays.stepped && run.realTickLength() > LONGEST_BLIND_FALL);
    }

    /** The engine has moved its characters and bodies, and is yet to draw them. */
    void settle() {
        rays.stepped = true;
        characters.letGo();
        gate.carryFollowers();
    }

    void endTick() {
        gate.endTick();

        GgEntity[] gone = cast.forgetDisposed();
        if (group != null && gone.length > 0) {
            group.removeChildren(gone);
        }
    }

    /** Ends all that this run has going in the engine and on the screen. */
    void close() {
        closed = true;
        characters.letGo();
        cast.close();
        resources.abort();
        presenter.close();
    }

    /** Takes what is left of this run out of the level's outermost group, and leaves what the game has put there. */
    void clear(GgEntity root) {
        if (group == null || Js.same(group, root)) {
            root.removeChildren(cast.ownHandles());
        } else {
            root.removeChildren(new GgEntity[] {group});
            game.engine.remove(group, true);
        }
    }

    @Override
    public Vec position(LiveEntity entity) {
        return cast.of(entity).motion().pose().position();
    }

    @Override
    public void setPosition(LiveEntity entity, Vec position) {
        cast.of(entity).motion().setPosition(position);
    }

    @Override
    public Vec velocity(LiveEntity entity) {
        return cast.of(entity).motion().velocity();
    }

    @Override
    public Vec givenVelocity(LiveEntity entity) {
        return cast.of(entity).motion().givenVelocity();
    }

    @Override
    public void setVelocity(LiveEntity entity, Vec velocity) {
        cast.of(entity).motion().setVelocity(velocity);
    }

    @Override
    public Rotation rotation(LiveEntity entity) {
        return cast.of(entity).motion().pose().rotation();
    }

    @Override
    public void setRotation(LiveEntity entity, Rotation rotation) {
        cast.of(entity).motion().setRotation(rotation);
    }

    @Override
    public void addImpulse(LiveEntity entity, Vec impulse) {
        cast.of(entity).motion().push("applyImpulse", impulse);
    }

    @Override
    public void addForce(LiveEntity entity, Vec force) {
        cast.of(entity).motion().push("applyForce", force);
    }

    @Override
    public void jump(LiveEntity player) {
        EngineCharacter character = characters.of(player);
        if (character != null) {
            character.jump();
        }
    }

    @Override
    public boolean isGrounded(LiveEntity entity) {
        EngineCharacter character = characters.of(entity);
        return character != null && character.isGrounded();
    }

    @Override
    public boolean isFacingBack(LiveEntity entity) {
        EngineCharacter character = cast.of(entity).motion().character();
        return character != null && character.isFacingBack();
    }

    @Override
    public @Nullable RayHit raycast(Vec from, Vec to, List<LiveEntity> ignored) {
        return rays.cast(from, to, ignored);
    }

    @Override
    public void remove(LiveEntity entity, boolean dispose) {
        run.attempt("removing " + entity.name(), () -> cast.of(entity).remove(dispose));
    }

    @Override
    public boolean isDisposing(LiveEntity entity) {
        GgEntity handle = cast.of(entity).handle();
        return handle != null && Js.isTruthy(Js.get(handle, "disposed"));
    }

    @Override
    public void restore(LiveEntity entity) {
        cast.of(entity).restore();
    }

    @Override
    public void prepare(Spawner.Request spawn) {
        if (group == null) {
            earlySpawns.add(spawn);
        } else if (!closed) {
            create(spawn);
        }
    }

    private void create(Spawner.Request spawn) {
        Actor actor = cast.expectSpawn(spawn.entity());
        EngineLevel json = new EngineLevel(values);
        Js.whenSettled(
                game.engine.createEntity(json.add(actor), json.blueprints()),
                made -> {
                    if (Js.isNothing(made)) {
                        fail(
                                spawn,
                                actor,
                                "the game has no class \""
                                        + spawn.entity().type().name() + "\"");
                    } else if (closed) {
                        game.engine.remove((GgEntity) made, true);
                    } else {
                        actor.hold((GgEntity) made);
                        gate.ready(spawn);
                    }
                },
                thrown -> fail(spawn, actor, Js.messageOf(thrown)));
    }

    private void fail(Spawner.Request spawn, Actor actor, String reason) {
        if (!closed) {
            cast.forget(actor);
            gate.unmade(spawn, reason);
        }
    }

    @Override
    public void join(Spawner.Request spawn) {
        GgEntity parent = group;
        if (parent != null && !closed) {
            run.attempt(
                    "spawning " + spawn.entity().name(),
                    () -> cast.named(spawn.entity().name()).join(parent));
        }
    }

    @Override
    public void fetch(Loading.Fetch fetch) {
        if (!closed) {
            resources.fetch(fetch);
        }
    }

    @Override
    public Presenter presenter() {
        return closed ? Presenter.NONE : presenter;
    }

    @Override
    public void discover(String name) {
        cast.discover(name);
    }

    @Override
    public void broadcast(BusEvent event) {
        game.events.heard(level, event);
    }

    @Override
    public void variableChanged(String name, Value value) {
        level.save(run);
        if (watched) {
            game.variables.changed(name, value, values);
        }
    }
}
