package dev.tickwire.runtime;

import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.SavedRun.SavedEntity;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.BodyKind;
import dev.tickwire.runtime.types.BodyOptions;
import dev.tickwire.runtime.types.EngineClasses;
import dev.tickwire.runtime.types.EntityClass;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An entity in a run, with its variables and behaviours. Where it is and how it moves is the {@link World}'s to know. */
public final class LiveEntity {

    /** Where an entity is in its life. */
    enum Presence {
        /** Built, and not yet added. */
        NEW,
        IN_WORLD,
        REMOVED,
        /** Removed because its parent was, and so restored with it. */
        REMOVED_WITH_PARENT,
        DISPOSED
    }

    /** Where an entity came from. */
    public enum Source {
        LEVEL,
        SPAWN,
        /** The game's code made it, outside the level. */
        GAME
    }

    private final LevelRun run;
    private final EntityPlan plan;
    private final Source source;
    private final int number;
    private final EntityRef reference;
    private final Scope scope;
    final List<Behaviour> behaviours = new ArrayList<>();
    Presence presence = Presence.NEW;
    Orders orders = Orders.NONE;
    private @Nullable BodyKind bodyKind;

    /** The seconds that it had spent out of the world when it last came back. */
    double timeAway;

    double leftAt;

    Look look;

    LiveEntity(LevelRun run, EntityPlan plan, Source source, int number) {
        this.number = number;
        this.run = run;
        this.plan = plan;
        this.look = Look.of(plan);
        this.source = source;
        this.reference = new EntityRef(plan.name());
        this.scope = new Scope(run, Scope.Kind.ENTITY, plan.name(), plan.name(), run.variables());
    }

    public String name() {
        return plan.name();
    }

    /** Unique in its run, and higher for each entity that is built later. */
    public int number() {
        return number;
    }

    public EntityPlan plan() {
        return plan;
    }

    public Source source() {
        return source;
    }

    public EntityRef reference() {
        return reference;
    }

    public Look look() {
        return look;
    }

    public Scope scope() {
        return scope;
    }

    /** One for each binding of its plan. */
    public List<Behaviour> behaviours() {
        return behaviours;
    }

    public BodyKind bodyKind() {
        if (bodyKind == null) {
            bodyKind = BodyOptions.of(plan.type(), plan.spec()).kind();
        }
        return bodyKind;
    }

    /** Where nodes have this Player walk in this tick, as a share of its {@link #walkSpeed}. Unless zero, it overrules the keys. */
    public Vec walking() {
        return run.tick() <= orders.walkEnds() ? orders.walk() : Vec.ZERO;
    }

    public double walkSpeed() {
        return plan.spec().config().get("walkSpeed").asNumber(EngineClasses.WALK_SPEED);
    }

    public boolean isInWorld() {
        return presence == Presence.IN_WORLD;
    }

    public boolean isDisposed() {
        return presence == Presence.DISPOSED;
    }

    /** Whether it has been in the world, and is not now. */
    public boolean hasLeft() {
        return presence != Presence.NEW && presence != Presence.IN_WORLD;
    }

    /** The run's time by its own clock, which stands still while it is out of the world. */
    public double time() {
        return (hasLeft() ? leftAt : run.time()) - timeAway;
    }

    /** Whether its own clock has come to {@code moment}, to within a microsecond. */
    public boolean hasReached(double moment) {
        return moment <= time() + Timers.MICROSECOND;
    }

    /** The events of its class that such a contact fires; with {@code other} null, whoever the other party is. */
    public List<EntityClass.Event> eventsFor(EntityClass.Cause cause, @Nullable LiveEntity other) {
        List<EntityClass.Event> events = new ArrayList<>(1);
        for (EntityClass.Event event : plan.type().ownEvents()) {
            if (event.cause() == cause && (event.with().isEmpty() || other == null || other.answersTo(event.with()))) {
                events.add(event);
            }
        }
        return events;
    }

    /** Whether {@code label} is its name, its class or one of its tags. */
    public boolean answersTo(String label) {
        return name().equals(label)
                || plan.type().name().equals(label)
                || plan.tags().contains(label);
    }

    /** Where others find a variable of this entity: its own, else that of its first behaviour to have one. */
    public Scope scopeOf(String variable) {
        if (scope.values().has(variable)) {
            return scope;
        }
        for (Behaviour behaviour : behaviours) {
            for (Scope inner : behaviour.scopes()) {
                if (inner.values().has(variable)) {
                    return inner;
                }
            }
        }
        throw new ScriptError(name() + " has no variable \"" + variable + "\"");
    }

    SavedEntity save() {
        return new SavedEntity(
                number,
                name(),
                source == Source.LEVEL ? null : plan.spec(),
                presence,
                orders,
                timeAway,
                leftAt,
                look,
                scope.values(),
                behaviours.isEmpty()
                        ? List.of()
                        : behaviours.stream().map(Behaviour::save).toList());
    }

    /** Whether this is the entity that was saved, or one that was built just like it. */
    boolean isBuiltAs(SavedEntity saved) {
        return number == saved.number()
                && (source == Source.LEVEL || plan.spec().equals(saved.spawnedAs()));
    }

    void restore(SavedEntity saved) {
        presence = saved.presence();
        orders = saved.orders();
        timeAway = saved.timeAway();
        leftAt = saved.leftAt();
        look = saved.look();
        scope.replace(saved.variables());
        for (int i = 0; i < behaviours.size(); i++) {
            behaviours.get(i).restore(saved.behaviours().get(i));
        }
    }

    @Override
    public String toString() {
        return name();
    }
}
