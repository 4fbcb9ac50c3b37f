package dev.tickwire.runtime.nodes;

import dev.tickwire.model.Value;
import dev.tickwire.runtime.Handler;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.Topic;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The parts that all listening nodes share. */
final class Listening {

    static final Setting DATA = Setting.orIncoming("data", ValueType.ANY, "What the event carries.");

    private Listening() {}

    /** The outputs of an event node: {@code event} with the whole record, then {@code out} with its data. */
    static NodeType.Builder hearing(NodeType.Builder type) {
        return type.laterOutput("event", ValueType.OBJECT)
                .laterOutput("out", ValueType.ANY)
                .on(Hook.HEARD, Listening::hear);
    }

    static void hear(LiveNode node, Value event) {
        node.fire("event", event);
        node.out(event.get("data"));
    }

    /** An event node that can be switched on and off, and whose topic is worked out each time it subscribes. */
    static NodeType.Builder switchable(NodeType.Builder type, BiFunction<LiveNode, Value, Topic> topic) {
        Handler subscribe = (node, value) ->
                node.run().subscriptions().add(node, topic.apply(node, value), node.flag("once", value));
        return hearing(type)
                .does(Trait.HEARS_ONCE, "once")
                .does(Trait.STARTS_ACTIVE, "active")
                .control("on", subscribe)
                .control("off", (node, value) -> node.run().subscriptions().end(node))
                .setting(Setting.flag("once", false, "Stop listening with the first event."))
                .setting(Setting.flag("active", true, "Listen from the start, without waiting for on."))
                .on(Hook.BUILT, (node, value) -> {
                    if (node.flag("active", value)) {
                        subscribe.run(node, value);
                    }
                });
    }

    /** The handler that subscribes a node for good when it is built. */
    static Handler always(Function<LiveNode, Topic> topic) {
        return (node, value) -> node.run().subscriptions().add(node, topic.apply(node), false);
    }
}
