package dev.tickwire.check;

import dev.tickwire.model.Obj;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.Origin;
import java.util.List;

/** What an entity of each class may hold. A class of the game's makes what it likes of all but its name and events. */
final class EntityForms {
    private static final Form POINT =
            ObjectForm.closed("A point").needs(Form.NUMBER, "x", "y").may(Form.NUMBER, "z");
    private static final Form QUATERNION = ObjectForm.closed("A 3D rotation").needs(Form.NUMBER, "x", "y", "z", "w");
    private static final Form ROTATION =
            (site, found) -> (site.value() instanceof Obj ? QUATERNION : Form.NUMBER).check(site, found);

    private static final ObjectForm OF_GAME = ObjectForm.closed("An entity")
            .needs(Form.TEXT, "class")
            .may(Form.TEXT, "name")
            .may(Form.OBJECT, "events")
            .may(Form.ANY, "shape", "position", "rotation", "config");
    private static final ObjectForm OF_ENGINE = OF_GAME.may(Form.TEXT, "shape")
            .may(POINT, "position")
            .may(ROTATION, "rotation")
            .may(Form.OBJECT, "config");

    /** The obsolete {@code dynamic} has a check of its own. */
    private static final Form BODY = ObjectForm.closed("A body")
            .may(Form.oneOf("dynamic", "static", "kinematic_pos", "kinematic_vel"), "bodyType")
            .may(Form.NUMBER, "mass", "restitution", "friction", "linearDamping", "angularDamping")
            .may(Form.BOOLEAN, "ccd", "canSleep")
            .may(Form.ANY, "ownCollisionGroups", "interactWithCollisionGroups", "dynamic");

    private static final Form PRIMITIVE = OF_ENGINE.may(
            sized(ObjectForm.closed("A Primitive's config"))
                    .may(Form.ANY, "shape", "position", "rotation")
                    .may(Form.NUMBER, "widthSegments", "heightSegments", "radialSegments", "capSegments")
                    .may(BODY, "body")
                    .may(Form.OBJECT, "material")
                    .may(POINT, "linearVelocity")
                    .may(Form.ANY, "angularVelocity"),
            "config");
    private static final Form TRIGGER = OF_ENGINE.may(sized(ObjectForm.open("A Trigger's config")), "config");
    private static final Form PLAYER =
            OF_ENGINE.may(ObjectForm.open("A Player's config").may(Form.NUMBER, "radius", "centersDistance"), "config");

    private static final Form PART = sized(ObjectForm.open("A part of a compound"))
            .may(Form.TEXT, "shape")
            .may(POINT, "position")
            .may(ROTATION, "rotation");

    private EntityForms() {}

    static Form of(EntityClass type) {
        return switch (type.name()) {
            case "Primitive" -> PRIMITIVE;
            case "Trigger" -> TRIGGER;
            case "Player" -> PLAYER;
            default -> type.origin() == Origin.ENGINE ? OF_ENGINE : OF_GAME;
        };
    }

    private static ObjectForm sized(ObjectForm form) {
        return form.may(POINT, "dimensions")
                .may(Form.NUMBER, "radius", "radiusX", "radiusY", "height", "centersDistance")
                .may(Form.listOf(POINT), "vertices")
                .may(Form.LIST, "faces")
                .may(Form.listOf(EntityForms::child), "children");
    }

    private static void child(Site site, List<Problem> found) {
        PART.check(site, found);
    }
}
