package dev.tickwire.runtime.nodes;

import static dev.tickwire.runtime.types.Output.passing;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.expr.Builtins;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;

/** Nodes about where entities are and how they move. A 2D vector leaves a 3D entity's z as it is. */
final class MotionNodes {

    private MotionNodes() {}

    static void defineAll(Section nodes) {
        property(nodes.define("GetPosition", "Fires an entity's position."), "position");
        nodes.define("SetPosition", "Puts an entity somewhere at once.")
                .does(Trait.MOVES, "target")
                .action((node, value) -> {
                    LiveEntity entity = node.entity("target", value);
                    node.run().movement().place(entity, destination(node, entity, value));
                })
                .parameter(EntityNodes.TARGET)
                .parameter(Setting.orIncoming("position", ValueType.VECTOR, "A point, or an entity to go to."))
                .setting(Setting.flag("relative", false, "Count the point from where the entity is."));
        property(nodes.define("GetVelocity", "Fires an entity's velocity, in units a second."), "velocity");
        nodes.define("SetVelocity", "Sets an entity moving in a straight line.")
                .does(Trait.MOVES, "target")
                .action((node, value) -> {
                    Value velocity = node.get("velocity", value);
                    if (!Operands.isVector(velocity)) {
                        throw ScriptError.expected("velocity", "a vector", velocity);
                    }
                    LiveEntity entity = node.entity("target", value);
                    Vec before = node.run().world().givenVelocity(entity);
                    node.run().movement().setVelocity(entity, before.overriddenBy(velocity));
                })
                .parameter(EntityNodes.TARGET)
                .parameter(Setting.orIncoming("velocity", ValueType.VECTOR, "In units a second."));
        nodes.define(
                        "MoveTo",
                        "Moves an entity in a straight line over a time, then fires arrived. It replaces the entity's velocity and any move under way, and any later order to move it replaces this one.")
                .does(Trait.MOVES, "target")
                .action(MotionNodes::startMove)
                .control("cancel", TimeNodes.CANCEL)
                .parameter(EntityNodes.TARGET)
                .parameter(Setting.orIncoming("position", ValueType.VECTOR, "A point, or an entity to go to."))
                .parameter(Setting.amount("seconds", 1, "How long it takes."))
                .setting(Setting.flag("relative", false, "Count the point from where the entity is."))
                .output(passing("arrived").firedLater())
                .on(Hook.TIMER, MotionNodes::continueMove);
        nodes.define("Distance", "Fires the distance between two entities or points.")
                .computing(ValueType.NUMBER, (node, value) -> {
                    Value from = node.has("from")
                            ? node.get("from", value)
                            : node.owner().reference();
                    return Value.of(Builtins.distance(from, node.get("to", value), node.context(value)));
                })
                .parameter(Setting.of("from", ValueType.VECTOR, "An entity or point.")
                        .whileUnset("the owner"))
                .parameter(Setting.orIncoming("to", ValueType.VECTOR, "An entity or point."));
    }

    private static NodeType.Builder property(NodeType.Builder type, String property) {
        return type.computing(
                        ValueType.VECTOR,
                        (node, value) -> node.context(value).property(node.entityName("target", value), property))
                .parameter(EntityNodes.TARGET);
    }

    private static Vec destination(LiveNode node, LiveEntity entity, Value value) {
        Value point = node.place("position", value);
        Vec now = node.run().world().position(entity);
        return node.flag("relative", value) ? now.plus(Vec.of(point)) : now.overriddenBy(point);
    }

    /** A move is a timer that is set again each tick, with the move as its value. */
    private static void startMove(LiveNode node, Value value) {
        LiveEntity entity = node.entity("target", value);
        Obj move = Obj.EMPTY
                .with("entity", entity.name())
                .with("from", node.run().world().position(entity).toJson(true))
                .with(
                        "to",
                        Operands.finite(destination(node, entity, value), "the position")
                                .toJson(true))
                .with("began", node.owner().time())
                .with("seconds", node.number("seconds", value))
                .with("value", value)
                .with("order", node.run().movement().takeOver(entity));
        node.run().timers().start(node, 0, move);
    }

    private static void continueMove(LiveNode node, Value move) {
        LevelRun run = node.run();
        LiveEntity entity = run.entities().find(move.get("entity").asText(""));
        if (entity == null
                || !entity.isInWorld()
                || !run.movement().isLatest(entity, move.get("order").asNumber(0))) {
            return;
        }
        double began = move.get("began").asNumber(0);
        double seconds = move.get("seconds").asNumber(0);
        if (node.owner().hasReached(began + seconds)) {
            run.movement().carry(entity, Vec.of(move.get("to")));
            node.fire("arrived", move.get("value"));
        } else {
            double share = (node.owner().time() - began) / seconds;
            run.movement().carry(entity, Vec.of(Builtins.lerp(move.get("from"), move.get("to"), share)));
            run.timers().start(node, 0, move);
        }
    }
}
