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
            stock(
                    "GgCar",
                    byHand("engineRpm$", ValueType.NUMBER, "Its engine's speed: at once, then every tick."),
                    byHand(
                            "acceleration$",
                            ValueType.NUMBER,
                            "Its throttle, from 0 to 1: at once, then whenever it is set."),
                    byHand("gear$", ValueType.NUMBER, "Its gear, -1 for reverse: at once, then whenever it changes.")),
            stock(
                    "MapGraph",
                    byHand(
                            "initialLoadComplete$",
                            ValueType.BOOLEAN,
                            "False at once, then true when the first chunks have loaded."),
                    byHand("chunkLoaded$", ValueType.LIST, "A chunk of the map has loaded.")));

    private EngineClasses() {}

    /** An event of a part of the engine that the simulator lacks. */
    private static Event byHand(String name, ValueType type, String help) {
        return Event.of(name, type, Cause.NONE, help + " In the simulator, fire it by hand.");
    }

    private static EntityClass stock(String name, Event... events) {
        return new EntityClass(name, Origin.ENGINE, Obj.EMPTY, List.of(events));
    }
}
