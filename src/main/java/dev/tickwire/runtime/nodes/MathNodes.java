package dev.tickwire.runtime.nodes;

import static dev.tickwire.runtime.types.NodeType.define;
import static dev.tickwire.runtime.types.Output.giving;
import static dev.tickwire.runtime.types.Output.passing;

import dev.tickwire.model.Bool;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.expr.Builtins;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.expr.Operator;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.Category;
import dev.tickwire.runtime.types.NodeType;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;
import java.util.List;
import java.util.Objects;

/** Nodes that calculate and compare numbers, truths and vectors. */
final class MathNodes {

    private static final Setting A =
            Setting.of("a", ValueType.ANY, "The left side.").orIncoming();

    static final List<NodeType> ALL = List.of(
            define("Add", Category.VALUES, "Fires in + b: numbers and vectors add up, and text is joined.")
                    .in((node, value) -> node.out(Operator.plus(value, node.get("b", value))))
                    .parameter(operand(0))
                    .output(giving("out", ValueType.ANY))
                    .build(),
            arithmetic("Subtract", "Fires in − b, of numbers or vectors.", Operator.MINUS, 0),
            arithmetic("Multiply", "Fires in × b. One of them may be a vector.", Operator.TIMES, 1),
            arithmetic("Divide", "Fires in ÷ b. The first may be a vector.", Operator.DIVIDE, 1),
            arithmetic("Remainder", "Fires what is left of in after dividing by b.", Operator.REMAINDER, 2),
            define("Compare", Category.VALUES, "Compares a with b, and sends the incoming value one of two ways.")
                    .testing((node, value) -> Objects.requireNonNull(Operator.withSymbol(node.text("operator", value)))
                                    .apply(node.get("a", value), node.get("b", value))
                            == Bool.TRUE)
                    .setting(Setting.choice("operator", "The comparison.", "==", "!=", "<", "<=", ">", ">="))
                    .parameter(A)
                    .parameter(operand(0))
                    .build(),
            define("Logic", Category.VALUES, "Fires true or false, from the truth of a and b.")
                    .computing(ValueType.BOOLEAN, MathNodes::logic)
                    .setting(Setting.choice("operator", "How they combine; not ignores b.", "and", "or", "xor", "not"))
                    .parameter(A)
                    .parameter(Setting.of("b", ValueType.ANY, "The right side.").withFallback(Bool.FALSE))
                    .build(),
            define("Random", Category.VALUES, "Fires a random number. The same seed always gives the same ones.")
                    .computing(ValueType.NUMBER, MathNodes::random)
                    .parameter(Setting.number("min", 0, "The lowest."))
                    .parameter(Setting.number("max", 1, "The highest; only a whole number can reach it."))
                    .setting(Setting.flag("whole", false, "Give whole numbers only."))
                    .build(),
            define("MakeVector", Category.VALUES, "Fires a vector. It has a z in a 3D level, or if z is set.")
                    .computing(
                            ValueType.VECTOR,
                            (node, value) -> new Vec(
                                            node.number("x", value), node.number("y", value), node.number("z", value))
                                    .toJson(node.has("z")
                                            || node.run().program().threeD()))
                    .parameter(Setting.number("x", 0, "Its x."))
                    .parameter(Setting.number("y", 0, "Its y."))
                    .parameter(Setting.number("z", 0, "Its z."))
                    .build(),
            define(
                            "BreakVector",
                            Category.VALUES,
                            "Fires the x, y and z of a vector or of an entity's position, then passes it on.")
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
                    .output(passing("out"))
                    .build(),
            define(
                            "Normalize",
                            Category.VALUES,
                            "Fires the incoming vector scaled to length 1. A zero vector stays zero.")
                    .computing(ValueType.VECTOR, (node, value) -> Builtins.normalize(value))
                    .build(),
            define("Length", Category.VALUES, "Fires the length of the incoming vector, list or text.")
                    .computing(ValueType.NUMBER, (node, value) -> Value.of(Builtins.length(value)))
                    .build());

    private MathNodes() {}

    private static Setting operand(double fallback) {
        return Setting.of("b", ValueType.ANY, "The right side.").withFallback(Value.of(fallback));
    }

    private static NodeType arithmetic(String name, String help, Operator operator, double fallback) {
        return define(name, Category.VALUES, help)
                .computing(ValueType.ANY, (node, value) -> operator.apply(value, node.get("b", value)))
                .parameter(operand(fallback))
                .build();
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
