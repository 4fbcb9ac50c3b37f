package dev.tickwire.check.rules;

import static dev.tickwire.text.Spelling.quote;

import dev.tickwire.check.Code;
import dev.tickwire.check.Fix;
import dev.tickwire.check.analysis.BuiltLevel;
import dev.tickwire.check.analysis.BuiltNode;
import dev.tickwire.check.analysis.Location;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.expr.Expression;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.expr.SyntaxError;
import dev.tickwire.runtime.expr.TextTemplate;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Expressions that do not parse, and text that was meant to be one. */
final class ExpressionChecks {

    private static final List<String> TELLING_STARTS =
            List.of("vars.", "local.", "value.", "self.", "!vars.", "!local.");

    private ExpressionChecks() {}

    static void checkVariables(BuiltLevel level) {
        level.settings.at("variables").members().forEach(ExpressionChecks::within);
    }

    /** The fix for text that looks like an expression; null for any other value. */
    static @Nullable Fix asExpression(Location at) {
        return at.value() instanceof Str text
                        && TELLING_STARTS.stream().anyMatch(text.value()::startsWith)
                        && fault(text.value()) == null
                ? at.replace("Make it an expression", Obj.of(Formula.KEY, text))
                : null;
    }

    /** For a node of Tickwire's, as no others evaluate their settings. */
    static void check(BuiltNode node, Setting setting, Location at) {
        if (setting.type() == ValueType.TEMPLATE && at.value() instanceof Str template) {
            for (TextTemplate.Hole hole : TextTemplate.holes(template.value())) {
                String source = template.value().substring(hole.start(), hole.end());
                parse(at, source, "{" + source + "}", " For a brace itself, write two.");
            }
        } else if (setting.type() == ValueType.ANY && asExpression(at) != null) {
            String cause = "The " + quote(setting.name()) + " of " + node + " is " + Values.describe(at.value());
            at.report(
                    Code.EXPRESSION_AS_TEXT,
                    cause + ", which looks like an expression but is not evaluated.",
                    asExpression(at));
        } else {
            within(at);
        }
    }

    private static void within(Location at) {
        Location source = at.at(Formula.KEY);
        if (source.value() instanceof Str text) {
            parse(source, text.value(), quote(text.value()), "");
        } else if (at.value().asObj().has(Formula.KEY)) {
            Mismatch.ofType(Code.BAD_EXPRESSION, source, "An expression", ValueType.TEXT, null, null);
        } else if (at.value() instanceof Obj || at.value() instanceof Arr) {
            at.members().forEach(ExpressionChecks::within);
            at.items().forEach(ExpressionChecks::within);
        }
    }

    private static void parse(Location at, String source, String shown, String advice) {
        String fault = fault(source);
        if (fault != null) {
            at.report(Code.BAD_EXPRESSION, "The expression " + shown + " has a mistake at " + fault + "." + advice);
        }
    }

    private static @Nullable String fault(String source) {
        try {
            Expression.parse(source);
            return null;
        } catch (SyntaxError error) {
            return error.getMessage();
        }
    }
}
