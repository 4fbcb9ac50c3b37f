package dev.tickwire.check;

import dev.tickwire.model.Bool;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.shape.ShapeKind;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.text.Spelling;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Classes and keys from before the engine's first release with levels. The obsolete shape SQUARE fails the load. */
final class ObsoleteForms {
    private static final Map<String, ShapeKind> CLASSES = Map.of(
            "Box",
            ShapeKind.BOX,
            "Square",
            ShapeKind.BOX,
            "Circle",
            ShapeKind.CIRCLE,
            "Sphere",
            ShapeKind.SPHERE,
            "Capsule",
            ShapeKind.CAPSULE,
            "Cylinder",
            ShapeKind.CYLINDER,
            "Cone",
            ShapeKind.CONE);

    private ObsoleteForms() {}

    /** Whether a class is named after a shape, and the game does not declare it. */
    static boolean isObsolete(EntityClass type) {
        return type.origin() == Origin.ASSUMED && CLASSES.containsKey(type.name());
    }

    static void run(Roster roster, List<Problem> found) {
        for (Owner owner : roster.owners) {
            if (isObsolete(owner.type)) {
                found.add(shapeClass(owner));
            }
            boolean isPrimitive = owner.type.name().equals("Primitive");
            if ((isPrimitive || isObsolete(owner.type))
                    && owner.entity.config().get("body").asObj().has("dynamic")) {
                found.add(dynamicKey(owner.site.at("config").at("body"), isPrimitive));
            }
        }
    }

    private static Problem shapeClass(Owner owner) {
        String shape = Objects.requireNonNull(CLASSES.get(owner.type.name())).name();
        Site site = owner.site.at("class");
        return site.problem(
                Code.OBSOLETE_CLASS,
                "The class " + Spelling.quote(owner.type.name())
                        + " is obsolete: the engine skips this entity unless your game registers it. It is now a Primitive with the shape "
                        + shape + ".",
                site.changeOwner("Make it a Primitive", entity -> Obj.of(primitive(entity.asObj(), shape))));
    }

    private static Map<String, Value> primitive(Obj entity, String shape) {
        Map<String, Value> members =
                Obj.EMPTY.with("class", "Primitive").with("shape", shape).toMap();
        entity.forEach(members::putIfAbsent);
        return members;
    }

    private static Problem dynamicKey(Site body, boolean isPrimitive) {
        Site site = body.at("dynamic");
        if (site.value() != Bool.FALSE || body.value().asObj().has("bodyType")) {
            return site.problem(
                    Code.OBSOLETE_KEY,
                    "The key \"dynamic\" of a body is obsolete, and the engine ignores it.",
                    site.remove("Remove the key"));
        }
        return site.problem(
                isPrimitive ? Code.BODY_NOT_STATIC : Code.OBSOLETE_KEY,
                "The key \"dynamic\" of a body is obsolete. The engine ignores it, so this body is dynamic and falls.",
                site.changeOwner(
                        "Set bodyType to static",
                        old -> old.asObj().renamed("dynamic", "bodyType").with("bodyType", "static")));
    }
}
