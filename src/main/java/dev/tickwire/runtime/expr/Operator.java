package dev.tickwire.runtime.expr;

import dev.tickwire.model.Num;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.model.Vec;
import org.jspecify.annotations.Nullable;

/** The binary operators, for expressions and for the nodes that do the same. */
public enum Operator {
    OR("||", 1),
    AND("&&", 2),
    EQUAL("==", 3),
    UNEQUAL("!=", 3),
    LESS("<", 4),
    AT_MOST("<=", 4),
    MORE(">", 4),
    AT_LEAST(">=", 4),
    PLUS("+", 5),
    MINUS("-", 5),
    TIMES("*", 6),
    DIVIDE("/", 6),
    REMAINDER("%", 6);

    private final String symbol;
    private final int precedence;

    Operator(String symbol, int precedence) {
        this.symbol = symbol;
        this.precedence = precedence;
    }

    public static @Nullable Operator withSymbol(String symbol) {
        for (Operator operator : values()) {
            if (operator.symbol.equals(symbol)) {
                return operator;
            }
        }
        return null;
    }

    int precedence() {
        return precedence;
    }

    /** {@code &&} and {@code ||} leave the right side alone when the left decides. */
    Formula joining(Formula left, Formula right) {
        return context -> {
            Value a = left.evaluate(context);
            boolean decided = (this == AND || this == OR) && Values.isTruthy(a) == (this == OR);
            return decided ? a : apply(a, right.evaluate(context));
        };
    }

    /** {@code PLUS.apply}, with the commonest case first and small enough to inline. */
    public static Value plus(Value a, Value b) {
        return a instanceof Num x && b instanceof Num y ? Operands.finite(x.value() + y.value()) : PLUS.apply(a, b);
    }

    public Value apply(Value a, Value b) {
        return switch (this) {
            case OR -> Values.isTruthy(a) ? a : b;
            case AND -> Values.isTruthy(a) ? b : a;
            case EQUAL -> Value.of(Values.same(a, b));
            case UNEQUAL -> Value.of(!Values.same(a, b));
            case LESS -> Value.of(order(a, b) < 0);
            case AT_MOST -> Value.of(order(a, b) <= 0);
            case MORE -> Value.of(order(a, b) > 0);
            case AT_LEAST -> Value.of(order(a, b) >= 0);
            case PLUS, MINUS, TIMES, DIVIDE, REMAINDER -> arithmetic(a, b);
        };
    }

    private double order(Value a, Value b) {
        if (a instanceof Num x && b instanceof Num y) {
            return x.value() - y.value();
        }
        if (a instanceof Str x && b instanceof Str y) {
            return x.value().compareTo(y.value());
        }
        throw mismatch(a, b);
    }

    private Value arithmetic(Value a, Value b) {
        if (a instanceof Num x && b instanceof Num y) {
            return Value.of(onNumbers(x.value(), y.value()));
        }
        if (this == PLUS && (a instanceof Str || b instanceof Str)) {
            return Operands.boundedText(Values.shown(a).plus(Values.shown(b)));
        }
        boolean sum = (this == PLUS || this == MINUS) && Operands.isVector(a) && Operands.isVector(b);
        boolean scaling = (this == TIMES || this == DIVIDE) && Operands.isVector(a) && b instanceof Num;
        if (sum || scaling) {
            Vec x = Vec.of(a);
            double factor = b.asNumber(0);
            Vec y = sum ? Vec.of(b) : new Vec(factor, factor, factor);
            Vec result = new Vec(onNumbers(x.x(), y.x()), onNumbers(x.y(), y.y()), onNumbers(x.z(), y.z()));
            return result.toJson(a.asObj().has("z") || b.asObj().has("z"));
        }
        if (this == TIMES && a instanceof Num && Operands.isVector(b)) {
            return arithmetic(b, a);
        }
        throw mismatch(a, b);
    }

    private double onNumbers(double a, double b) {
        if (b == 0 && (this == DIVIDE || this == REMAINDER)) {
            throw new ScriptError("division by zero");
        }
        double result = switch (this) {
            case PLUS -> a + b;
            case MINUS -> a - b;
            case TIMES -> a * b;
            case DIVIDE -> a / b;
            default -> remainder(a, b);
        };
        return Operands.finite(result).value();
    }

    /** It takes the divisor's sign, so that an index wraps round in both directions. */
    private static double remainder(double a, double b) {
        double rest = a % b;
        double wrapped = (rest < 0) == (b < 0) ? rest : rest + b;
        return rest == 0 || wrapped == b ? 0 : wrapped;
    }

    private ScriptError mismatch(Value a, Value b) {
        return new ScriptError("cannot use " + symbol + " on " + Values.describe(a) + " and " + Values.describe(b));
    }
}
