package dev.tickwire.runtime.nodes;

import static dev.tickwire.runtime.types.Output.passing;

import dev.tickwire.model.Num;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.model.shape.Trigonometry;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.BodyKind;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;

/** Nodes about how entities are turned. Their angles are degrees, as in the editor's fields. */
final class RotationNodes {
    private static final Setting ROTATION = Setting.orIncoming(
            "rotation",
            ValueType.ANY,
            "Degrees: a number, which in 3D is about Z, or a vector of those about X, Y and Z.");
    private static final Setting RELATIVE =
            Setting.flag("relative", false, "Turn by that much from how it is turned now.");
    private static final Setting PIVOT = Setting.of(
                    "pivot",
                    ValueType.VECTOR,
                    "What it turns about: an entity, or a point counted from its centre as if it were not turned.")
            .whileUnset("its centre");
    private static final String ANGLES = "a number of degrees, or a vector of them";

    private RotationNodes() {}

    static void defineAll(Section nodes) {
        MotionNodes.property(
                nodes.define(
                        "GetRotation",
                        "Fires an entity's rotation in degrees, from -180 to 180: a number in 2D, and a vector in 3D."),
                ValueType.ANY,
                "rotation");

        nodes.define("SetRotation", "Turns an entity at once. A dynamic body stops spinning.")
                .action((node, value) -> {
                    LiveEntity entity = node.entity("target", value);
                    Rotation now = node.run().world().rotation(entity);
                    turn(node, entity, now.spunBy(wantedTurn(node, now, value)), pivot(node, entity, value));
                })
                .parameter(EntityNodes.TARGET)
                .parameter(ROTATION)
                .requires("rotation", ANGLES, RotationNodes::hasAngles)
                .setting(RELATIVE)
                .setting(PIVOT);

        nodes.define(
                        "TurnTo",
                        "Turns an entity over a time, the shorter way round unless relative, then fires arrived. Any later order to turn it replaces this one.")
                .does(Trait.EASES)
                .action(RotationNodes::startTurn)
                .control("cancel", TimeNodes.CANCEL)
                .parameter(EntityNodes.TARGET)
                .parameter(ROTATION)
                .requires("rotation", ANGLES, RotationNodes::hasAngles)
                .parameter(Gradual.SECONDS)
                .setting(Gradual.EASE)
                .setting(RELATIVE)
                .setting(PIVOT)
                .output(passing("arrived").firedLater())
                .on(Hook.TIMER, RotationNodes::continueTurn);

        nodes.define("Face", "Turns an entity at once so that its front points at a place.")
                .does(Trait.AIMS, "target")
                .action(RotationNodes::face)
                .parameter(EntityNodes.TARGET)
                .parameter(Setting.orIncoming("position", ValueType.VECTOR, "A point, or an entity to look at."))
                .setting(Setting.flag("upright", true, "In 3D, turn only about Z, and do not tilt up or down."))
                .setting(Setting.of(
                                "front",
                                ValueType.VECTOR,
                                "Where its front points while it is not turned; for a 3D camera, along -Z.")
                        .whileUnset("+X in 2D, and +Y in 3D"));
    }

    private static boolean hasAngles(Obj settings) {
        return !settings.has("rotation") || isAngles(settings.get("rotation"));
    }

    private static boolean isAngles(Value value) {
        return value instanceof Num
                || (Operands.isVector(value) && !value.asObj().has("w"));
    }

    /** From {@code now} to what the node asks for, as {@link Rotation#spunBy} takes it. */
    private static Vec wantedTurn(LiveNode node, Rotation now, Value value) {
        Value given = node.get("rotation", value);
        boolean threeD = node.run().program().threeD();
        if (threeD ? !isAngles(given) : !(given instanceof Num)) {
            throw ScriptError.expected("rotation", threeD ? ANGLES : "a number of degrees in a 2D level", given);
        }
        Value degrees = given instanceof Num ? Obj.of("z", given) : given;
        Operands.finite(Vec.of(degrees).length());
        return node.flag("relative", value)
                ? Vec.of(degrees).times(Math.PI / 180)
                : now.inverse()
                        .then(Rotation.ofDegrees(now.degrees().overriddenBy(degrees)))
                        .asTurn();
    }

    /** In the entity's own frame. */
    private static Vec pivot(LiveNode node, LiveEntity entity, Value value) {
        if (!node.has("pivot")) {
            return Vec.ZERO;
        }
        Vec point = Vec.of(node.place("pivot", value));
        return Operands.isVector(node.get("pivot", value))
                ? point
                : node.run().attachments().poseOf(entity).local(point);
    }

    private static void turn(LiveNode node, LiveEntity entity, Rotation rotation, Vec pivot) {
        node.run().movement().takeOverTurning(entity);
        node.run().movement().turn(entity, rotation, pivot);
    }

    private static void startTurn(LiveNode node, Value value) {
        LiveEntity entity = node.entity("target", value);
        Rotation now = node.run().world().rotation(entity);
        Obj turn = Gradual.carried(node, Gradual.begin(node, value, node.number("seconds", value)), entity);
        Rotation intoFrame = Gradual.frame(node, turn).rotation().inverse();
        Rotation from = now.then(intoFrame);
        turn = turn.with("from", from.axis().toJson(true).with("w", from.w()))
                .with("by", intoFrame.turn(wantedTurn(node, now, value)).toJson(true))
                .with("pivot", pivot(node, entity, value).toJson(true));
        Gradual.goOn(node, Gradual.of(turn, entity, node.run().movement().takeOverTurning(entity)));
    }

    private static void continueTurn(LiveNode node, Value turn) {
        LiveEntity entity = Gradual.turned(node, turn);
        if (entity != null) {
            Rotation rotation = Rotation.of(turn.get("from"))
                    .spunBy(Vec.of(turn.get("by")).times(Gradual.share(node, turn)))
                    .then(Gradual.frame(node, turn).rotation());
            node.run().movement().turn(entity, rotation, Vec.of(turn.get("pivot")));
            MotionNodes.arriveOrGoOn(node, turn);
        }
    }

    private static void face(LiveNode node, Value value) {
        LiveEntity entity = node.entity("target", value);
        boolean player = entity.bodyKind() == BodyKind.PLAYER;
        if (player && !node.run().program().threeD()) {
            throw new ScriptError(entity.name() + " is a 2D Player, which faces the way that it last walked");
        }
        Vec at = node.run().world().position(entity);
        Vec way = at.overriddenBy(node.place("position", value)).minus(at);
        face(
                node,
                entity,
                player || node.flag("upright", value) ? new Vec(way.x(), way.y(), 0) : way,
                node.has("front")
                        ? Vec.of(MotionNodes.vector(node, "front", value))
                        : node.run().movement().front());
    }

    /** Turns the entity's front along a direction, without rolling it. Along none, it stays as it is. */
    static void face(LiveNode node, LiveEntity entity, Vec way, Vec front) {
        if (Operands.finite(way.length()).value() > 0) {
            turn(node, entity, aim(front).inverse().then(aim(way)), Vec.ZERO);
        }
    }

    /** What takes +Y along a direction: a tilt about X, then a turn about Z. */
    private static Rotation aim(Vec way) {
        double level = new Vec(way.x(), way.y(), 0).length();
        return Rotation.NONE
                .spunBy(new Vec(Trigonometry.atan2(way.z(), level), 0, 0))
                .then(Rotation.aboutZ(level == 0 ? 0 : Trigonometry.atan2(-way.x(), way.y())));
    }
}
