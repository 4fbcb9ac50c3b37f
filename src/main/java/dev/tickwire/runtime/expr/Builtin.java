package dev.tickwire.runtime.expr;

import dev.tickwire.model.Value;
import dev.tickwire.runtime.expr.Expression.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function of the expression language.
 *
 * @param parameters their names; a last one that ends in {@code ?} may be left out
 */
public record Builtin(String name, List<String> parameters, String help, Body body) {

    /** Computes a function's result from as many arguments as it takes. */
    @FunctionalInterface
    public interface Body {
        Value apply(List<Value> arguments, Context context);
    }

    public String usage() {
        return name + "(" + String.join(", ", parameters) + ")";
    }

    boolean takes(int count) {
        int most = parameters.size();
        return count == most || (count == most - 1 && parameters.get(count).endsWith("?"));
    }

    /** What a literal text in that argument's place names, going by the parameter's name. */
    @Nullable
    Kind mentionAt(int index) {
        return switch (index < parameters.size() ? parameters.get(index) : "") {
            case "entity", "from", "to" -> Kind.ENTITY;
            case "tag", "classOrTag" -> Kind.CLASS_OR_TAG;
            default -> null;
        };
    }
}
