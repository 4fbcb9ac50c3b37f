package dev.tickwire.runtime.nodes;

import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Topic;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Naming.Use;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;
import org.jspecify.annotations.Nullable;

/** Nodes that send and hear the queued events of the bus. */
final class BusNodes {

    private static final Setting SENT = Setting.nameOf("name", Subject.BUS_EVENT, Use.SENDS, "The event's name.");

    private BusNodes() {}

    static void defineAll(Section nodes) {
        nodes.define(
                        "Emit",
                        "Queues an event for every behaviour, this one too. It is delivered when the bus is flushed, at the end of the tick.")
                .action((node, value) -> send(node, value, null))
                .parameter(SENT)
                .parameter(Listening.DATA);
        nodes.define("EmitTo", "Queues an event for the behaviours of one entity.")
                .does(Trait.ADDRESSES, "target")
                .action((node, value) -> send(node, value, Operands.entityName(node.get("target", value), "target")))
                .parameter(Setting.orIncoming("target", ValueType.ENTITY, "Who hears it."))
                .parameter(SENT)
                .parameter(Listening.DATA);
        Listening.hearing(
                        nodes.define(
                                "OnEvent",
                                "The behaviour's onEvent: hears bus events before its Listen nodes do, and cannot be switched off."))
                .setting(Setting.of("name", ValueType.TEXT, "Hear only events of this name.")
                        .whileUnset("any name")
                        .thatNames(Subject.BUS_EVENT, Use.HEARS))
                .on(
                        Hook.BUILT,
                        Listening.always(node -> node.get("name", Null.NULL).isNull()
                                ? Topic.ANY_EVENT
                                : Topic.of(Topic.Channel.ON_EVENT, node.text("name", Null.NULL))));
        Listening.switchable(
                        nodes.define("Listen", "Hears bus events of one name, the engine's trigger and collision too.")
                                .does(Trait.HEARS_CONTACTS)
                                .setting(Setting.nameOf("name", Subject.BUS_EVENT, Use.HEARS, "The event's name.")),
                        BusNodes::topic)
                .on(Hook.HEARD, BusNodes::listen);
        nodes.define("Off", "Ends this behaviour's Listen nodes of one name.")
                .action((node, value) ->
                        node.run().subscriptions().endAll(node.behaviour(), topic(node, value)::equals))
                .parameter(Setting.nameOf("name", Subject.BUS_EVENT, Use.MENTIONS, "The event's name."));
    }

    private static void send(LiveNode node, Value value, @Nullable String target) {
        node.run().bus().send(node, node.text("name", value), node.get("data", value), target);
    }

    private static void listen(LiveNode node, Value event) {
        String name = event.get("name").asText("");
        if (name.equals("trigger") || name.equals("collision")) {
            Value end = event.get("data").asObj().with("phase", name.equals("trigger") ? "exit" : "end");
            if (end.equals(event.get("data"))) {
                node.run().endings().settle(node, end);
            } else {
                node.run().endings().await(node, end, Hook.HEARD, event.asObj().with("data", end), false);
            }
        }
        Listening.hear(node, event);
    }

    private static Topic topic(LiveNode node, Value value) {
        return Topic.of(Topic.Channel.BUS, node.text("name", value));
    }
}
