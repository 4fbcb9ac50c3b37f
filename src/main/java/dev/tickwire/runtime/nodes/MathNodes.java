package dev.tickwire.runtime.nodes;

import static dev.tickwire.runtime.types.Output.giving;
import static dev.tickwire.runtime.types.Output.passing;

import dev.tickwire.model.Bool;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.expr.Builtins;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.expr.Operator;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;
import java.util.Objects;

/** Nodes that calculate and compare numbers, truths and vectors. */
final class MathNodes {

    private static final Setting A = Setting.orIncoming("a", ValueType.ANY, "The left side.");

    private MathNodes() {}

    static void defineAll(Section nodes) {
        nodes.define("Add", "Fires in + b: numbers and vectors add up, and text is joined.")
                .in((node, value) -> node.out(Operator.plus(value, node.get("b", value))))
                .parameter(operand(0))
                .output(giving("out", ValueType.ANY));
        arithmetic(nodes.define("Subtract", "Fires in − b, of numbers or vectors."), Operator.MINUS, 0);
        arithmetic(nodes.define("Multiply", "Fires in × b. One of them may be a vector."), Operator.TIMES, 1);
        arithmetic(nodes.define("Divide", "Fires in ÷ b. The first may be a vector."), Operator.DIVIDE, 1);
        arithmetic(nodes.define("Remainder", "Fires what is left of in after dividing by b."), Operator.REMAINDER, 2);
        nodes.define("Compare", "Compares a with b, and sends the incoming value one of two ways.")
                .does(Trait.COMPARES)
                .testing((node, value) -> Objects.requireNonNull(Operator.withSymbol(node.text("operator", value)))
                                .apply(node.get("a", value), node.get("b", value))
                        == Bool.TRUE)
                .setting(Setting.choice("operator", "The comparison.", "==", "!=", "<", "<=", ">", ">="))
                .parameter(A)
                .parameter(operand(0));
        nodes.define("Logic", "Fires true or false, from the truth of a and b.")
                .computing(ValueType.BOOLEAN, MathNodes::logic)
                .setting(Setting.choice("operator", "How they combine; not ignores b.", "and", "or", "xor", "not"))
                .parameter(A)
                .parameter(Setting.of("b", ValueType.ANY, "The right side.").withFallback(Bool.FALSE));
        nodes.define("Random", "Fires a random number. The same seed always gives the same ones.")
                .computing(ValueType.NUMBER, MathNodes::random)
                .parameter(Setting.number("min", 0, "The lowest."))
                .parameter(Setting.number("max", 1, "The highest; only a whole number can reach it."))
                .setting(Setting.flag("whole", false, "Give whole numbers only."));
        nodes.define("MakeVector", "Fires a vector. It has a z in a 3D level, or if z is set.")
                .computing(
                        ValueType.VECTOR,
                        (node, value) -> new Vec(
                                        node.number("x", value), node.number("y", value), node.number("z", value))
                                .toJson(node.has("z") || node.run().program().threeD()))
                .parameter(Setting.number("x", 0, "Its x."))
                .parameter(Setting.number("y", 0, "Its y."))
                .parameter(Setting.number("z", 0, "Its z."));
        nodes.define("BreakVector", "Fires the x, y and z of a vector or of an entity's position, then passes it on.")
                .does(Trait.FIRES_ALL)
                .trigger("in", ValueType.VECTOR, (node, value) -> {
                    Vec vector = Vec.of(Operands.place(value, "the incoming value", node.context(value)));
                    node.fire("x", Value.of(vector.x()));
                    node.fire("y", Value.of(vector.y()));
                    node.fire("z", Value.of(vector.z()));
                    node.out(value);
                })
                .output(giving("x", ValueType.NUMBER))
                .output(giving("y", ValueType.NUMBER))
                .output(giving("z", ValueType.NUMBER))
                .output(passing("out"));
        nodes.define("Normalize", "Fires the incoming vector scaled to length 1. A zero vector stays zero.")
                .computing(ValueType.VECTOR, (node, value) -> Builtins.normalize(value));
        nodes.define("Length", "Fires the length of the incoming vector, list or text.")
                .computing(ValueType.NUMBER, (node, value) -> Value.of(Builtins.length(value)));
    }

    private static Setting operand(double fallback) {
        return Setting.of("b", ValueType.ANY, "The right side.").withFallback(Value.of(fallback));
    }

    private static NodeType.Builder arithmetic(NodeType.Builder type, Operator operator, double fallback) {
        return type.computing(ValueType.ANY, (node, value) -> operator.apply(value, node.get("b", value)))
                .parameter(operand(fallback));
    }

    private static Value logic(LiveNode node, Value value) {
        boolean a = Values.isTruthy(node.get("a", value));
        boolean b = Values.isTruthy(node.get("b", value));
        return Value.of(
                switch (node.text("operator", value)) {
                    case "and" -> a && b;
                    case "or" -> a || b;
                    case "xor" -> a != b;
                    default -> !a;
                });
    }

    private static Value random(LiveNode node, Value value) {
        boolean whole = node.flag("whole", value);
        double min = whole ? Math.ceil(node.number("min", value)) : node.number("min", value);
        double max = whole ? Math.floor(node.number("max", value)) : node.number("max", value);
        if (max < min) {
            throw new ScriptError("there is no " + (whole ? "whole " : "") + "number from min to max");
        }
        double draw = node.run().random().next();
        return Operands.finite(whole ? min + Math.floor(draw * (max - min + 1)) : min + draw * (max - min));
    }
}
