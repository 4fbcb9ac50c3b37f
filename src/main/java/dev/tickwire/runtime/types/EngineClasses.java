package dev.tickwire.runtime.types;

import dev.tickwire.model.Obj;
import dev.tickwire.runtime.types.EntityClass.Cause;
import dev.tickwire.runtime.types.EntityClass.Event;
import java.util.List;

/** The entity classes that the stock engine registers. */
final class EngineClasses {

    static final List<EntityClass> ALL = List.of(
            stock(
                    "Primitive",
                    Event.of(
                            "onCollisionStart",
                            ValueType.COLLISION,
                            Cause.START,
                            "It starts to touch another body; with a collision record."),
                    Event.of(
                            "onCollisionEnd",
                            ValueType.ENTITY,
                            Cause.END,
                            "It stops touching another body; with that entity, or null.")),
            stock(
                    "Trigger",
                    Event.of(
                            "onEntityEntered", ValueType.ENTITY, Cause.ENTER, "An entity enters it; with that entity."),
                    Event.of(
                            "onEntityLeft",
                            ValueType.ENTITY,
                            Cause.EXIT,
                            "An entity leaves it; with that entity, or null.")),
            stock("Player"),
            stock("Sound"),
            stock("Environment"),
            stock("ParallaxLayer"),
            stock("Camera"),
            stock("Light"),
            stock("Glb"),
            stock("GgCar"),
            stock("MapGraph"));

    private EngineClasses() {}

    private static EntityClass stock(String name, Event... events) {
        return new EntityClass(name, Origin.ENGINE, Obj.EMPTY, List.of(events));
    }
}
