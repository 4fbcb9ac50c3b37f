package dev.tickwire.runtime.types;

import dev.tickwire.model.Entity;
import dev.tickwire.model.Loops;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.ShapeSpec;
import dev.tickwire.runtime.expr.Formula;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A class of entity, with the events that a level can bind on it.
 *
 * @param look the {@code shape} and {@code config} that its entities have unless they give their own, and the
 *     shape's {@code offset}. An expression in these is worked out for each entity
 * @param ownEvents its events besides those that every entity has
 */
public record EntityClass(String name, Origin origin, Obj look, List<Event> ownEvents, List<ClassTrait> traits) {

    public EntityClass(String name, Origin origin, Obj look, List<Event> ownEvents) {
        this(name, origin, look, ownEvents, List.of());
    }

    /** What makes the simulator fire an event. */
    public enum Cause {
        /** Only the user, or the entity's life. */
        NONE(""),
        /** Another entity starts to overlap this one, which acts as a trigger. */
        ENTER("enter"),
        EXIT("exit"),
        /** This entity's body starts to touch another. */
        START("start"),
        END("end");

        private final String label;

        Cause(String label) {
            this.label = label;
        }

        /** Its name in files, pins and event data. */
        public String label() {
            return label;
        }

        public boolean isTrigger() {
            return this == ENTER || this == EXIT;
        }

        public boolean begins() {
            return this == ENTER || this == START;
        }

        public Cause opposite() {
            return switch (this) {
                case NONE -> NONE;
                case ENTER -> EXIT;
                case EXIT -> ENTER;
                case START -> END;
                case END -> START;
            };
        }
    }

    /**
     * An observable property of an entity.
     *
     * @param with the name, class or tag that the other party of a contact must have; empty for any
     * @param givesSelf whether a contact fires it with its own entity, as a pick-up does, and not with the other party
     */
    public record Event(String name, ValueType type, String help, Cause cause, String with, boolean givesSelf) {

        static Event of(String name, ValueType type, Cause cause, String help) {
            return new Event(name, type, help, cause, "", false);
        }
    }

    public static final String TICK = "tick$";
    public static final String REMOVED = "onRemoved$";
    public static final String DISPOSED = "disposed$";

    private static final List<Event> COMMON = List.of(
            Event.of(
                    Entity.ATTACH_EVENT,
                    ValueType.NOTHING,
                    Cause.NONE,
                    "It joins the world. While loading, never for a Primitive."),
            Event.of(TICK, ValueType.LIST, Cause.NONE, "Every tick, with [elapsed ms, delta ms]."),
            Event.of(REMOVED, ValueType.NOTHING, Cause.NONE, "It leaves the world."),
            Event.of(
                    DISPOSED, ValueType.NOTHING, Cause.NONE, "Binds, but never fires: the binding is disposed first."));

    /** Its own events, then the common ones. */
    public List<Event> events() {
        List<Event> all = new ArrayList<>(ownEvents);
        all.addAll(COMMON);
        return all;
    }

    public @Nullable Event event(String eventName) {
        for (Event event : events()) {
            if (event.name().equals(eventName)) {
                return event;
            }
        }
        return null;
    }

    /** Whether other entities can enter and leave it. */
    public boolean isTrigger() {
        return Loops.any(ownEvents, event -> event.cause().isTrigger());
    }

    public boolean has(ClassTrait trait) {
        return traits.contains(trait);
    }

    /** The shape of one of its entities, or null if that has none. */
    public @Nullable ShapeSpec shapeOf(Entity entity) {
        Obj config = entity.config();
        Map<String, Value> keys = look.get("config").asObj().toMap();
        (has(ClassTrait.CHASSIS) ? config.get("chassis").asObj() : config).forEach(keys::put);
        ConfigContext sizes = new ConfigContext(Obj.of(keys));
        look.get("config").asObj().forEach((key, declared) -> {
            if (!Formula.isLiteral(declared)) {
                keys.put(key, sizes.evaluate(declared));
            }
        });
        Value own = (entity.json().has("shape") ? entity.json() : config).get("shape");
        boolean isFixed = has(ClassTrait.BODY) && !has(ClassTrait.ANY_SHAPE);
        Value shape = isFixed || own.isNull() ? look.get("shape") : own;
        return shape.isNull() && !has(ClassTrait.BODY)
                ? null
                : new ShapeSpec(Obj.of(keys).with("shape", shape), Vec.of(sizes.evaluate(look.get("offset"))));
    }
}
