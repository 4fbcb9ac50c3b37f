package dev.tickwire.sim;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.runtime.EntityNumbers;
import dev.tickwire.runtime.EntityPlan;
import dev.tickwire.runtime.Inlet;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Loading;
import dev.tickwire.runtime.RayHit;
import dev.tickwire.runtime.Spawner;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.World;
import dev.tickwire.runtime.catalog.WorldSetup;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.BodyKind;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.Warning;
import dev.tickwire.sim.contact.ContactFinder;
import dev.tickwire.sim.contact.Physique;
import dev.tickwire.sim.contact.Signal;
import dev.tickwire.sim.physics.Controls;
import dev.tickwire.sim.physics.Physics;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The engine's world and loader, simulated: entities with places and velocities, their contacts, and perhaps physics. */
public final class SimulatedWorld implements World {

    private final Map<String, Body> bodies = new LinkedHashMap<>();

    private final Network network = new Network();
    private final Rays rays = new Rays();
    private final Map<String, Vec> forces = new LinkedHashMap<>();
    private final LevelRun run;
    private final Program program;
    private final WorldSetup setup;
    private final ContactFinder contacts;
    private final @Nullable Physics physics;
    /** The way into a node's pin. A replay has its own, for the nodes that the engine ran. */
    BiFunction<LiveNode, String, Inlet> inlets = LiveNode::inlet;

    /** Whether the tick under way is a {@link GameSteps.Frame}. */
    boolean inFrame;

    /** Whether an entity is being taken out before the start, which its bindings do not hear of. */
    private boolean muted;

    /** Those that have left the world in such a tick. The engine had found its contacts before. */
    private final Set<LiveEntity> leftInFrame = new HashSet<>();

    /** Those in the world that are simply carried by a velocity, in the order in which they were built. */
    private final Set<Body> movers =
            new TreeSet<>(Comparator.comparingInt(body -> body.entity().number()));

    /** Those with a binding of {@code tick$}, in the order in which they were built. */
    private final List<Body> tickers = new ArrayList<>();

    /** With physics off, the Players, which nodes may have walk. */
    private final List<Body> players = new ArrayList<>();

    /** Disposed spawns, which are forgotten when the tick ends. */
    private final List<Body> spent = new ArrayList<>();

    /**
     * @param first any level of the game
     * @param runFor makes the run that this world hosts
     * @param controls the keys that are down; null for physics off
     */
    SimulatedWorld(Program first, Function<World, LevelRun> runFor, @Nullable Controls controls) {
        run = runFor.apply(this);
        program = first.sibling(run.program().level());
        setup = WorldSetup.of(program.content().asLevel(), program.catalog());
        contacts = new ContactFinder(run, setup, this::fire);
        physics = controls == null ? null : new Physics(run, setup, contacts, controls);
    }

    /** Disposes this one's level, and gives the world to load in its place. Keys that are down stay down. */
    SimulatedWorld next() {
        return new SimulatedWorld(program, run::leave, physics == null ? null : physics.controls());
    }

    public Program program() {
        return program;
    }

    public WorldSetup setup() {
        return setup;
    }

    public LevelRun run() {
        return run;
    }

    /** In the order in which they were built, removed ones too. */
    public Collection<Body> bodies() {
        return Collections.unmodifiableCollection(bodies.values());
    }

    /** @throws ScriptError if there is none of that name */
    public Body body(String name) {
        return bodyOf(run.entities().require(name));
    }

    /** In a frame of the game, an entity that is not there is passed over, since the logic may have changed since. */
    void withBody(String name, Consumer<Body> action) {
        if (!inFrame || run.entities().find(name) != null) {
            action.accept(body(name));
        }
    }

    /** What each slot on the screen shows. */
    public Map<String, String> texts() {
        Map<String, String> texts = new LinkedHashMap<>();
        run.screen().captions().forEach(caption -> texts.put(caption.slot(), caption.text()));
        return texts;
    }

    /** The events that told of contacts in the last tick's search for them, in order. */
    public List<Signal> contacts() {
        return contacts.signals();
    }

    /** Those of the last few ticks. */
    public List<Rays.Ray> rays() {
        return rays.shown();
    }

    Network network() {
        return network;
    }

    void perform(Step step) {
        run.firings().within(step.stimulus(), () -> run.attempt(step.describe(), () -> step.applyTo(this)));
    }

    /** @param early steps that come before the start. A variable is set as soon as it is declared, so that all its readers see that. */
    void load(Tracer tracer, List<Step> early) {
        run.beginLoading(tracer);
        ListMultimap<String, Step> byOwner = ArrayListMultimap.create();
        List<Step> others = new ArrayList<>();
        for (Step step : early) {
            if (step instanceof Step.SetVariable set && set.entity() == null) {
                perform(step);
            } else {
                (step instanceof Step.SetVariable set ? byOwner.get(Objects.requireNonNull(set.entity())) : others)
                        .add(step);
            }
        }
        run.program().entities().forEach(plan -> add(plan, LiveEntity.Source.LEVEL, byOwner.removeAll(plan.name())));
        others.addAll(byOwner.values());
        for (Step step : others) {
            muted = step instanceof GameSteps.Removal;
            perform(step);
        }
        muted = false;
        if (run.program().content() instanceof Blueprint) {
            body(Content.LONE)
                    .graphs()
                    .get(0)
                    .behaviour()
                    .plan()
                    .graph()
                    .outputs()
                    .forEach((name, end) -> {
                        // The engine throws when such an output is observed.
                        if (end == null) {
                            run.firings()
                                    .tracer()
                                    .note(new Trace.Failed("output \"" + name + "\": its node is missing", List.of()));
                        }
                    });
        }
        run.finishBuilding();
    }

    /** What the engine does in a tick: movement, contacts and each entity's {@code tick$}. */
    void advance(double seconds) {
        forces.forEach((name, force) -> {
            Body body = bodies.get(name);
            if (body != null && !inFrame) {
                run.attempt("pushing " + name, () -> addImpulse(body.entity(), force.times(seconds)));
            }
        });
        forces.clear();
        rays.forgetOld(run.tick());
        players.removeIf(player -> player.entity().isDisposed());
        for (Body player : players) {
            player.physique.faceAlong(inFrame ? Vec.ZERO : player.entity().walking(), setup.threeD());
            trackMotion(player);
        }
        if (!inFrame) {
            moveAndTouch(seconds);
        }
        Value times = Arr.of(Value.of(run.time() * 1000), Value.of(seconds * 1000));
        for (Body body : tickers) {
            if (body.entity().isInWorld()) {
                body.fire(EntityClass.TICK, times);
            }
        }
        tickers.removeIf(body -> body.entity().isDisposed());
        network.settleDue(run, !inFrame);
    }

    private void moveAndTouch(double seconds) {
        for (Body body : new ArrayList<>(movers)) {
            Vec from = body.position();
            run.movement().drift(body.entity(), seconds);
            contacts.travelled(body.entity(), from);
        }
        if (physics == null) {
            contacts.tell(contacts.search(null));
        } else {
            physics.advance(seconds);
        }
    }

    /** Tells of a contact that a step gives, unless it would begin with a party that left the world before. */
    void touch(Signal signal) {
        String name = Operands.entityNameIn(signal.value());
        LiveEntity other = name == null ? null : run.entities().find(name);
        Predicate<LiveEntity> isGone = party -> party.hasLeft() && !leftInFrame.contains(party);
        if (!isGone.test(signal.entity())
                && !(signal.event().cause().begins() && other != null && isGone.test(other))) {
            contacts.assume(signal.entity(), signal.event().cause(), other);
            fire(signal);
        }
    }

    void adopt(String name, String type) {
        if (run.entities().find(name) == null) {
            register(newBody(run.entities().adopt(name, program.catalog().entityClass(type))));
        }
    }

    public boolean steersWith(String key) {
        return physics != null && physics.steersWith(key);
    }

    /** A key steers the Player first, and then reaches the blueprints. */
    void key(String key, boolean down) {
        if (physics != null) {
            physics.key(key, down);
        }
        run.key(key, down);
    }

    /** Turns an entity to a heading, in degrees anticlockwise about Z. */
    void turn(Body body, double degrees) {
        if (!setup.threeD()) {
            throw new ScriptError("only a 3D level has headings");
        }
        setRotation(body.entity(), Rotation.aboutZ(degrees * Math.PI / 180));
    }

    @Override
    public Rotation rotation(LiveEntity entity) {
        return bodyOf(entity).rotation().unit();
    }

    @Override
    public void setRotation(LiveEntity entity, Rotation rotation) {
        Body body = bodyOf(entity);
        if (entity.bodyKind() == BodyKind.DYNAMIC) {
            body.physique.spin = Vec.ZERO;
        }
        if (physics == null) {
            body.physique.turnTo(rotation);
            contacts.moved(body.entity());
        } else {
            physics.place(body.physique, body.position(), rotation);
        }
    }

    void endTick() {
        run.endTick();
        inFrame = false;
        leftInFrame.clear();
        spent.forEach(body -> bodies.remove(body.entity().name(), body));
        spent.clear();
    }

    Body newBody(LiveEntity entity) {
        return new Body(entity, setup.threeD(), inlets);
    }

    /** For a replay, in which nothing moves or touches but as it was recorded. */
    void show(Body body) {
        bodies.put(body.entity().name(), body);
    }

    void forgetAtEndOfTick(Body body) {
        spent.add(body);
    }

    private void register(Body body) {
        bodies.put(body.entity().name(), body);
        if (body.isBound(EntityClass.TICK)) {
            tickers.add(body);
        }
        if (physics == null && body.physique.options.kind() == BodyKind.PLAYER) {
            players.add(body);
        }
    }

    private void add(EntityPlan plan, LiveEntity.Source source, List<Step> settings) {
        LiveEntity entity = run.entities().build(plan, source);
        Body body = newBody(entity);
        register(body);
        run.entities().activate(entity);
        settings.forEach(this::perform);
        enter(body);
        boolean lone = run.program().content() instanceof Blueprint;
        if (!plan.type().has(ClassTrait.JOINS_BEFORE_BINDING) && !lone) {
            body.fire(Entity.ATTACH_EVENT, Null.NULL);
        }
    }

    private void enter(Body body) {
        contacts.entered(body.physique);
        if (physics != null) {
            physics.entered(body.physique);
        }
        run.entities().entered(body.entity());
        trackMotion(body);
    }

    private void fire(Signal signal) {
        run.contacts().report(signal.entity(), signal.event(), signal.value());
        bodyOf(signal.entity()).fire(signal.event().name(), signal.value());
    }

    private void trackMotion(Body body) {
        if (body.entity().isInWorld()
                && velocity(body).length() != 0
                && (physics == null || !physics.moves(body.physique))) {
            movers.add(body);
        } else {
            movers.remove(body);
        }
    }

    private Body bodyOf(LiveEntity entity) {
        Body body = bodies.get(entity.name());
        if (body == null) {
            throw new ScriptError("there is no entity \"" + entity.name() + "\"");
        }
        return body;
    }

    @Override
    public Vec position(LiveEntity entity) {
        return bodyOf(entity).position();
    }

    @Override
    public void setPosition(LiveEntity entity, Vec position) {
        Physique physique = bodyOf(entity).physique;
        if (physics == null) {
            physique.position = Physique.inScene(position, setup.threeD());
            contacts.moved(entity);
        } else {
            physics.setPosition(physique, Physique.inScene(position, setup.threeD()));
        }
    }

    @Override
    public Vec velocity(LiveEntity entity) {
        return velocity(bodyOf(entity));
    }

    private Vec velocity(Body body) {
        Vec walking = body.entity().walking();
        return physics != null || inFrame || walking.length() == 0
                ? body.velocity()
                : body.velocity().plus(walking.times(body.entity().walkSpeed()));
    }

    @Override
    public Vec givenVelocity(LiveEntity entity) {
        return physics == null ? bodyOf(entity).velocity() : physics.givenVelocity(bodyOf(entity).physique);
    }

    @Override
    public void setVelocity(LiveEntity entity, Vec velocity) {
        Body body = bodyOf(entity);
        if (physics == null) {
            body.physique.velocity = Physique.inScene(velocity, setup.threeD());
        } else {
            physics.setVelocity(body.physique, Physique.inScene(velocity, setup.threeD()));
        }
        trackMotion(body);
    }

    @Override
    public void addImpulse(LiveEntity entity, Vec impulse) {
        if (entity.isInWorld()) {
            Vec change = impulse.times(bodyOf(entity).physique.options.inverseMass());
            setVelocity(entity, Operands.finite(velocity(entity).plus(change), "the velocity"));
        }
    }

    @Override
    public void addForce(LiveEntity entity, Vec force) {
        if (entity.isInWorld()) {
            forces.merge(entity.name(), force, Vec::plus);
        }
    }

    @Override
    public void jump(LiveEntity player) {
        if (physics != null) {
            physics.jump(bodyOf(player).physique);
        } else if (!inFrame) {
            run.warnOnce(new Warning("physics-off", "nothing jumps while physics is off"));
        }
    }

    /** With physics off nothing falls, so every Player is, unless a step has said otherwise. */
    @Override
    public boolean isGrounded(LiveEntity entity) {
        return physics == null
                ? entity.bodyKind() == BodyKind.PLAYER && !bodyOf(entity).airborne
                : physics.isGrounded(bodyOf(entity).physique);
    }

    @Override
    public boolean isFacingBack(LiveEntity entity) {
        return bodyOf(entity).physique.facingBack;
    }

    @Override
    public @Nullable RayHit raycast(Vec from, Vec to, List<LiveEntity> ignored) {
        return rays.cast(
                Physique.inScene(from, setup.threeD()),
                Physique.inScene(to, setup.threeD()),
                ignored,
                contacts.space(),
                run.tick());
    }

    @Override
    public void remove(LiveEntity entity, boolean dispose) {
        takeOut(entity);
        if (dispose && !entity.isDisposed() && !isDisposing(entity)) {
            Body body = bodyOf(entity);
            body.disposing = true;
            takeOut(entity);
            if (entity.source() == LiveEntity.Source.SPAWN) {
                spent.add(body);
            }
            if (physics != null) {
                physics.disposed(body.physique);
            }
            run.entities().dispose(entity);
        }
    }

    private void takeOut(LiveEntity entity) {
        if (entity.isInWorld()) {
            movers.remove(bodyOf(entity));
            if (inFrame) {
                leftInFrame.add(entity);
            }
            if (physics != null) {
                physics.leaving(bodyOf(entity).physique);
            }
            List<Signal> farewells = contacts.left(entity);
            run.entities().left(entity);
            farewells.forEach(this::fire);
            if (!muted) {
                bodyOf(entity).fire(EntityClass.REMOVED, Null.NULL);
            }
        }
    }

    @Override
    public boolean isDisposing(LiveEntity entity) {
        return bodyOf(entity).disposing;
    }

    @Override
    public void restore(LiveEntity entity) {
        enter(bodyOf(entity));
        bodyOf(entity).fire(Entity.ATTACH_EVENT, Null.NULL);
    }

    @Override
    public void prepare(Spawner.Request spawn) {
        run.spawner().ready(spawn);
    }

    @Override
    public void join(Spawner.Request spawn) {
        add(spawn.entity(), LiveEntity.Source.SPAWN, List.of());
    }

    @Override
    public void fetch(Loading.Fetch fetch) {
        network.fetch(fetch, run.time());
    }

    SavedScene save(EntityNumbers numbers, SavedScene.@Nullable SavedReplay replay) {
        ContactFinder.SavedContacts touching = contacts.save(numbers);
        return new SavedScene(
                run.save(numbers),
                bodies.values().stream()
                        .map(body -> new SavedScene.SavedBody(
                                body.position(),
                                body.rotation(),
                                body.velocity(),
                                body.physique.spin,
                                body.physique.facingBack,
                                body.airborne))
                        .toList(),
                forces.entrySet().stream().map(Map.Entry::copyOf).toList(),
                rays.shown(),
                network.save(),
                touching,
                physics == null ? null : physics.save(),
                replay);
    }

    @CanIgnoreReturnValue
    EntityNumbers restore(SavedScene saved) {
        muted = false;
        EntityNumbers numbers = run.restore(saved.run());
        Map<String, Body> before = new HashMap<>(bodies);
        Stream.of(bodies.values(), movers, tickers, players, spent).forEach(Collection::clear);
        for (LiveEntity entity : run.entities().all()) {
            Body known = before.get(entity.name());
            Body body = known != null && known.entity() == entity ? known : newBody(entity);
            SavedScene.SavedBody state = saved.bodies().get(bodies.size());
            body.physique.position = state.position();
            body.physique.turnTo(state.rotation());
            body.physique.velocity = state.velocity();
            body.physique.spin = state.spin();
            body.physique.facingBack = state.facingBack();
            body.airborne = state.airborne();
            body.disposing = entity.isDisposed();
            register(body);
        }

        forces.clear();
        saved.forces().forEach(force -> forces.put(force.getKey(), force.getValue()));
        rays.restore(saved.rays());
        network.restore(saved.network());
        List<Physique> all = bodies.values().stream().map(body -> body.physique).toList();
        Runnable restoreContacts = () -> contacts.restore(saved.contacts(), numbers, all);
        if (physics == null) {
            restoreContacts.run();
        } else {
            physics.restore(Objects.requireNonNull(saved.physics()), numbers, all, restoreContacts);
        }
        bodies.values().forEach(this::trackMotion);
        return numbers;
    }
}
