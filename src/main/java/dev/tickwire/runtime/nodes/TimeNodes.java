package dev.tickwire.runtime.nodes;

import static dev.tickwire.runtime.types.Output.passing;

import dev.tickwire.model.Bool;
import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.Handler;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;

/** Nodes that wait, or pace firings, by the run's own clock. */
final class TimeNodes {

    static final Handler CANCEL = (node, value) -> node.run().timers().cancel(node);

    private TimeNodes() {}

    static void defineAll(Section nodes) {
        nodes.define(
                        "Delay",
                        "Passes the value on after a time. Each call has a timer of its own; cancel ends them all.")
                .does(Trait.DELAYS, "seconds")
                .in(TimeNodes::await)
                .control("cancel", CANCEL)
                .parameter(Setting.amount("seconds", 1, "How long to wait. With 0, until the next tick."))
                .output(passing("out").firedLater())
                .on(Hook.TIMER, LiveNode::out);
        nodes.define("Debounce", "Passes the last value on once no other has come for a time.")
                .does(Trait.PACES, "seconds")
                .in((node, value) -> {
                    CANCEL.run(node, value);
                    await(node, value);
                })
                .control("cancel", CANCEL)
                .parameter(Setting.amount("seconds", 0.5, "How long it must be quiet."))
                .output(passing("out").firedLater())
                .on(Hook.TIMER, LiveNode::out);
        nodes.define("Throttle", "Lets a firing through, then blocks others for a time: a cooldown.")
                .does(Trait.PACES, "seconds")
                .in((node, value) -> {
                    boolean ready = node.owner().hasReached(node.state().asNumber(0));
                    if (ready) {
                        node.setState(Value.of(node.owner().time() + node.number("seconds", value)));
                    }
                    node.fire(ready ? "out" : "blocked", value);
                })
                .explaining(TimeNodes::cooldown)
                .control("reset", (node, value) -> node.setState(Null.NULL))
                .parameter(Setting.amount("seconds", 1, "How long it blocks."))
                .output(passing("out"))
                .output(passing("blocked"));
        nodes.define(
                        "Interval",
                        "Fires 1, 2, 3 and so on once for each period that has passed, so several times in a long tick. On starts it afresh.")
                .does(Trait.PACES, "seconds")
                .does(Trait.STARTS_ACTIVE, "active")
                .control("on", TimeNodes::startInterval)
                .control("off", (node, value) -> {
                    node.setState(Bool.FALSE);
                    CANCEL.run(node, value);
                })
                .parameter(Setting.amount(
                        "seconds", 1, "The time between firings, read when it starts. With 0, once a tick."))
                .setting(Setting.flag("active", true, "Run from the start, without waiting for on."))
                .laterOutput("out", ValueType.NUMBER)
                .on(Hook.START, (node, value) -> {
                    if (node.state().isNull() && node.flag("active", value)) {
                        startInterval(node, value);
                    }
                })
                .on(Hook.TIMER, (node, value) -> {
                    if (node.mayLoop()) {
                        node.setState(Value.of(node.state().asNumber(0) + 1));
                        node.out(node.state());
                    }
                });
    }

    private static void await(LiveNode node, Value value) {
        node.run().timers().start(node, node.number("seconds", value), value);
    }

    private static String cooldown(LiveNode node, Value value) {
        double until = node.state().asNumber(0);
        Value left = Value.of(Math.rint((until - node.run().time()) * 1000) / 1000);
        return node.run().hasReached(until)
                ? "it was ready"
                : "it was blocking for another " + Values.display(left) + " s";
    }

    private static void startInterval(LiveNode node, Value value) {
        double seconds = node.number("seconds", value);
        CANCEL.run(node, value);
        node.setState(Value.of(0));
        node.run().timers().repeat(node, seconds, Null.NULL);
    }
}
