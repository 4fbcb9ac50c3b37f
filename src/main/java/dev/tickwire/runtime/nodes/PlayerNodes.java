package dev.tickwire.runtime.nodes;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Bool;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Screen;
import dev.tickwire.runtime.Topic;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.KeyNames;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Naming.Use;
import dev.tickwire.runtime.types.Output;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;
import java.util.ArrayList;
import java.util.List;

/** Nodes that hear from the player, and speak to them. */
final class PlayerNodes {

    private static final Setting TEXT = Setting.orIncoming(
            "text", ValueType.TEMPLATE, "Text with expressions in braces, such as Score: {vars.score}.");
    private static final Value USUAL_CHOICES = Arr.of(new Str("Yes"), new Str("No"));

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
                .action((node, value) -> node.run()
                        .screen()
                        .show(
                                node,
                                node.text("slot", value),
                                Values.display(node.get("text", value)),
                                node.text("anchor", value),
                                node.number("seconds", value)))
                .parameter(TEXT)
                .setting(Setting.text(
                        "slot", "message", "A name for this text, by which another can replace or clear it."))
                .setting(Setting.choice(
                        "anchor",
                        "Where on the screen it is. Texts with one anchor stand under each other.",
                        Screen.ANCHORS.toArray(new String[0])))
                .setting(Setting.amount("seconds", 0, "How long it shows. With 0, until it is replaced or cleared."));

        nodes.define(
                        "Ask",
                        "Puts a question to the player, who answers by a click or by the digit keys from 1. The first choice fires 0, the second 1, and so on. Cancel takes the question away.")
                .does(Trait.ASKS, "choices")
                .in(PlayerNodes::ask)
                .control("cancel", (node, value) -> node.run().screen().withdraw(node))
                .parameter(TEXT)
                .setting(Setting.of(
                                "choices",
                                ValueType.LIST,
                                "The texts of the answers; each gets an output. An expression for the whole list gets nine.")
                        .withFallback(USUAL_CHOICES))
                .requires("choices", "a list of at least one text", settings -> countOfChoices(settings) > 0)
                .varying((settings, type) -> {
                    for (int i = 0; i < countOfChoices(settings); i++) {
                        type.output(Output.passing(Integer.toString(i)).firedLater());
                    }
                })
                .on(
                        Hook.ANSWERED,
                        (node, answer) -> node.fire(Values.display(answer.get("choice")), answer.get("value")));
    }

    private static int countOfChoices(Obj settings) {
        Value written = settings.has("choices") ? settings.get("choices") : USUAL_CHOICES;
        return written instanceof Arr ? written.items().size() : Screen.ANSWER_KEYS.size();
    }

    private static void ask(LiveNode node, Value value) {
        List<String> choices = new ArrayList<>();
        Operands.list(node.get("choices", value), "choices")
                .items()
                .forEach(choice -> choices.add(Values.display(choice)));
        int most = node.plan().signature().outputs().size();
        if (choices.isEmpty() || choices.size() > most) {
            throw new ScriptError(
                    choices.isEmpty()
                            ? "there are no choices"
                            : "there are " + choices.size() + " choices, and only " + most + " outputs");
        }
        Value text = node.get("text", value);
        node.run()
                .screen()
                .ask(node, new Screen.Question(text.isNull() ? "" : Values.display(text), List.copyOf(choices)), value);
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
