package dev.tickwire.runtime.nodes;

import static dev.tickwire.runtime.types.Output.passing;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Pose;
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

    static final Setting FROM =
            Setting.of("from", ValueType.VECTOR, "An entity or point.").whileUnset("the owner");

    private MotionNodes() {}

    static void defineAll(Section nodes) {
        property(nodes.define("GetPosition", "Fires an entity's position."), ValueType.VECTOR, "position");
        nodes.define("SetPosition", "Puts an entity somewhere at once.")
                .does(Trait.MOVES, "target")
                .action((node, value) -> {
                    LiveEntity entity = node.entity("target", value);
                    node.run().movement().place(entity, destination(node, entity, value));
                })
                .parameter(EntityNodes.TARGET)
                .parameter(Setting.orIncoming("position", ValueType.VECTOR, "A point, or an entity to go to."))
                .setting(Setting.flag("relative", false, "Count the point from where the entity is."));
        property(
                nodes.define("GetVelocity", "Fires an entity's velocity, in units a second."),
                ValueType.VECTOR,
                "velocity");
        nodes.define("SetVelocity", "Sets an entity moving in a straight line.")
                .does(Trait.MOVES, "target")
                .action((node, value) -> {
                    Value velocity = vector(node, "velocity", value);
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
                .does(Trait.EASES)
                .action(MotionNodes::startMove)
                .control("cancel", TimeNodes.CANCEL)
                .parameter(EntityNodes.TARGET)
                .parameter(Setting.orIncoming("position", ValueType.VECTOR, "A point, or an entity to go to."))
                .parameter(Gradual.SECONDS)
                .setting(Setting.flag("relative", false, "Count the point from where the entity is."))
                .setting(Gradual.EASE)
                .setting(Setting.of("speed", ValueType.NUMBER, "In units a second, in place of seconds.")
                        .whileUnset("seconds decides"))
                .requires("speed", "more than 0", MotionNodes::hasUsableSpeed)
                .output(passing("arrived").firedLater())
                .on(Hook.TIMER, MotionNodes::continueMove);
        nodes.define("Distance", "Fires the distance between two entities or points.")
                .computing(ValueType.NUMBER, (node, value) -> {
                    return Value.of(Builtins.distance(origin(node, value), node.get("to", value), node.context(value)));
                })
                .parameter(FROM)
                .parameter(Setting.orIncoming("to", ValueType.VECTOR, "An entity or point."));
    }

    /** What the setting {@link #FROM} gives. */
    static Value origin(LiveNode node, Value value) {
        return node.has("from") ? node.get("from", value) : node.owner().reference();
    }

    static boolean hasUsableSpeed(Obj settings) {
        return settings.get("speed").asNumber(1) > 0;
    }

    static double speed(LiveNode node, Value value) {
        double speed = node.number("speed", value);
        if (speed <= 0) {
            throw ScriptError.expected("speed", "more than 0", Value.of(speed));
        }
        return speed;
    }

    /** A vector that is no place, so that no entity can stand for it. */
    static Value vector(LiveNode node, String setting, Value value) {
        Value vector = node.get(setting, value);
        if (!Operands.isVector(vector)) {
            throw ScriptError.expected(setting, "a vector", vector);
        }
        return vector;
    }

    static NodeType.Builder property(NodeType.Builder type, ValueType result, String property) {
        return type.computing(
                        result,
                        (node, value) -> node.context(value).property(node.entityName("target", value), property))
                .does(Trait.GIVES_PROPERTY, property)
                .parameter(EntityNodes.TARGET);
    }

    private static Vec destination(LiveNode node, LiveEntity entity, Value value) {
        Value point = node.place("position", value);
        Vec now = node.run().world().position(entity);
        return node.flag("relative", value) ? now.plus(Vec.of(point)) : now.overriddenBy(point);
    }

    private static void startMove(LiveNode node, Value value) {
        LiveEntity entity = node.entity("target", value);
        Vec from = node.run().world().position(entity);
        Vec to = Operands.finite(destination(node, entity, value), "the position");
        double seconds =
                node.has("speed") ? to.minus(from).length() / speed(node, value) : node.number("seconds", value);
        Obj move = Gradual.begin(node, value, seconds);
        if (node.flag("relative", value)) {
            move = Gradual.carried(node, move, entity);
        }
        Pose frame = Gradual.frame(node, move);
        move = move.with("from", frame.local(from).toJson(true))
                .with("to", frame.local(to).toJson(true));
        Gradual.goOn(node, Gradual.of(move, entity, node.run().movement().takeOver(entity)));
    }

    private static void continueMove(LiveNode node, Value move) {
        LiveEntity entity = Gradual.moved(node, move);
        if (entity != null) {
            node.run().movement().carry(entity, Gradual.frame(node, move).point(Vec.of(Gradual.between(node, move))));
            arriveOrGoOn(node, move);
        }
    }

    static void arriveOrGoOn(LiveNode node, Value change) {
        if (Gradual.isOver(node, change)) {
            node.fire("arrived", change.get("value"));
        } else {
            Gradual.goOn(node, change);
        }
    }
}
