package dev.tickwire.runtime.nodes;

import static dev.tickwire.runtime.types.Output.passing;

import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.BodyKind;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;

/** Nodes that steer an entity of the class Player as the keys do, so that gravity, walls and steps still count. */
final class WalkingNodes {
    private static final Setting SPEED =
            Setting.of("speed", ValueType.NUMBER, "In units a second.").whileUnset("its walkSpeed");

    /** Within this share of one tick's walking, a Player is at its goal. */
    private static final double THERE = 0.05;

    private WalkingNodes() {}

    static void defineAll(Section nodes) {
        nodes.define(
                        "Walk",
                        "Has any entity of the class Player walk in a direction, in place of its keys, until it is given a direction of zero or is moved by MoveTo, WalkTo or FollowPath.")
                .does(Trait.STEERS, "target")
                .action((node, value) -> {
                    LiveEntity player = player(node, value);
                    Vec way = alongGround(node, Vec.of(MotionNodes.vector(node, "direction", value)));
                    node.run().movement().walk(player, way.unit().times(pace(player, speed(node, player, value))));
                })
                .parameter(EntityNodes.TARGET)
                .parameter(Setting.orIncoming(
                        "direction", ValueType.VECTOR, "In the level's axes. Only its part along the ground counts."))
                .parameter(SPEED)
                .requires("speed", "more than 0", MotionNodes::hasUsableSpeed);

        nodes.define(
                        "WalkTo",
                        "Has any entity of the class Player walk straight towards a point, or after an entity, then fires arrived. Heights do not count. Any later order to move it replaces this one.")
                .does(Trait.STEERS, "target")
                .action((node, value) -> {
                    LiveEntity player = player(node, value);
                    Obj walk = Obj.of("value", value)
                            .with("to", node.get("position", value))
                            .with("speed", speed(node, player, value))
                            .with("within", node.number("within", value));
                    node.place("position", value);
                    Gradual.goOn(
                            node, Gradual.of(walk, player, node.run().movement().walk(player, Vec.ZERO)));
                    approach(node, player, walk);
                })
                .control("cancel", TimeNodes.CANCEL)
                .parameter(EntityNodes.TARGET)
                .parameter(Setting.orIncoming("position", ValueType.VECTOR, "A point, or an entity to go after."))
                .parameter(SPEED)
                .requires("speed", "more than 0", MotionNodes::hasUsableSpeed)
                .setting(Setting.amount(
                        "within", 0, "How near is near enough, from centre to centre. Leave room for a solid entity."))
                .output(passing("arrived").firedLater())
                .on(Hook.TIMER, WalkingNodes::continueWalk);

        nodes.define("Jump", "Has any entity of the class Player jump, if it stands on the ground.")
                .does(Trait.STEERS, "target")
                .action((node, value) -> node.run().world().jump(player(node, value)))
                .parameter(EntityNodes.TARGET);
    }

    private static LiveEntity player(LiveNode node, Value value) {
        LiveEntity entity = node.entity("target", value);
        if (entity.bodyKind() != BodyKind.PLAYER) {
            throw new ScriptError(entity.name() + " is not of the class Player, so it cannot walk or jump");
        }
        AttachmentNodes.requireFree(node, entity);
        return entity;
    }

    private static double speed(LiveNode node, LiveEntity player, Value value) {
        return node.has("speed") ? MotionNodes.speed(node, value) : player.walkSpeed();
    }

    private static double pace(LiveEntity player, double speed) {
        if (player.walkSpeed() <= 0) {
            throw new ScriptError(player.name() + " cannot walk: its walkSpeed is not more than 0");
        }
        return Operands.finite(speed / player.walkSpeed()).value();
    }

    private static Vec alongGround(LiveNode node, Vec way) {
        return new Vec(way.x(), node.run().program().threeD() ? way.y() : 0, 0);
    }

    /** A walk after an entity that has left the world is over, without arriving. */
    private static void continueWalk(LiveNode node, Value walk) {
        LiveEntity player = Gradual.moved(node, walk);
        String quarry = Operands.isVector(walk.get("to")) ? null : Operands.entityNameIn(walk.get("to"));
        if (player == null || (quarry != null && !node.run().entities().isInWorld(quarry))) {
            return;
        }
        if (approach(node, player, walk)) {
            node.fire("arrived", walk.get("value"));
        } else {
            Gradual.goOn(node, walk);
        }
    }

    /** Has it walk for a tick towards the walk's {@code to}, which in 3D it turns to face. Gives whether it is there already. */
    static boolean approach(LiveNode node, LiveEntity player, Value walk) {
        LevelRun run = node.run();
        Vec goal = Vec.of(Operands.place(walk.get("to"), "position", node.context(Null.NULL)));
        Vec way = alongGround(node, goal.minus(run.world().position(player)));
        double speed = Gradual.number(walk, "speed");
        double step = speed * run.tickLength();
        double left = Operands.finite(way.length()).value() - Gradual.number(walk, "within");
        if (left <= step * THERE) {
            run.movement().stride(player, Vec.ZERO);
            return true;
        }
        run.movement().stride(player, way.unit().times(pace(player, speed) * Math.min(1, left / step)));
        if (run.program().threeD()) {
            RotationNodes.face(node, player, way, run.movement().front());
        }
        return false;
    }
}
