package dev.tickwire.pack;

import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Behaviour;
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
import org.jspecify.annotations.Nullable;

/**
 * The one way by which the game changes a run. Everything goes straight through, except in the debug pack, whose
 * {@link RecordingGate} writes it down first.
 */
class Gate {
    /** To read from. */
    final LevelRun run;

    Gate(LevelRun run) {
        this.run = run;
    }

    void startWith(Obj variables) {
        run.startWith(variables);
    }

    void beginLoading(Tracer tracer) {
        run.beginLoading(tracer);
    }

    void finishBuilding() {
        run.finishBuilding();
    }

    void beginTick(double seconds, Tracer tracer) {
        run.beginTick(seconds, tracer);
    }

    void carryFollowers() {
        run.attachments().catchUp();
    }

    void aimCamera() {
        run.director().catchUp();
    }

    void update() {
        run.update();
    }

    void endTick() {
        run.endTick();
    }

    /**
     * The tick is over, with any change of level. Its limits start afresh, since the game may set a variable or fire an event before
     * the next, which a pause can put off for long.
     */
    void rest(Tracer tracer) {
        run.firings().beginTick(run.tick(), tracer);
    }

    /** Gives the gate of the run that takes this one's place. */
    Gate leave(World fresh) {
        return new Gate(run.leave(fresh));
    }

    void key(String key, boolean down) {
        run.key(key, down);
    }

    void answer(int choice) {
        run.screen().answer(choice);
    }

    void emit(String name, Value data, @Nullable String to) {
        run.bus().send(null, name, data, to);
    }

    /** @param owner null for a variable of the level or the game */
    void set(@Nullable LiveEntity owner, String name, Value value) {
        (owner == null ? run.variables() : owner.scopeOf(name)).set(name, value);
    }

    LiveEntity build(EntityPlan plan, LiveEntity.Source source) {
        return run.entities().build(plan, source);
    }

    LiveEntity adopt(String name, EntityClass type) {
        return run.entities().adopt(name, type);
    }

    void activate(LiveEntity entity) {
        run.entities().activate(entity);
    }

    void entered(LiveEntity entity) {
        run.entities().entered(entity);
    }

    void left(LiveEntity entity) {
        run.entities().left(entity);
    }

    void dispose(LiveEntity entity) {
        run.entities().dispose(entity);
    }

    void contact(LiveEntity entity, EntityClass.Event event, Value value) {
        run.contacts().report(entity, event, value);
    }

    /** A binding has fired. */
    void enter(Behaviour behaviour, Value value, Outlet entry) {
        behaviour.enter(Blueprint.ENTRY, value, entry);
    }

    /** Its entity has turned out to lack the event. */
    void unbind(Behaviour behaviour) {
        behaviour.abandon();
    }

    /** The run has fired a node that the engine runs. */
    void callForeign(LiveNode node, String pin, Value value, boolean traced, Runnable engine) {
        node.precedeEngine(pin, value, traced);
        engine.run();
    }

    /**
     * Such a node has fired a pin, and one of its links takes its turn.
     *
     * @param way the link's index in the plan, or the name of the behaviour's output
     * @param nested whether the node is being fired itself
     */
    void output(LiveNode node, String pin, Value way, boolean nested, Value value, Outlet target) {
        node.followEngine(pin, value, nested, target);
    }

    void ready(Spawner.Request spawn) {
        run.spawner().ready(spawn);
    }

    void unmade(Spawner.Request spawn, String reason) {
        run.spawner().failed(spawn, reason);
    }

    void settle(Ticket fetch, Value value, @Nullable String error) {
        run.loading().settle(fetch, value, error);
    }
}
