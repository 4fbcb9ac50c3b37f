package dev.tickwire.runtime.nodes;

import static dev.tickwire.runtime.types.Output.giving;

import dev.tickwire.model.Num;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Output;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;

/** The node that changes a value over time, for anything that has no gradual node of its own. */
final class TweenNodes {
    private TweenNodes() {}

    static void defineAll(Section nodes) {
        nodes.define(
                        "Tween",
                        "Takes a number or a vector from one value to another over a time. Update fires with the value at once and in each tick; at the end it is exactly to, and done fires. A new call starts afresh.")
                .does(Trait.EASES)
                .in(TweenNodes::start)
                .control("cancel", TimeNodes.CANCEL)
                .parameter(Setting.of("from", ValueType.ANY, "A number or a vector.")
                        .withFallback(Value.of(0)))
                .parameter(
                        Setting.of("to", ValueType.ANY, "One of the same kind.").withFallback(Value.of(1)))
                .parameter(Gradual.SECONDS)
                .setting(Gradual.EASE)
                .setting(Gradual.REPEAT)
                .requires("from", "a number or a vector", settings -> canBlend(settings, "from"))
                .requires("to", "a number or a vector", settings -> canBlend(settings, "to"))
                .output(giving("update", ValueType.ANY))
                .output(Output.passing("done").firedLater())
                .on(Hook.TIMER, TweenNodes::update);
    }

    private static boolean canBlend(Obj settings, String name) {
        return !settings.has(name) || settings.get(name) instanceof Num || Operands.isVector(settings.get(name));
    }

    private static void start(LiveNode node, Value value) {
        Value from = node.get("from", value);
        Value to = node.get("to", value);
        if (!(from instanceof Num && to instanceof Num) && !(Operands.isVector(from) && Operands.isVector(to))) {
            throw new ScriptError("from and to must be two numbers or two vectors, but are " + Values.display(from)
                    + " and " + Values.display(to));
        }
        Obj pass = Gradual.begin(node, value, node.number("seconds", value))
                .with("from", from)
                .with("to", to)
                .with("repeat", node.text("repeat", value));
        TimeNodes.CANCEL.run(node, value);
        Gradual.goOn(node, pass);
        node.fire("update", from);
    }

    /** The timer is set before anything fires, so that what follows can cancel or restart it. */
    private static void update(LiveNode node, Value pass) {
        boolean over = Gradual.isOver(node, pass);
        String repeat = pass.get("repeat").asText("");
        if (!over) {
            Gradual.goOn(node, pass);
        } else if (!repeat.equals("once")) {
            // Passes keep their rhythm, unless they are so short that the next would be over already.
            double end = Gradual.end(pass);
            boolean behind = node.owner().hasReached(end + Gradual.number(pass, "seconds"));
            Obj next = pass.asObj().with("began", behind ? node.owner().time() : end);
            Gradual.goOn(
                    node,
                    repeat.equals("loop")
                            ? next
                            : next.with("from", pass.get("to")).with("to", pass.get("from")));
        }
        node.fire("update", Gradual.between(node, pass));
        if (over) {
            node.fire("done", pass.get("value"));
        }
    }
}
