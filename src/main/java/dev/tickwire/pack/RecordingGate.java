package dev.tickwire.pack;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.Cue;
import dev.tickwire.runtime.EntityPlan;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Outlet;
import dev.tickwire.runtime.Spawner;
import dev.tickwire.runtime.Ticket;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.World;
import dev.tickwire.runtime.types.EntityClass;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes down each call before it lets it through. */
class RecordingGate extends Gate {
    final Journal journal;
    final Turns turns;
    private final RecordingWorld world;
    /** Once the run has been left, a resource that arrives for it is no part of the recording. */
    private boolean left;

    RecordingGate(Journal journal, World world, Function<World, LevelRun> runFor) {
        this(journal, new Turns(journal), world, runFor);
    }

    RecordingGate(Journal journal, Turns turns, World world, Function<World, LevelRun> runFor) {
        this(journal, turns, new RecordingWorld(world, journal, turns), runFor);
    }

    private RecordingGate(Journal journal, Turns turns, RecordingWorld world, Function<World, LevelRun> runFor) {
        super(runFor.apply(world));
        this.journal = journal;
        this.turns = turns;
        this.world = world;
    }

    void pass(Runnable call) {
        turns.inRun(() -> {
            call.run();
            return this;
        });
    }

    @Override
    void startWith(Obj variables) {
        turns.call(Cue.START_WITH).value(variables);
        pass(() -> super.startWith(variables));
    }

    @Override
    void beginLoading(Tracer tracer) {
        turns.call(Cue.LOAD);
        pass(() -> super.beginLoading(turns.before(tracer, run)));
    }

    @Override
    void finishBuilding() {
        world.places.sample();
        turns.call(Cue.BUILT);
        pass(() -> super.finishBuilding());
    }

    @Override
    void beginTick(double seconds, Tracer tracer) {
        turns.call(Cue.TICK).number(seconds);
        pass(() -> super.beginTick(seconds, turns));
    }

    @Override
    void carryFollowers() {
        turns.call(Cue.CARRY);
        pass(() -> super.carryFollowers());
    }

    @Override
    void aimCamera() {
        turns.call(Cue.AIM);
        pass(() -> super.aimCamera());
    }

    @Override
    void update() {
        world.places.sample();
        turns.call(Cue.UPDATE);
        pass(() -> super.update());
    }

    @Override
    void endTick() {
        turns.call(Cue.END);
        pass(() -> super.endTick());
    }

    @Override
    void rest(Tracer tracer) {
        int fired = run.firings().count();
        super.rest(turns);
        turns.endTick(fired);
    }

    @Override
    Gate leave(World fresh) {
        turns.call(Cue.LEAVE);
        Gate next = successor(fresh, recorded -> turns.inRun(() -> run.leave(recorded)));
        left = true;
        return next;
    }

    /** The gate of the take's next run. */
    Gate successor(World fresh, Function<World, LevelRun> runFor) {
        return new RecordingGate(journal, turns, fresh, runFor);
    }

    @Override
    void key(String key, boolean down) {
        turns.call(Cue.KEY).text(key).flag(down);
        pass(() -> super.key(key, down));
    }

    @Override
    void answer(int choice) {
        turns.call(Cue.ANSWER).number(choice);
        pass(() -> super.answer(choice));
    }

    @Override
    void emit(String name, Value data, @Nullable String to) {
        turns.call(Cue.EMIT).text(name).value(data).text(to);
        pass(() -> super.emit(name, data, to));
    }

    @Override
    void set(@Nullable LiveEntity owner, String name, Value value) {
        turns.call(Cue.SET).text(name).value(value).text(owner == null ? null : owner.name());
        pass(() -> super.set(owner, name, value));
    }

    @Override
    LiveEntity build(EntityPlan plan, LiveEntity.Source source) {
        turns.call(Cue.BUILD).text(plan.name());
        return super.build(plan, source);
    }

    @Override
    LiveEntity adopt(String name, EntityClass type) {
        turns.call(Cue.ADOPT).text(name).text(type.name());
        LiveEntity entity = super.adopt(name, type);
        world.places.add(entity);
        return entity;
    }

    @Override
    void activate(LiveEntity entity) {
        world.places.add(entity);
        turns.call(Cue.ACTIVATE).number(entity.number());
        pass(() -> super.activate(entity));
    }

    @Override
    void entered(LiveEntity entity) {
        if (!entity.isInWorld() && !entity.isDisposed()) {
            turns.call(Cue.ENTERED).number(entity.number());
            pass(() -> super.entered(entity));
        }
    }

    @Override
    void left(LiveEntity entity) {
        turns.call(Cue.LEFT).number(entity.number());
        pass(() -> super.left(entity));
    }

    @Override
    void dispose(LiveEntity entity) {
        world.places.remove(entity);
        turns.call(Cue.DISPOSE).number(entity.number());
        pass(() -> super.dispose(entity));
    }

    @Override
    void contact(LiveEntity entity, EntityClass.Event event, Value value) {
        turns.call(Cue.CONTACT).number(entity.number()).text(event.name()).value(value);
        pass(() -> super.contact(entity, event, value));
    }

    @Override
    void enter(Behaviour behaviour, Value value, Outlet entry) {
        call(Cue.ENTER, behaviour).value(value);
        pass(() -> super.enter(behaviour, value, entry));
    }

    @Override
    void unbind(Behaviour behaviour) {
        call(Cue.UNBOUND, behaviour);
        pass(() -> super.unbind(behaviour));
    }

    /** A replay has the stand-ins' lines, whether or not the game listened. */
    @Override
    void callForeign(LiveNode node, String pin, Value value, boolean traced, Runnable engine) {
        super.callForeign(node, pin, value, true, () -> turns.order(engine));
    }

    @Override
    void output(LiveNode node, String pin, Value way, boolean nested, Value value, Outlet target) {
        call(Cue.OUTPUT, node.behaviour()).value(way).flag(nested).value(value);
        pass(() -> super.output(node, pin, way, nested, value, target));
    }

    @Override
    void ready(Spawner.Request spawn) {
        turns.call(Cue.READY).text(spawn.entity().name());
        pass(() -> super.ready(spawn));
    }

    @Override
    void unmade(Spawner.Request spawn, String reason) {
        turns.call(Cue.UNMADE).text(spawn.entity().name()).text(reason);
        pass(() -> super.unmade(spawn, reason));
    }

    @Override
    void settle(Ticket fetch, Value value, @Nullable String error) {
        if (!left) {
            turns.call(Cue.SETTLE)
                    .number(fetch.tick())
                    .number(fetch.index())
                    .value(value)
                    .text(error);
            super.settle(fetch, value, error);
        }
    }

    @CanIgnoreReturnValue
    private Journal call(Cue cue, Behaviour behaviour) {
        return turns.call(cue).number(behaviour.owner().number()).number(behaviour.index());
    }
}
