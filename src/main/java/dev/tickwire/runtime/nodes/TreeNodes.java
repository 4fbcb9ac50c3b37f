package dev.tickwire.runtime.nodes;

import static dev.tickwire.runtime.nodes.EntityNodes.TARGET;

import dev.tickwire.model.Value;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Loading;
import dev.tickwire.runtime.Topic;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Naming.Use;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;

/** Nodes for the immediate events: those on the entity tree, and global ones. */
final class TreeNodes {

    private static final Setting SENT = Setting.nameOf("name", Subject.TREE_EVENT, Use.SENDS, "The event's name.");
    private static final Setting MENTIONED =
            Setting.nameOf("name", Subject.TREE_EVENT, Use.MENTIONS, "The event's name.");
    private static final Setting CAPTURE =
            Setting.flag("capture", false, "Use the capture list, which hears an event on its way down.");

    private TreeNodes() {}

    static void defineAll(Section nodes) {
        nodes.define(
                        "Dispatch",
                        "Sends an event at once: down from the root to the target and, if it bubbles, up again.")
                .action((node, value) -> node.run()
                        .tree()
                        .dispatch(
                                target(node, value),
                                node.text("name", value),
                                node.get("data", value),
                                node.flag("bubbles", value)))
                .parameter(TARGET)
                .parameter(SENT)
                .parameter(Listening.DATA)
                .setting(Setting.flag("bubbles", false, "Go up through the target's ancestors afterwards."));
        nodes.define(
                        "EmitLocal",
                        "Sends an event at once to one entity's ordinary listeners, with no capture and no bubbling.")
                .action((node, value) -> node.run()
                        .tree()
                        .emitLocal(target(node, value), node.text("name", value), node.get("data", value)))
                .parameter(TARGET)
                .parameter(SENT)
                .parameter(Listening.DATA);
        Listening.switchable(
                nodes.define("OnDispatch", "Hears tree events and local events on an entity.")
                        .setting(Setting.nameOf("name", Subject.TREE_EVENT, Use.HEARS, "The event's name."))
                        .setting(Setting.of("entity", ValueType.ENTITY, "Where to listen.")
                                .whileUnset("the owner"))
                        .setting(CAPTURE),
                (node, value) -> list(node, "entity", value));
        nodes.define("StopPropagation", "Keeps the innermost running dispatch from visiting any further entity.")
                .action((node, value) -> node.run().tree().stopPropagation(node.flag("immediate", value)))
                .setting(Setting.flag("immediate", false, "Skip the present entity's remaining listeners too."));
        nodes.define("OffDispatch", "Clears one of an entity's lists of listeners, whoever subscribed them.")
                .action((node, value) -> node.run().subscriptions().clear(list(node, "target", value)))
                .parameter(TARGET)
                .parameter(MENTIONED)
                .setting(CAPTURE);
        nodes.define("TargetOff", "Ends all of this behaviour's OnDispatch nodes that listen on an entity.")
                .action((node, value) -> {
                    String entity = node.entityName("target", value);
                    node.run()
                            .subscriptions()
                            .endAll(
                                    node.behaviour(),
                                    topic -> topic.isTree() && topic.place().equals(entity));
                })
                .parameter(TARGET);
        nodes.define("HasEventListener", "Tests whether an entity has a listener of that name, in either list.")
                .testing((node, value) ->
                        node.run().tree().hasListener(node.entityName("target", value), node.text("name", value)))
                .parameter(TARGET)
                .parameter(MENTIONED);
        nodes.define(
                        "EmitGlobal",
                        "Sends an event at once to every OnGlobal of that name, in the order in which they subscribed.")
                .action((node, value) -> {
                    Topic topic = global(node, value);
                    if (Loading.EVENTS.contains(topic.name())) {
                        throw new ScriptError("only loading may send \"" + topic.name() + "\"");
                    }
                    node.run().subscriptions().announce(topic, Operands.bounded(node.get("data", value)));
                })
                .parameter(Setting.nameOf("name", Subject.GLOBAL_EVENT, Use.SENDS, "The event's name."))
                .parameter(Listening.DATA);
        Listening.switchable(
                nodes.define("OnGlobal", "Hears global events of one name.")
                        .setting(Setting.nameOf("name", Subject.GLOBAL_EVENT, Use.HEARS, "The event's name.")),
                TreeNodes::global);
        nodes.define("OffGlobal", "Ends this behaviour's OnGlobal nodes of one name.")
                .action((node, value) ->
                        node.run().subscriptions().endAll(node.behaviour(), global(node, value)::equals))
                .parameter(Setting.nameOf("name", Subject.GLOBAL_EVENT, Use.MENTIONS, "The event's name."));
    }

    private static String target(LiveNode node, Value value) {
        return node.entity("target", value).name();
    }

    private static Topic list(LiveNode node, String entitySetting, Value value) {
        return Topic.tree(node.entityName(entitySetting, value), node.text("name", value), node.flag("capture", value));
    }

    private static Topic global(LiveNode node, Value value) {
        return Topic.of(Topic.Channel.GLOBAL, node.text("name", value));
    }
}
