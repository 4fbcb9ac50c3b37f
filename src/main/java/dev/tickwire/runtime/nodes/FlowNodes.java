package dev.tickwire.runtime.nodes;

import static dev.tickwire.runtime.types.Output.giving;
import static dev.tickwire.runtime.types.Output.passing;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Bool;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.Handler;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;

/** Nodes that decide where a firing goes, and how often. */
final class FlowNodes {

    private static final Handler FORGET = (node, value) -> node.setState(Null.NULL);

    private FlowNodes() {}

    static void defineAll(Section nodes) {
        nodes.define(
                        "Relay",
                        "Passes the value on. A graph's input stands for one pin, so it takes a Relay to reach several.")
                .in(LiveNode::out)
                .output(passing("out"));
        nodes.define("Branch", "Goes one of two ways. Null, false, 0 and empty text count as false.")
                .testing((node, value) -> Values.isTruthy(node.get("condition", value)))
                .parameter(Setting.orIncoming("condition", ValueType.ANY, "What is tested."));
        NumberedPins.counted(
                        nodes.define(
                                        "Sequence",
                                        "Fires its outputs one after the other, each with all that follows from it.")
                                .does(Trait.FIRES_ALL),
                        "How many outputs.")
                .varying((settings, type) -> {
                    List<String> pins = NumberedPins.names(settings);
                    pins.forEach(pin -> type.output(passing(pin)));
                    type.in((node, value) -> pins.forEach(pin -> node.fire(pin, value)));
                });
        nodes.define("Switch", "Fires the output of the first case that equals the selector, or else default.")
                .does(Trait.COMPARES)
                .in(FlowNodes::choose)
                .parameter(Setting.orIncoming("selector", ValueType.ANY, "What is compared."))
                .setting(Setting.of("cases", ValueType.LIST, "The values to tell apart; each gets an output.")
                        .withFallback(Arr.EMPTY)
                        .asFixed())
                .varying((settings, type) -> {
                    Set<String> pins = new LinkedHashSet<>();
                    Values.decode(settings.get("cases")).items().forEach(each -> pins.add(Values.display(each)));
                    pins.add("default");
                    pins.forEach(pin -> type.output(passing(pin)));
                });
        nodes.define("Gate", "Lets firings through while it is open.")
                .does(Trait.LOCKS)
                .explaining((node, value) -> isOpen(node, value) ? "it was open" : "it was closed")
                .in((node, value) -> node.fire(isOpen(node, value) ? "out" : "blocked", value))
                .control("on", (node, value) -> node.setState(Bool.TRUE))
                .control("off", (node, value) -> node.setState(Bool.FALSE))
                .control("toggle", (node, value) -> node.setState(Value.of(!isOpen(node, value))))
                .setting(Setting.flag("open", true, "Whether it starts open."))
                .output(passing("out"))
                .output(passing("blocked"));
        nodes.define("DoOnce", "Lets the first firing through, and no other until it is reset.")
                .does(Trait.LIMITS)
                .explaining((node, value) -> passedOf(Value.of(1), node))
                .in((node, value) -> passAtMost(1, node, value))
                .control("reset", FORGET)
                .output(passing("out"))
                .output(passing("spent"));
        nodes.define("DoN", "Lets the first n firings through, and no more until it is reset.")
                .does(Trait.LIMITS, "n")
                .explaining((node, value) -> passedOf(node.get("n", value), node))
                .in((node, value) -> passAtMost(node.number("n", value), node, value))
                .control("reset", FORGET)
                .parameter(Setting.amount("n", 3, "How many get through."))
                .output(passing("out"))
                .output(passing("spent"));
        nodes.define("FlipFlop", "Fires a and b in turn, a first.")
                .in((node, value) -> node.fire(countCall(node) % 2 == 1 ? "a" : "b", value))
                .explaining((node, value) ->
                        "it was call " + Values.display(Value.of(node.state().asNumber(0) + 1)))
                .control("reset", FORGET)
                .output(passing("a"))
                .output(passing("b"));
        nodes.define("Counter", "Counts its calls, and fires 1, 2, 3 and so on.")
                .computing(ValueType.NUMBER, (node, value) -> Value.of(countCall(node)))
                .control("reset", FORGET);
        nodes.define("For", "Fires body with each whole step from first to last, then done.")
                .does(Trait.LOOPS)
                .in((node, value) -> {
                    double first = node.number("first", value);
                    loop(
                            node,
                            node.number("last", value) - first + 1,
                            turn -> node.fire("body", Value.of(first + turn)),
                            value);
                })
                .control("break", FlowNodes::breakLoop)
                .parameter(Setting.number("first", 1, "The first number."))
                .keyParameter(Setting.number("last", 3, "The last number, which is included."))
                .output(giving("body", ValueType.NUMBER))
                .output(passing("done"));
        nodes.define("ForEach", "For each item of a list, fires index and then item; afterwards done.")
                .does(Trait.LOOPS)
                .in((node, value) -> {
                    List<Value> items =
                            Operands.list(node.get("list", value), "list").items();
                    IntConsumer body = turn -> {
                        node.fire("index", Value.of(turn));
                        node.fire("item", items.get(turn));
                    };
                    loop(node, items.size(), body, value);
                })
                .control("break", FlowNodes::breakLoop)
                .parameter(Setting.orIncoming("list", ValueType.LIST, "The items."))
                .output(giving("index", ValueType.NUMBER))
                .output(giving("item", ValueType.ANY))
                .output(passing("done"));
        NumberedPins.counted(
                        nodes.define(
                                "WaitAll",
                                "Fires once every input has fired, with the list of their last values, and starts over."),
                        "How many inputs.")
                .output(giving("out", ValueType.LIST))
                .explaining(FlowNodes::awaited)
                .varying((settings, type) -> {
                    List<String> pins = NumberedPins.names(settings);
                    pins.forEach(
                            pin -> type.trigger(pin, ValueType.ANY, (node, value) -> arrive(node, pins, pin, value)));
                    type.control("reset", FORGET);
                });
    }

    private static void choose(LiveNode node, Value value) {
        Value selector = node.get("selector", value);
        for (Value each : Operands.list(node.get("cases", value), "cases").items()) {
            if (Values.same(each, selector)) {
                node.fire(Values.display(each), value);
                return;
            }
        }
        node.fire("default", value);
    }

    private static boolean isOpen(LiveNode gate, Value value) {
        return gate.state().isNull() ? gate.flag("open", value) : gate.state() == Bool.TRUE;
    }

    private static double countCall(LiveNode node) {
        double calls = node.state().asNumber(0) + 1;
        node.setState(Value.of(calls));
        return calls;
    }

    private static void passAtMost(double most, LiveNode node, Value value) {
        boolean passes = node.state().asNumber(0) + 1 <= most;
        if (passes) {
            countCall(node);
        }
        node.fire(passes ? "out" : "spent", value);
    }

    private static String passedOf(Value most, LiveNode node) {
        return "it had let " + Values.display(Value.of(node.state().asNumber(0))) + " of " + Values.display(most)
                + " through";
    }

    private static String awaited(LiveNode node, Value value) {
        List<String> pins =
                new ArrayList<>(NumberedPins.names(node.plan().source().settings()));
        pins.removeIf(node.state().asObj()::has);
        return "it was waiting for " + String.join(", ", pins);
    }

    /** The state says whether the innermost running loop of this node goes on; it is null while none runs. */
    private static void loop(LiveNode node, double turns, IntConsumer body, Value value) {
        Value outer = node.state();
        node.setState(Bool.TRUE);
        for (int turn = 0; turn + 1 <= turns && node.state() == Bool.TRUE && node.mayLoop(); turn++) {
            body.accept(turn);
        }
        node.setState(outer);
        node.fire("done", value);
    }

    private static void breakLoop(LiveNode node, Value value) {
        if (!node.state().isNull()) {
            node.setState(Bool.FALSE);
        }
    }

    private static void arrive(LiveNode node, List<String> pins, String pin, Value value) {
        Obj arrived = node.state().asObj().with(pin, value);
        boolean all = arrived.size() == pins.size();
        node.setState(all ? Null.NULL : arrived);
        if (all) {
            node.out(Operands.bounded(Arr.of(pins, arrived::get)));
        }
    }
}
