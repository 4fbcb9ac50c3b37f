package dev.tickwire.runtime.expr;

import dev.tickwire.model.Loops;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.expr.Expression.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function of the expression language.
 *
 * @param usage such as {@code vec(x, y, z?)}; a last parameter that ends in {@code ?} may be left out
 */
public record Builtin(String usage, String help, Body body) {

    /** Computes a function's result from as many arguments as it takes. */
    @FunctionalInterface
    public interface Body {
        Value apply(List<Value> arguments, Context context);
    }

    public String name() {
        return usage.substring(0, usage.indexOf('('));
    }

    private List<String> parameters() {
        List<Token> names = new ArrayList<>(Lexer.tokens(usage));
        names.removeIf(token -> token.kind() != Token.Kind.NAME);
        names.remove(0);
        return Loops.map(names, Token::text);
    }

    boolean takes(int count) {
        int most = parameters().size();
        return count == most || (count == most - 1 && usage.endsWith("?)"));
    }

    /** Whether it looks for its second argument in its first. */
    boolean searches() {
        return usage.startsWith("contains(") || usage.startsWith("indexOf(") || usage.startsWith("countOf(");
    }

    /** What a literal text in that argument's place names, going by the parameter's name. */
    @Nullable
    Kind mentionAt(int index) {
        return switch (index < parameters().size() ? parameters().get(index) : "") {
            case "entity", "from", "to" -> Kind.ENTITY;
            case "tag", "classOrTag" -> Kind.CLASS_OR_TAG;
            default -> null;
        };
    }
}
