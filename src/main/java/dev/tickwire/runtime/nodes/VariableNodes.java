package dev.tickwire.runtime.nodes;

import static dev.tickwire.runtime.types.Output.passing;

import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Scope;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Naming.Use;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;

/** Nodes that read, write and watch variables and locals. */
final class VariableNodes {

    private static final Setting OF =
            Setting.of("entity", ValueType.ENTITY, "Whose variable.").whileUnset("the nearest");
    private static final Setting WRITTEN = Setting.nameOf("name", Subject.VARIABLE, Use.WRITES, "The variable.");

    private VariableNodes() {}

    static void defineAll(Section nodes) {
        nodes.define("GetVariable", "Fires a variable's value.")
                .computing(ValueType.ANY, (node, value) -> {
                    String name = node.text("name", value);
                    return scope(node, name, value).values().get(name);
                })
                .setting(Setting.nameOf("name", Subject.VARIABLE, Use.READS, "The variable."))
                .parameter(OF);
        nodes.define("SetVariable", "Gives a declared variable a new value.")
                .does(Trait.ASSIGNS, "value")
                .action((node, value) -> {
                    String name = node.text("name", value);
                    scope(node, name, value).set(name, node.get("value", value));
                })
                .setting(WRITTEN)
                .parameter(Setting.orIncoming("value", ValueType.ANY, "The new value."))
                .parameter(OF);
        nodes.define("Increment", "Adds to a variable, and fires its new value.")
                .computing(ValueType.NUMBER, (node, value) -> {
                    String name = node.text("name", value);
                    Scope scope = scope(node, name, value);
                    Value sum =
                            Operands.finite(Operands.number(scope.values().get(name), name) + node.number("by", value));
                    scope.set(name, sum);
                    return sum;
                })
                .setting(WRITTEN)
                .parameter(Setting.number("by", 1, "What to add; negative to subtract."))
                .parameter(OF);
        nodes.define("OnChanged", "Fires at once with a variable's new value, whenever that differs from the old.")
                .setting(Setting.nameOf("name", Subject.VARIABLE, Use.READS, "The variable."))
                .setting(Setting.flag("atStart", false, "Also fire at the start, with the value that it has then."))
                .laterOutput("out", ValueType.ANY)
                .on(Hook.BUILT, Listening.always(node -> node.scope().changesOf(node.text("name", Null.NULL))))
                .on(Hook.START, (node, value) -> {
                    if (node.flag("atStart", value)) {
                        node.out(node.context(value).variable(node.text("name", value)));
                    }
                })
                .on(Hook.HEARD, (node, change) -> node.out(change.get("data")));
        nodes.define(
                        "Remember",
                        "Sets local.NAME for all that follows from this firing, across delays and loops. Firings that overlap each keep their own.")
                .in((node, value) -> node.outRemembering(node.text("name", value), node.get("value", value), value))
                .setting(Setting.nameOf("name", Subject.LOCAL, Use.WRITES, "The local's name."))
                .parameter(Setting.orIncoming("value", ValueType.ANY, "What to remember."))
                .output(passing("out"));
    }

    private static Scope scope(LiveNode node, String variable, Value value) {
        return node.has("entity")
                ? node.entity("entity", value).scopeOf(variable)
                : node.scope().declaring(variable);
    }
}
