package dev.tickwire.runtime.types;

import static dev.tickwire.runtime.types.ClassTrait.ANY_SHAPE;
import static dev.tickwire.runtime.types.ClassTrait.BODILESS;
import static dev.tickwire.runtime.types.ClassTrait.BODY;
import static dev.tickwire.runtime.types.ClassTrait.CHASSIS;
import static dev.tickwire.runtime.types.ClassTrait.JOINS_BEFORE_BINDING;
import static dev.tickwire.runtime.types.ClassTrait.RIGID;
import static dev.tickwire.runtime.types.ClassTrait.STEERED;
import static dev.tickwire.runtime.types.ClassTrait.THREE_D;

import dev.tickwire.model.Entity;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.types.EntityClass.Cause;
import dev.tickwire.runtime.types.EntityClass.Event;
import java.util.ArrayList;
import java.util.List;

/** The entity classes that the stock engine registers. */
public final class EngineClasses {

    /** The names of those that an editor makes entities of. What an entity does is told by its class's traits. */
    public static final String PRIMITIVE = "Primitive";

    public static final String TRIGGER = "Trigger";
    public static final String PLAYER = "Player";

    /** A Player's, unless its config has one. */
    public static final double WALK_SPEED = 4;

    private static final Obj BOX = Obj.EMPTY.with("shape", "BOX");
    private static final Obj CAPSULE = Obj.EMPTY
            .with("shape", "CAPSULE")
            .with("config", Obj.EMPTY.with("radius", 0.4).with("centersDistance", 1.0));

    public static final List<EntityClass> ALL = List.of(
            stock(
                    PRIMITIVE,
                    Obj.EMPTY,
                    List.of(BODY, ANY_SHAPE, RIGID, ClassTrait.DRAWN, JOINS_BEFORE_BINDING),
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
                    TRIGGER,
                    BOX,
                    List.of(BODY, ANY_SHAPE),
                    Event.of(
                            "onEntityEntered", ValueType.ENTITY, Cause.ENTER, "An entity enters it; with that entity."),
                    Event.of(
                            "onEntityLeft",
                            ValueType.ENTITY,
                            Cause.EXIT,
                            "An entity leaves it; with that entity, or null.")),
            stock(PLAYER, CAPSULE, List.of(BODY, ClassTrait.DRAWN, STEERED)),
            stock("Sound", Obj.EMPTY, List.of(ClassTrait.SOUNDS, BODILESS)),
            stock("Environment", Obj.EMPTY, List.of(BODILESS)),
            stock("ParallaxLayer", Obj.EMPTY, List.of(BODILESS)),
            stock("Camera", Obj.EMPTY, List.of(BODILESS, THREE_D)),
            stock("Light", Obj.EMPTY, List.of(BODILESS, THREE_D)),
            stock("Glb", Obj.EMPTY, List.of(ClassTrait.DRAWN, THREE_D)),
            stock(
                    "GgCar",
                    BOX,
                    List.of(BODY, CHASSIS, ClassTrait.DRAWN, THREE_D),
                    byHand("engineRpm$", ValueType.NUMBER, "Its engine's speed: at once, then every tick."),
                    byHand(
                            "acceleration$",
                            ValueType.NUMBER,
                            "Its throttle, from 0 to 1: at once, then whenever it is set."),
                    byHand("gear$", ValueType.NUMBER, "Its gear, -1 for reverse: at once, then whenever it changes.")),
            stock(
                    "MapGraph",
                    Obj.EMPTY,
                    List.of(ClassTrait.DRAWN, THREE_D),
                    byHand(
                            "initialLoadComplete$",
                            ValueType.BOOLEAN,
                            "False at once, then true when the first chunks have loaded."),
                    byHand("chunkLoaded$", ValueType.LIST, "A chunk of the map has loaded.")));

    /** The events by which the engine tells of contacts. A class of the game's can inherit them. */
    public static final List<Event> CONTACT_EVENTS = contactEvents();

    private EngineClasses() {}

    /** The class of an entity as far as the engine knows it, which is without the game's declarations. */
    public static EntityClass of(Entity entity) {
        for (EntityClass type : ALL) {
            if (type.name().equals(entity.className())) {
                return type;
            }
        }
        return new EntityClass(entity.className(), Origin.ASSUMED, Obj.EMPTY, List.of());
    }

    private static List<Event> contactEvents() {
        List<Event> events = new ArrayList<>();
        ALL.forEach(type -> events.addAll(type.ownEvents()));
        events.removeIf(event -> event.cause() == Cause.NONE);
        return List.copyOf(events);
    }

    /** An event of a part of the engine that the simulator lacks. */
    private static Event byHand(String name, ValueType type, String help) {
        return Event.of(name, type, Cause.NONE, help + " In the simulator, fire it by hand.");
    }

    private static EntityClass stock(String name, Obj look, List<ClassTrait> traits, Event... events) {
        return new EntityClass(name, Origin.ENGINE, look, List.of(events), traits);
    }
}
