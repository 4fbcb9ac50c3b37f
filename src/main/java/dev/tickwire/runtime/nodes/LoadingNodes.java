package dev.tickwire.runtime.nodes;

import static dev.tickwire.runtime.types.NodeType.define;
import static dev.tickwire.runtime.types.Output.giving;

import dev.tickwire.model.Value;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Loading;
import dev.tickwire.runtime.Topic;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.types.Category;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.NodeType;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Nodes of the loading lifecycle. */
final class LoadingNodes {

    static final List<NodeType> ALL = List.of(
            local(
                    "OnResource",
                    "Fires first of all. What GiveResource gets from it becomes the behaviour's resource.",
                    Hook.RESOURCE,
                    ValueType.NOTHING),
            define(
                            "GiveResource",
                            Category.LOADING,
                            "Gives a result to OnResource. One result is the behaviour's resource; several are its fields, by their names.")
                    .does(Trait.LOADS, "url")
                    .action((node, value) -> node.run()
                            .loading()
                            .giveResult(
                                    node,
                                    optionalText(node, "resourceName", value),
                                    node.get("value", value),
                                    optionalText(node, "url", value)))
                    .setting(Setting.of(
                            "resourceName", ValueType.TEXT, "Needed where a behaviour gives several results."))
                    .parameter(Setting.of("value", ValueType.ANY, "The result.").orIncoming())
                    .parameter(Setting.of(
                            "url", ValueType.TEXT, "If set, the result is what this loads, and OnLoad waits for it."))
                    .build(),
            local(
                    "OnLoad",
                    "Fires with the behaviour's resource, once all results have settled. The place to track resources.",
                    Hook.LOAD,
                    ValueType.ANY),
            define(
                            "TrackResource",
                            Category.LOADING,
                            "Loads a resource, and holds back the start of the level until it has loaded or failed.")
                    .does(Trait.LOADS, "url")
                    .action((node, value) -> node.run()
                            .loading()
                            .track(node, Operands.text(node.get("url", value), "url"), node.number("weight", value)))
                    .parameter(
                            Setting.of("url", ValueType.TEXT, "What to load.").orIncoming())
                    .parameter(Setting.amount("weight", 1, "Its share of the progress."))
                    .output(giving("loaded", ValueType.ANY).firedLater())
                    .output(giving("failed", ValueType.TEXT).firedLater())
                    .on(Hook.SETTLED, (node, news) -> {
                        boolean failed = news.asObj().has("error");
                        node.fire(failed ? "failed" : "loaded", news.get(failed ? "error" : "value"));
                    })
                    .build(),
            perResource(
                    "OnLoadProgress",
                    "Fires for each tracked resource that loads: event with {url, progress}, then out with the progress from 0 to 1.",
                    Loading.PROGRESS,
                    "progress",
                    ValueType.NUMBER),
            perResource(
                    "OnLoadError",
                    "Fires for each tracked resource that fails: event with {url, progress, error}, then out with the url. Loading goes on.",
                    Loading.ERROR,
                    "url",
                    ValueType.TEXT),
            define(
                            "FailLoad",
                            Category.LOADING,
                            "From OnLoadProgress or OnLoadError, fails the whole load: OnLoadFailed fires, and everything is disposed.")
                    .action((node, value) -> node.run().loading().fail(node.get("reason", value)))
                    .parameter(Setting.of("reason", ValueType.ANY, "What OnLoadFailed gives.")
                            .orIncoming())
                    .build(),
            ending("OnLoadFailed", "Fires with the reason if the load is failed.", Loading.FAILED, ValueType.ANY),
            ending(
                    "OnLoadComplete",
                    "Fires when all that was tracked has settled and nobody failed the load, just before OnStart.",
                    Loading.COMPLETE,
                    ValueType.NOTHING),
            local(
                    "OnDispose",
                    "Fires once before the behaviour goes: its entity has left the world, and its links still work.",
                    Hook.DISPOSE,
                    ValueType.NOTHING));

    private LoadingNodes() {}

    private static NodeType local(String name, String help, Hook hook, ValueType given) {
        return define(name, Category.LOADING, help)
                .output(giving("out", given).firedLater())
                .on(hook, LiveNode::out)
                .build();
    }

    private static NodeType perResource(String name, String help, String event, String field, ValueType given) {
        return global(name, help, event)
                .output(giving("event", ValueType.OBJECT).firedLater())
                .output(giving("out", given).firedLater())
                .on(Hook.HEARD, (node, record) -> {
                    node.fire("event", record.get("data"));
                    node.out(record.get("data").get(field));
                })
                .build();
    }

    private static NodeType ending(String name, String help, String event, ValueType given) {
        return global(name, help, event)
                .output(giving("out", given).firedLater())
                .on(Hook.HEARD, (node, record) -> node.out(record.get("data")))
                .build();
    }

    private static NodeType.Builder global(String name, String help, String event) {
        return define(name, Category.LOADING, help)
                .on(Hook.BUILT, Listening.always(node -> Topic.of(Topic.Channel.GLOBAL, event)));
    }

    private static @Nullable String optionalText(LiveNode node, String setting, Value value) {
        return node.has(setting) ? node.text(setting, value) : null;
    }
}
