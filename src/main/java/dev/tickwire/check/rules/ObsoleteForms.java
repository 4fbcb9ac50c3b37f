package dev.tickwire.check.rules;

import static dev.tickwire.text.Spelling.quote;

import dev.tickwire.check.Code;
import dev.tickwire.check.Fix;
import dev.tickwire.check.analysis.BuiltEntity;
import dev.tickwire.check.analysis.BuiltLevel;
import dev.tickwire.check.analysis.Location;
import dev.tickwire.model.Bool;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Obj;
import dev.tickwire.model.shape.ShapeKind;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.runtime.types.EngineClasses;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.Origin;
import java.util.Locale;
import java.util.Set;

/** Classes and keys from before the engine's first release with levels. The obsolete shape SQUARE fails the load. */
final class ObsoleteForms {

    /** Each is named after its shape, of which a square is now a box. */
    private static final Set<String> CLASSES =
            Set.of("Box", "Square", "Circle", "Sphere", "Capsule", "Cylinder", "Cone");

    private ObsoleteForms() {}

    /** Whether a class is named after a shape, and the game does not declare it. */
    static boolean isObsolete(EntityClass type) {
        return type.origin() == Origin.ASSUMED && CLASSES.contains(type.name());
    }

    static void check(BuiltLevel level) {
        for (BuiltEntity entity : level.entities) {
            if (isObsolete(entity.type())) {
                shapeClass(entity.location().at("class"), entity.type().name());
            }
            boolean isRigid = entity.type().has(ClassTrait.RIGID);
            Location body = entity.location().at("config").at("body");
            if ((isRigid || isObsolete(entity.type())) && body.value().asObj().has("dynamic")) {
                dynamicKey(body, isRigid);
            }
        }
    }

    private static void shapeClass(Location at, String name) {
        String shape = name.equals("Square") ? ShapeKind.BOX.name() : name.toUpperCase(Locale.ROOT);
        Obj primitive = Entity.of(EngineClasses.PRIMITIVE).json().with("shape", shape);
        Fix fix = at.changeOwner("Make it a Primitive", entity -> primitive.withDefaults(entity.asObj()));
        String cause = "The class " + quote(name)
                + " is obsolete: the engine skips this entity unless your game registers it.";
        at.report(Code.OBSOLETE_CLASS, cause + " It is now a Primitive with the shape " + shape + ".", fix);
    }

    private static void dynamicKey(Location body, boolean isRigid) {
        Location at = body.at("dynamic");
        String cause = "The key \"dynamic\" of a body is obsolete";
        if (at.value() != Bool.FALSE || body.value().asObj().has("bodyType")) {
            at.report(Code.OBSOLETE_KEY, cause + ", and the engine ignores it.", at.remove("Remove the key"));
            return;
        }
        Fix fix = at.changeOwner(
                "Set bodyType to static",
                old -> old.asObj().renamed("dynamic", "bodyType").with("bodyType", "static"));
        Code code = isRigid ? Code.BODY_NOT_STATIC : Code.OBSOLETE_KEY;
        at.report(code, cause + ". The engine ignores it, so this body is dynamic and falls.", fix);
    }
}
