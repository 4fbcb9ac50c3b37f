package dev.tickwire.runtime.nodes;

import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Endings;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Naming.Use;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Nodes that start a firing from the tick or from a contact. */
final class EventNodes {

    private EventNodes() {}

    static void defineAll(Section nodes) {
        nodes.define("OnStart", "Fires once, when loading is complete or the entity has been spawned.")
                .does(Trait.STARTS)
                .laterOutput("out", ValueType.NOTHING)
                .on(Hook.START, LiveNode::out);
        nodes.define("OnTick", "Fires in every tick after the start, with the tick's length in seconds.")
                .laterOutput("out", ValueType.NUMBER)
                .on(Hook.TICK, LiveNode::out);
        contact(
                nodes.define(
                        "OnTrigger",
                        "Fires when something enters or leaves this trigger, or this entity enters or leaves one. It gives the other entity."),
                Hook.TRIGGER,
                List.of("enter", "exit"),
                List.of("trigger", "other"));
        contact(
                nodes.define(
                        "OnCollision",
                        "Fires when this entity starts or stops touching another body. It gives the other entity."),
                Hook.COLLISION,
                List.of("start", "end"),
                List.of("a", "b"));
    }

    private static NodeType.Builder contact(
            NodeType.Builder type, Hook hook, List<String> phases, List<String> parties) {
        type.setting(Setting.of("with", ValueType.TEXT, "The name, class or tag that the other entity must have.")
                        .whileUnset("any entity")
                        .thatNames(Subject.ENTITY_CLASS_OR_TAG, Use.MENTIONS))
                .laterOutput("event", ValueType.OBJECT);
        phases.forEach(phase -> type.laterOutput(phase, ValueType.ENTITY));
        type.explaining((node, contact) ->
                "the other entity was " + Objects.requireNonNullElse(other(node, contact, parties), "unknown"));
        return type.on(hook, (node, contact) -> {
            String other = other(node, contact, parties);
            Value reference = other == null ? Null.NULL : new EntityRef(other);
            BooleanSupplier filter = () -> !node.has("with") || answersTo(node, other, node.text("with", reference));
            if (hears(node, hook, contact, contact.asObj().with("phase", phases.get(1)), filter)) {
                node.fire("event", contact);
                node.fire(contact.get("phase").asText(""), reference);
            }
        });
    }

    /** The filter decides at the beginning, since by the end the other entity may be gone. */
    private static boolean hears(LiveNode node, Hook hook, Value contact, Value end, BooleanSupplier filter) {
        Endings endings = node.run().endings();
        if (contact.equals(end)) {
            return endings.settle(node, end) || (!endings.isUnderWay(end) && filter.getAsBoolean());
        }
        boolean passes = filter.getAsBoolean();
        if (passes) {
            endings.await(node, end, hook, end, true);
        }
        return passes;
    }

    private static @Nullable String other(LiveNode node, Value contact, List<String> parties) {
        boolean ownerIsFirst =
                node.owner().name().equals(contact.get(parties.get(0)).asText());
        return contact.get(parties.get(ownerIsFirst ? 1 : 0)).asText();
    }

    private static boolean answersTo(LiveNode node, @Nullable String name, String label) {
        LiveEntity entity = name == null ? null : node.run().entities().find(name);
        return entity != null && entity.answersTo(label);
    }
}
