package dev.tickwire.runtime.nodes;

import dev.tickwire.model.Value;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Loading;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.Topic;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;
import org.jspecify.annotations.Nullable;

/** Nodes of the loading lifecycle. */
final class LoadingNodes {

    private LoadingNodes() {}

    static void defineAll(Section nodes) {
        local(
                nodes.define(
                        "OnResource",
                        "Fires first of all. What GiveResource gets from it becomes the behaviour's resource."),
                Hook.RESOURCE,
                ValueType.NOTHING);
        nodes.define(
                        "GiveResource",
                        "Gives a result to OnResource. One result is the behaviour's resource; several are its fields, by their names.")
                .does(Trait.LOADS, "url")
                .action(LoadingNodes::give)
                .setting(Setting.of("resourceName", ValueType.TEXT, "Needed where a behaviour gives several results."))
                .parameter(Setting.orIncoming("value", ValueType.ANY, "The result."))
                .parameter(Setting.of(
                        "url", ValueType.TEXT, "If set, the result is what this loads, and OnLoad waits for it."));
        local(
                nodes.define(
                        "OnLoad",
                        "Fires with the behaviour's resource, once all results have settled. The place to track resources."),
                Hook.LOAD,
                ValueType.ANY);
        nodes.define(
                        "TrackResource",
                        "Loads a resource, and holds back the start of the level until it has loaded or failed.")
                .does(Trait.LOADS, "url")
                .action((node, value) -> node.run()
                        .loading()
                        .track(node, Operands.text(node.get("url", value), "url"), node.number("weight", value)))
                .parameter(Setting.orIncoming("url", ValueType.TEXT, "What to load."))
                .parameter(Setting.amount("weight", 1, "Its share of the progress."))
                .laterOutput("loaded", ValueType.ANY)
                .laterOutput("failed", ValueType.TEXT)
                .on(Hook.SETTLED, (node, news) -> {
                    boolean failed = news.asObj().has("error");
                    node.fire(failed ? "failed" : "loaded", news.get(failed ? "error" : "value"));
                });
        perResource(
                nodes.define(
                        "OnLoadProgress",
                        "Fires for each tracked resource that loads: event with {url, progress}, then out with the progress from 0 to 1."),
                Loading.PROGRESS,
                "progress",
                ValueType.NUMBER);
        perResource(
                nodes.define(
                        "OnLoadError",
                        "Fires for each tracked resource that fails: event with {url, progress, error}, then out with the url. Loading goes on."),
                Loading.ERROR,
                "url",
                ValueType.TEXT);
        nodes.define(
                        "FailLoad",
                        "From OnLoadProgress or OnLoadError, fails the whole load: OnLoadFailed fires, and everything is disposed.")
                .action((node, value) -> node.run().loading().fail(node.get("reason", value)))
                .parameter(Setting.orIncoming("reason", ValueType.ANY, "What OnLoadFailed gives."));
        ending(
                nodes.define("OnLoadFailed", "Fires with the reason if the load is failed."),
                Loading.FAILED,
                ValueType.ANY);
        ending(
                nodes.define(
                        "OnLoadComplete",
                        "Fires when all that was tracked has settled and nobody failed the load, just before OnStart."),
                Loading.COMPLETE,
                ValueType.NOTHING);
        local(
                nodes.define(
                        "OnDispose",
                        "Fires once before the behaviour goes: its entity has left the world, and its links still work."),
                Hook.DISPOSE,
                ValueType.NOTHING);
    }

    private static NodeType.Builder local(NodeType.Builder type, Hook hook, ValueType given) {
        return type.laterOutput("out", given).on(hook, LiveNode::out);
    }

    private static NodeType.Builder perResource(NodeType.Builder type, String event, String field, ValueType given) {
        return global(type, event)
                .laterOutput("event", ValueType.OBJECT)
                .laterOutput("out", given)
                .on(Hook.HEARD, (node, record) -> {
                    node.fire("event", record.get("data"));
                    node.out(record.get("data").get(field));
                });
    }

    private static NodeType.Builder ending(NodeType.Builder type, String event, ValueType given) {
        return global(type, event)
                .laterOutput("out", given)
                .on(Hook.HEARD, (node, record) -> node.out(record.get("data")));
    }

    private static NodeType.Builder global(NodeType.Builder type, String event) {
        return type.on(Hook.BUILT, Listening.always(node -> Topic.of(Topic.Channel.GLOBAL, event)));
    }

    private static void give(LiveNode node, Value value) {
        String name = optionalText(node, "resourceName", value);
        node.run().loading().giveResult(node, name, node.get("value", value), optionalText(node, "url", value));
    }

    private static @Nullable String optionalText(LiveNode node, String setting, Value value) {
        return node.has(setting) ? node.text(setting, value) : null;
    }
}
