package dev.tickwire.runtime.nodes;

import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.Attachments;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;

/** Nodes that have one entity follow another. */
final class AttachmentNodes {
    private AttachmentNodes() {}

    static void defineAll(Section nodes) {
        nodes.define(
                        "Attach",
                        "Makes an entity the child of another, with which it then moves and turns. A dynamic body or a Player is held fast meanwhile.")
                .action(AttachmentNodes::attach)
                .parameter(EntityNodes.TARGET)
                .keyParameter(Setting.orIncoming("to", ValueType.ENTITY, "The entity that it follows."))
                .setting(Setting.of(
                                "offset",
                                ValueType.VECTOR,
                                "Where to put it, counted from that entity as if that were not turned.")
                        .whileUnset("where it is"));

        nodes.define("Detach", "Frees an entity from its parent, and leaves it where it is.")
                .action((node, value) -> node.run()
                        .hierarchy()
                        .detach(node.entity("target", value).name()))
                .parameter(EntityNodes.TARGET);
    }

    private static void attach(LiveNode node, Value value) {
        LiveEntity child = node.entity("target", value);
        LiveEntity parent = node.run().entities().require(Operands.entityName(node.get("to", value), "to"));
        Vec offset = node.has("offset") ? Vec.of(MotionNodes.vector(node, "offset", value)) : null;
        Attachments attachments = node.run().attachments();
        attachments.attach(child, parent);
        node.run().movement().takeOver(child);
        if (offset != null) {
            node.run().movement().place(child, attachments.poseOf(parent).point(offset));
        }
    }

    /** For what only physics can do to an entity. */
    static void requireFree(LiveNode node, LiveEntity entity) {
        if (node.run().attachments().isHeld(entity)) {
            throw new ScriptError(entity.name() + " is held fast by the parent that it follows; detach it first");
        }
    }
}
