package dev.tickwire.sim;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.Loading;
import dev.tickwire.runtime.Saved;
import dev.tickwire.runtime.Spawner;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.World;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.plan.EntityPlan;
import dev.tickwire.runtime.types.EntityClass;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The engine's world and loader, simulated: entities with places and velocities, but no gravity and no response. */
public final class SimulatedWorld implements World {

    private final Map<String, Body> bodies = new LinkedHashMap<>();
    private final Map<String, String> texts = new LinkedHashMap<>();
    private final Network network = new Network();
    private final LevelRun run;

    /** @param runFor makes the run that this world hosts */
    SimulatedWorld(Function<World, LevelRun> runFor) {
        run = runFor.apply(this);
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

    Network network() {
        return network;
    }

    void load(Tracer tracer) {
        run.beginLoading(tracer);
        run.program().entities().forEach(plan -> add(plan, LiveEntity.Source.LEVEL));
        if (run.program().content() instanceof Blueprint lone) {
            RunningGraph graph = body(Content.LONE).graphs().get(0);
            lone.outputs()
                    .keys()
                    .forEach(name -> run.attempt("output \"" + name + "\"", () -> graph.output(name, value -> {})));
        }
        run.finishBuilding();
    }

    /** What the engine does in a tick: movement, contacts and each entity's {@code tick$}. */
    void advance(double seconds) {
        bodies.values()
                .removeIf(body -> body.entity().isDisposed() && body.entity().source() == LiveEntity.Source.SPAWN);
        for (Body body : bodies.values()) {
            if (body.entity().isInWorld() && !body.velocity.equals(Vec.ZERO)) {
                body.position = body.position.plus(body.velocity.times(seconds));
            }
        }
        Value times = Arr.of(Value.of(run.time() * 1000), Value.of(seconds * 1000));
        for (Body body : bodies.values()) {
            if (body.entity().isInWorld()) {
                body.fire(EntityClass.TICK, times);
            }
        }
        network.settleDue(run);
    }

    private void add(EntityPlan plan, LiveEntity.Source source) {
        LiveEntity entity = run.entities().build(plan, source);
        Body body = new Body(entity);
        bodies.put(plan.name(), body);
        run.entities().activate(entity);
        run.entities().entered(entity);
        boolean lone = run.program().content() instanceof Blueprint;
        if (!plan.type().joinsBeforeBinding() && !lone) {
            body.fire(Entity.ATTACH_EVENT, Null.NULL);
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
        return bodyOf(entity).position;
    }

    @Override
    public void setPosition(LiveEntity entity, Vec position) {
        bodyOf(entity).position = position;
    }

    @Override
    public Vec velocity(LiveEntity entity) {
        return bodyOf(entity).velocity;
    }

    @Override
    public void setVelocity(LiveEntity entity, Vec velocity) {
        bodyOf(entity).velocity = velocity;
    }

    @Override
    public void remove(LiveEntity entity, boolean dispose) {
        if (entity.isInWorld()) {
            run.entities().left(entity);
            bodyOf(entity).fire(EntityClass.REMOVED, Null.NULL);
        }
        if (dispose) {
            run.entities().dispose(entity);
        }
    }

    @Override
    public void restore(LiveEntity entity) {
        run.entities().entered(entity);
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

    Saved save() {
        List<Saved> parts = new ArrayList<>(List.of(run.save(), network.save(), Saved.of(bodies), Saved.of(texts)));
        bodies.values().forEach(body -> parts.add(body.save()));
        return Saved.all(parts);
    }
}
