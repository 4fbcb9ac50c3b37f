package dev.tickwire.sim;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.EntityNumbers;
import dev.tickwire.runtime.EntityPlan;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.Loading;
import dev.tickwire.runtime.Spawner;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.World;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.sim.contact.ContactFinder;
import dev.tickwire.sim.contact.Signal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** The engine's world and loader, simulated: entities with places and velocities, but no gravity and no response. */
public final class SimulatedWorld implements World {

    private final Map<String, Body> bodies = new LinkedHashMap<>();
    private final Map<String, String> texts = new LinkedHashMap<>();
    private final Network network = new Network();
    private final LevelRun run;
    private final ContactFinder contacts;

    /** Those in the world that have a velocity, in the order in which they were built. */
    private final Set<Body> movers =
            new TreeSet<>(Comparator.comparingInt(body -> body.entity().number()));

    /** Those with a binding of {@code tick$}, in the order in which they were built. */
    private final List<Body> tickers = new ArrayList<>();

    /** Disposed spawns, which are forgotten when the tick ends. */
    private final List<Body> spent = new ArrayList<>();

    /** @param runFor makes the run that this world hosts */
    SimulatedWorld(Function<World, LevelRun> runFor) {
        run = runFor.apply(this);
        contacts = new ContactFinder(run, this::fire);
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

    /** What each slot on the screen shows. */
    public Map<String, String> texts() {
        return Collections.unmodifiableMap(texts);
    }

    /** The events that told of contacts in the last tick's search for them, in order. */
    public List<Signal> contacts() {
        return contacts.signals();
    }

    Network network() {
        return network;
    }

    void load(Tracer tracer) {
        run.beginLoading(tracer);
        run.program().entities().forEach(plan -> add(plan, LiveEntity.Source.LEVEL));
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

        for (Body body : new ArrayList<>(movers)) {
            run.movement().drift(body.entity(), seconds);
        }
        contacts.update();
        Value times = Arr.of(Value.of(run.time() * 1000), Value.of(seconds * 1000));
        for (Body body : tickers) {
            if (body.entity().isInWorld()) {
                body.fire(EntityClass.TICK, times);
            }
        }
        tickers.removeIf(body -> body.entity().isDisposed());
        network.settleDue(run);
    }

    void endTick() {
        run.endTick();
        spent.forEach(body -> bodies.remove(body.entity().name(), body));
        spent.clear();
    }

    private void register(Body body) {
        bodies.put(body.entity().name(), body);
        if (body.isBound(EntityClass.TICK)) {
            tickers.add(body);
        }
    }

    private void add(EntityPlan plan, LiveEntity.Source source) {
        LiveEntity entity = run.entities().build(plan, source);
        Body body = new Body(entity);
        body.position = inScene(body.position);
        register(body);
        run.entities().activate(entity);
        enter(body);
        boolean lone = run.program().content() instanceof Blueprint;
        if (!plan.type().has(ClassTrait.JOINS_BEFORE_BINDING) && !lone) {
            body.fire(Entity.ATTACH_EVENT, Null.NULL);
        }
    }

    private void enter(Body body) {
        contacts.entered(body.entity());
        run.entities().entered(body.entity());
        trackMotion(body);
    }

    private void fire(Signal signal) {
        run.contacts().report(signal.entity(), signal.event(), signal.value());
        bodyOf(signal.entity()).fire(signal.event().name(), signal.value());
    }

    private void trackMotion(Body body) {
        if (body.entity().isInWorld() && body.velocity.length() != 0) {
            movers.add(body);
        } else {
            movers.remove(body);
        }
    }

    /** The engine's 2D world has no z, so one that a node or step gives must not lift a body out of reach. */
    private Vec inScene(Vec vector) {
        return run.program().threeD() ? vector : new Vec(vector.x(), vector.y(), 0);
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
        return bodyOf(entity).position;
    }

    @Override
    public void setPosition(LiveEntity entity, Vec position) {
        bodyOf(entity).position = inScene(position);
        contacts.moved(entity);
    }

    @Override
    public Vec velocity(LiveEntity entity) {
        return bodyOf(entity).velocity;
    }

    @Override
    public void setVelocity(LiveEntity entity, Vec velocity) {
        Body body = bodyOf(entity);
        body.velocity = inScene(velocity);
        trackMotion(body);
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
            run.entities().dispose(entity);
        }
    }

    private void takeOut(LiveEntity entity) {
        if (entity.isInWorld()) {
            movers.remove(bodyOf(entity));
            List<Signal> farewells = contacts.left(entity);
            run.entities().left(entity);
            farewells.forEach(this::fire);
            bodyOf(entity).fire(EntityClass.REMOVED, Null.NULL);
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
        add(spawn.entity(), LiveEntity.Source.SPAWN);
    }

    @Override
    public void fetch(Loading.Fetch fetch) {
        network.fetch(fetch, run.time());
    }

    @Override
    public void showText(String slot, String text) {
        if (text.isEmpty()) {
            texts.remove(slot);
        } else {
            texts.put(slot, text);
        }
    }

    SavedScene save() {
        EntityNumbers numbers = new EntityNumbers();
        ContactFinder.SavedContacts touching = contacts.save(numbers);
        return new SavedScene(
                run.save(numbers),
                bodies.values().stream()
                        .map(body -> new SavedScene.SavedBody(body.position, body.velocity))
                        .toList(),
                texts.entrySet().stream().map(Map.Entry::copyOf).toList(),
                network.save(),
                touching);
    }

    void restore(SavedScene saved) {
        EntityNumbers numbers = run.restore(saved.run());
        Map<String, Body> before = new HashMap<>(bodies);
        Stream.of(bodies.values(), movers, tickers, spent).forEach(Collection::clear);
        for (LiveEntity entity : run.entities().all()) {
            Body known = before.get(entity.name());
            Body body = known != null && known.entity() == entity ? known : new Body(entity);
            body.position = saved.bodies().get(bodies.size()).position();
            body.velocity = saved.bodies().get(bodies.size()).velocity();
            body.disposing = entity.isDisposed();
            register(body);
            trackMotion(body);
        }
        texts.clear();
        saved.texts().forEach(text -> texts.put(text.getKey(), text.getValue()));
        network.restore(saved.network());
        contacts.restore(saved.contacts(), numbers);
    }
}
