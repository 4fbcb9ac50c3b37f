package dev.tickwire.runtime.nodes;

import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;

/** Nodes that push dynamic bodies, through their centres. */
final class ForceNodes {
    private ForceNodes() {}

    static void defineAll(Section nodes) {
        nodes.define(
                        "AddImpulse",
                        "Kicks a dynamic body: its velocity changes at once by the impulse divided by its mass. The game needs engine 0.0.81.")
                .does(Trait.PUSHES, "target")
                .action((node, value) -> node.run().world().addImpulse(body(node, value), push(node, "impulse", value)))
                .parameter(EntityNodes.TARGET)
                .parameter(Setting.orIncoming("impulse", ValueType.VECTOR, "In kilograms times units a second."));

        nodes.define(
                        "AddForce",
                        "Pushes a dynamic body during the next step of physics. Fire it in every tick for a steady push. The game needs engine 0.0.81.")
                .does(Trait.PUSHES, "target")
                .action((node, value) -> node.run().world().addForce(body(node, value), push(node, "force", value)))
                .parameter(EntityNodes.TARGET)
                .parameter(Setting.orIncoming("force", ValueType.VECTOR, "In kilograms times units a second squared."));
    }

    private static LiveEntity body(LiveNode node, Value value) {
        LiveEntity entity = node.entity("target", value);
        String objection = entity.bodyKind().objectionToPushing();
        // Of one that the game's code made, only the engine can tell.
        if (objection != null && entity.source() != LiveEntity.Source.GAME) {
            throw new ScriptError(entity.name() + " cannot be pushed: " + objection);
        }
        AttachmentNodes.requireFree(node, entity);
        return entity;
    }

    private static Vec push(LiveNode node, String setting, Value value) {
        return Vec.of(MotionNodes.vector(node, setting, value));
    }
}
