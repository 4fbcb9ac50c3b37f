package dev.tickwire.runtime.types;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Loops;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.EntityClass.Cause;
import java.util.Map;

/**
 * What an entity's {@code config.body} says, with its class's and the engine's defaults.
 *
 * @param bodyType as the level spells it; empty if it has none
 * @param ownGroups a bit for each collision group that it is in
 * @param metGroups a bit for each that it interacts with
 */
public record BodyOptions(
        BodyKind kind,
        String bodyType,
        double mass,
        double friction,
        double restitution,
        int ownGroups,
        int metGroups,
        boolean ccd,
        boolean canSleep) {

    private static final int GROUPS = 16;

    public static BodyOptions of(EntityClass type, Entity entity) {
        Map<String, Value> keys = type.look().get("config").get("body").asObj().toMap();
        (type.has(ClassTrait.STEERED)
                        ? entity.config()
                        : entity.config().get("body").asObj())
                .forEach(keys::put);
        Obj body = Obj.of(keys);
        String usual = type.has(ClassTrait.RIGID) ? "dynamic" : type.has(ClassTrait.SOLID) ? "static" : "";
        String bodyType = body.get("bodyType").asText(usual);
        return new BodyOptions(
                kindOf(type, bodyType),
                bodyType,
                solvable(body.get("mass").asNumber(1)),
                Math.max(0, body.get("friction").asNumber(0.5)),
                Math.max(0, body.get("restitution").asNumber(0.2)),
                groups(body.get("ownCollisionGroups")),
                groups(body.get("interactWithCollisionGroups")),
                body.get("ccd").asBool(false),
                body.get("canSleep").asBool(true));
    }

    private static BodyKind kindOf(EntityClass type, String bodyType) {
        if (type.has(ClassTrait.STEERED)) {
            return BodyKind.PLAYER;
        }
        if (type.isTrigger()
                && !Loops.any(type.ownEvents(), event -> event.cause() == Cause.START || event.cause() == Cause.END)) {
            return BodyKind.TRIGGER;
        }
        return switch (bodyType) {
            case "" -> BodyKind.UNKNOWN;
            case "static" -> BodyKind.STATIC;
            case "kinematic_pos", "kinematic_vel" -> BodyKind.KINEMATIC;
            default -> BodyKind.DYNAMIC;
        };
    }

    private static int groups(Value list) {
        if (!(list instanceof Arr)) {
            return (1 << GROUPS) - 1;
        }
        int bits = 0;
        for (Value item : list.items()) {
            int group = (int) item.asNumber(-1);
            bits |= group >= 0 && group < GROUPS ? 1 << group : 0;
        }
        return bits;
    }

    /** Whether their collision groups let them touch: each must be in one that the other interacts with. */
    public boolean meets(BodyOptions other) {
        return (ownGroups & other.metGroups) != 0 && (other.ownGroups & metGroups) != 0;
    }

    /** 0 for a body that nothing can push. */
    public double inverseMass() {
        return (kind == BodyKind.DYNAMIC || kind == BodyKind.UNKNOWN) && mass > 0 ? 1 / mass : 0;
    }

    /** Below a microgram or above 10,000 tonnes, the solvers lose a body's weight or the floor under it. */
    private static double solvable(double kilograms) {
        return kilograms <= 0 ? kilograms : Math.max(1e-9, Math.min(kilograms, 1e7));
    }
}
