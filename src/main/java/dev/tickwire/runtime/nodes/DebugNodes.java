package dev.tickwire.runtime.nodes;

import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;

/** Nodes for seeing and checking what a run does. */
final class DebugNodes {

    private DebugNodes() {}

    static void defineAll(Section nodes) {
        nodes.define("Log", "Writes the incoming value to the log.")
                .does(Trait.LOGS, "label")
                .action((node, value) -> {
                    Value label = node.get("label", value);
                    node.report(new Trace.Logged(node, label.isNull() ? null : Values.display(label), value));
                })
                .setting(Setting.of("label", ValueType.TEXT, "Written before the value."));
        nodes.define(
                        "Assert",
                        "Passes the value on if the condition holds; otherwise it is a script error, which fails a test.")
                .action((node, value) -> {
                    if (!Values.isTruthy(node.get("condition", value))) {
                        throw new ScriptError(node.text("message", value));
                    }
                })
                .parameter(Setting.orIncoming("condition", ValueType.ANY, "What must be true."))
                .setting(Setting.template("message", "The error's text, with expressions in braces.")
                        .withFallback(new Str("assertion failed")));
    }
}
