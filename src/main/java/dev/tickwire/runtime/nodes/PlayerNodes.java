package dev.tickwire.runtime.nodes;

import dev.tickwire.model.Bool;
import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Topic;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.KeyNames;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Naming.Use;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;

/** Nodes that hear from the player, and speak to them. */
final class PlayerNodes {

    private PlayerNodes() {}

    static void defineAll(Section nodes) {
        nodes.define("OnKey", "Fires with the key's name when it goes down, and when it comes up.")
                .setting(Setting.nameOf(
                        "key", Subject.KEY, Use.HEARS, "A letter, a digit, or a name such as Space or ArrowUp."))
                .laterOutput("pressed", ValueType.TEXT)
                .laterOutput("released", ValueType.TEXT)
                .on(
                        Hook.BUILT,
                        Listening.always(
                                node -> Topic.of(Topic.Channel.KEY, KeyNames.canonical(node.text("key", Null.NULL)))))
                .on(Hook.HEARD, PlayerNodes::hearKey);
        nodes.define(
                        "ShowText",
                        "Shows text on the screen, in place of what its slot showed before. Empty text clears the slot.")
                .does(Trait.SHOWS_TEXT, "slot")
                .action((node, value) -> {
                    String slot = node.text("slot", value);
                    String text = Values.display(node.get("text", value));
                    node.run().world().showText(slot, text);
                    node.report(new Trace.TextShown(node, slot, text));
                })
                .parameter(Setting.orIncoming(
                        "text", ValueType.TEMPLATE, "Text with expressions in braces, such as Score: {vars.score}."))
                .setting(Setting.text("slot", "message", "The name of the place on the screen."));
    }

    private static void hearKey(LiveNode node, Value key) {
        Value release = key.asObj().with("data", Bool.FALSE);
        if (key.equals(release)) {
            node.run().endings().settle(node, release);
            node.fire("released", key.get("name"));
        } else {
            node.run().endings().await(node, release, Hook.HEARD, release, true);
            node.fire("pressed", key.get("name"));
        }
    }
}
