package dev.tickwire.runtime.nodes;

import static dev.tickwire.runtime.types.NodeType.define;

import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.Category;
import dev.tickwire.runtime.types.NodeType;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;
import java.util.List;

/** Nodes for seeing and checking what a run does. */
final class DebugNodes {

    static final List<NodeType> ALL = List.of(
            define("Log", Category.DEBUG, "Writes the incoming value to the log.")
                    .does(Trait.LOGS, "label")
                    .action((node, value) -> {
                        Value label = node.get("label", value);
                        node.report(new Trace.Logged(node, label.isNull() ? null : Values.display(label), value));
                    })
                    .setting(Setting.of("label", ValueType.TEXT, "Written before the value."))
                    .build(),
            define(
                            "Assert",
                            Category.DEBUG,
                            "Passes the value on if the condition holds; otherwise it is a script error, which fails a test.")
                    .action((node, value) -> {
                        if (!Values.isTruthy(node.get("condition", value))) {
                            throw new ScriptError(node.text("message", value));
                        }
                    })
                    .parameter(Setting.of("condition", ValueType.ANY, "What must be true.")
                            .orIncoming())
                    .setting(Setting.template("message", "The error's text, with expressions in braces.")
                            .withFallback(new Str("assertion failed")))
                    .build());

    private DebugNodes() {}
}
