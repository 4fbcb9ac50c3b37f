package dev.tickwire.runtime.expr;

import dev.tickwire.model.Arr;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Trigonometry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The functions of the expression language. */
public final class Builtins {

    private static final List<Builtin> OF_SINGLE_VALUES = List.of(
            new Builtin(
                    "entity(entity)",
                    "The entity that a name or collision record stands for.",
                    (args, context) -> new EntityRef(Operands.entityName(args.get(0), "a function's argument"))),
            new Builtin("exists(entity)", "Whether the entity is in the world.", Builtins::exists),
            new Builtin("hasTag(entity, tag)", "Whether the entity has the tag.", Builtins::hasTag),
            new Builtin(
                    "count(classOrTag)",
                    "How many of the level's entities have that class or tag and are in the world, or are spawned and about to join it.",
                    (args, context) -> Value.of(context.count(Operands.text(args.get(0), "a class or tag")))),
            new Builtin(
                    "distance(from, to)",
                    "The distance between two entities or points.",
                    (args, context) -> Value.of(distance(args.get(0), args.get(1), context))),
            new Builtin("vec(x, y, z?)", "A vector.", Builtins::makeVector),
            new Builtin(
                    "normalize(vector)",
                    "The vector scaled to length 1; a zero vector stays zero.",
                    (args, context) -> normalize(args.get(0))),
            new Builtin(
                    "length(x)",
                    "The length of a text, a list or a vector.",
                    (args, context) -> Value.of(length(args.get(0)))),
            new Builtin(
                    "dot(a, b)",
                    "The dot product of two vectors: positive if they point the same way, negative if opposite ways.",
                    (args, context) -> Operands.finite(vector(args, 0).dot(vector(args, 1)))),
            new Builtin(
                    "text(x)",
                    "Any value as a player would read it.",
                    (args, context) -> Operands.boundedText(Values.shown(args.get(0)))),
            new Builtin(
                    "min(a, b)",
                    "The smaller number.",
                    (args, context) -> Value.of(Math.min(number(args, 0), number(args, 1)))),
            new Builtin(
                    "max(a, b)",
                    "The larger number.",
                    (args, context) -> Value.of(Math.max(number(args, 0), number(args, 1)))),
            new Builtin(
                    "clamp(x, low, high)",
                    "The number, kept between low and high.",
                    (args, context) -> Value.of(Math.max(number(args, 1), Math.min(number(args, 2), number(args, 0))))),
            new Builtin(
                    "lerp(a, b, t)",
                    "The number or vector that is t of the way from a to b.",
                    (args, context) -> lerp(args.get(0), args.get(1), number(args, 2))),
            numeric("abs", "The number without its sign.", Math::abs),
            numeric("floor", "Rounds down.", Math::floor),
            numeric("ceil", "Rounds up.", Math::ceil),
            numeric("round", "Rounds to the nearest whole number, halves up.", x -> Math.floor(x + 0.5)),
            numeric("sqrt", "The square root.", Math::sqrt),
            numeric("sin", "The sine of an angle in radians.", Trigonometry::sin),
            numeric("cos", "The cosine of an angle in radians.", Trigonometry::cos),
            new Builtin(
                    "atan2(y, x)",
                    "The angle in radians from the x axis to the point, from -π to π.",
                    (args, context) -> Value.of(Trigonometry.atan2(number(args, 0), number(args, 1)))));

    public static final List<Builtin> ALL = all();

    private Builtins() {}

    private static List<Builtin> all() {
        List<Builtin> all = new ArrayList<>(OF_SINGLE_VALUES);
        all.addAll(ListFunctions.ALL);
        return List.copyOf(all);
    }

    static @Nullable Builtin named(String name) {
        for (Builtin function : ALL) {
            if (function.name().equals(name)) {
                return function;
            }
        }
        return null;
    }

    public static double distance(Value from, Value to, Context context) {
        Vec start = Vec.of(Operands.place(from, "the start", context));
        return Operands.finite(Vec.of(Operands.place(to, "the end", context))
                        .minus(start)
                        .length())
                .value();
    }

    public static Value normalize(Value vector) {
        if (!Operands.isVector(vector)) {
            throw ScriptError.expected("what is normalized", "a vector", vector);
        }
        double length = length(vector);
        return length == 0 ? vector : Operator.DIVIDE.apply(vector, Value.of(length));
    }

    public static double length(Value value) {
        if (Operands.isVector(value)) {
            return Operands.finite(Vec.of(value).length()).value();
        }
        if (value instanceof Str text) {
            return text.length();
        }
        if (value instanceof Arr list) {
            return list.items().size();
        }
        throw ScriptError.expected("what is measured", "text, a list or a vector", value);
    }

    public static Value lerp(Value a, Value b, double t) {
        return Operator.PLUS.apply(a, Operator.TIMES.apply(Operator.MINUS.apply(b, a), Value.of(t)));
    }

    private static Value exists(List<Value> args, Context context) {
        String name = Operands.entityNameIn(args.get(0));
        return Value.of(name != null && context.isInWorld(name));
    }

    private static Value hasTag(List<Value> args, Context context) {
        String name = Operands.entityNameIn(args.get(0));
        return Value.of(name != null && context.hasTag(name, Operands.text(args.get(1), "a tag")));
    }

    private static Value makeVector(List<Value> args, Context context) {
        boolean threeD = args.size() == 3;
        return new Vec(number(args, 0), number(args, 1), threeD ? number(args, 2) : 0).toJson(threeD);
    }

    private static Vec vector(List<Value> args, int index) {
        if (!Operands.isVector(args.get(index))) {
            throw ScriptError.expected("a function's argument", "a vector", args.get(index));
        }
        return Vec.of(args.get(index));
    }

    private static Builtin numeric(String name, String help, DoubleUnaryOperator function) {
        return new Builtin(
                name + "(x)", help, (args, context) -> Operands.finite(function.applyAsDouble(number(args, 0))));
    }

    private static double number(List<Value> args, int index) {
        return Operands.number(args.get(index), "a function's argument");
    }
}
