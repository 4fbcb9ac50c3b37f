package dev.tickwire.check.rules;

import dev.tickwire.check.Code;
import dev.tickwire.check.Fix;
import dev.tickwire.check.analysis.Location;
import dev.tickwire.model.Num;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.text.Spelling;
import java.util.List;

/** What an entity of each class may hold. A class of the game's makes what it likes of all but its name and events. */
final class EntitySchemas {

    private static final Schema POINT =
            ObjectSchema.closed("A point").needs(Schema.NUMBER, "x", "y").may(Schema.NUMBER, "z");
    private static final Schema SIZE = EntitySchemas::size;
    private static final Schema DIMENSIONS =
            ObjectSchema.closed("A point").needs(SIZE, "x", "y").may(SIZE, "z");
    private static final Schema QUATERNION =
            ObjectSchema.closed("A 3D rotation").needs(Schema.NUMBER, "x", "y", "z", "w");
    private static final Schema ROTATION = at -> (at.value() instanceof Obj ? QUATERNION : Schema.NUMBER).check(at);

    private static final Schema INLINE =
            ObjectSchema.closed("A binding").needs(Schema.TEXT, "type").may(Schema.OBJECT, "settings");
    private static final ObjectSchema OF_GAME = ObjectSchema.closed("An entity")
            .needs(Schema.TEXT, "class")
            .may(Schema.TEXT, "name")
            .may(Schema.mapOf(EntitySchemas::binding), "events")
            .may(Schema.ANY, "shape", "position", "rotation", "config");
    private static final ObjectSchema OF_ENGINE = OF_GAME.may(Schema.TEXT, "shape")
            .may(POINT, "position")
            .may(ROTATION, "rotation")
            .may(Schema.OBJECT, "config");

    /** The obsolete {@code dynamic} has a check of its own. */
    private static final Schema BODY = ObjectSchema.closed("A body")
            .may(Schema.oneOf("dynamic", "static", "kinematic_pos", "kinematic_vel"), "bodyType")
            .may(Schema.NUMBER, "mass", "restitution", "friction", "linearDamping", "angularDamping")
            .may(Schema.BOOLEAN, "ccd", "canSleep")
            .may(Schema.ANY, "ownCollisionGroups", "interactWithCollisionGroups", "dynamic");

    private static final Schema PART = sized(ObjectSchema.open("A part of a compound"))
            .may(Schema.TEXT, "shape")
            .may(POINT, "position")
            .may(ROTATION, "rotation");

    private EntitySchemas() {}

    static Schema of(EntityClass type) {
        String noun = "A " + type.name() + "'s config";
        if (type.has(ClassTrait.RIGID)) {
            return OF_ENGINE.may(rigid(ObjectSchema.closed(noun)), "config");
        }
        if (type.has(ClassTrait.ANY_SHAPE)) {
            return OF_ENGINE.may(sized(ObjectSchema.open(noun)), "config");
        }
        if (type.has(ClassTrait.STEERED)) {
            return OF_ENGINE.may(ObjectSchema.open(noun).may(SIZE, "radius", "centersDistance"), "config");
        }
        if (type.has(ClassTrait.CHASSIS)) {
            return car -> {
                OF_ENGINE.check(car);
                car.at("config").at("chassis").at("dimensions").members().forEach(EntitySchemas::notNegative);
            };
        }
        return type.origin() == Origin.ENGINE ? OF_ENGINE : OF_GAME;
    }

    private static ObjectSchema rigid(ObjectSchema config) {
        return sized(config)
                .may(Schema.ANY, "shape", "position", "rotation")
                .may(Schema.NUMBER, "widthSegments", "heightSegments", "radialSegments", "capSegments")
                .may(BODY, "body")
                .may(Schema.OBJECT, "material")
                .may(POINT, "linearVelocity")
                .may(Schema.ANY, "angularVelocity");
    }

    private static ObjectSchema sized(ObjectSchema config) {
        return config.may(DIMENSIONS, "dimensions")
                .may(SIZE, "radius", "radiusX", "radiusY", "height", "centersDistance")
                .may(Schema.listOf(POINT), "vertices")
                .may(Schema.LIST, "faces")
                .may(Schema.listOf(child -> PART.check(child)), "children");
    }

    private static void size(Location at) {
        Schema.NUMBER.check(at);
        notNegative(at);
    }

    private static void notNegative(Location at) {
        if (at.value() instanceof Num size && size.value() < 0) {
            at.report(
                    Code.NEGATIVE_SIZE,
                    Spelling.quote(at.name()) + " is " + Values.display(size) + ", but a size cannot be negative.",
                    at.replace("Make it positive", Value.of(-size.value())));
        }
    }

    /** A null binding is left to the load rules. */
    private static void binding(Location at) {
        if (at.value() instanceof Obj) {
            INLINE.check(at);
        } else if (!(at.value() instanceof Str) && !at.value().isNull()) {
            List<Value> items = at.value().items();
            String cause =
                    "A binding must be one name, or one object with a type, but is " + Values.describe(at.value());
            Fix fix = items.size() == 1 ? at.replace("Take it out of the list", items.get(0)) : null;
            at.report(Code.WRONG_TYPE, cause + ". The engine skips it.", fix);
        }
    }
}
