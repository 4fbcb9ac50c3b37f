package dev.tickwire.check;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.expr.Expression;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.expr.SyntaxError;
import dev.tickwire.runtime.expr.TextTemplate;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.text.Spelling;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Expressions that do not parse, and text that was meant to be one. */
final class ExpressionChecks {
    private static final List<String> TELLING_STARTS =
            List.of("vars.", "local.", "value.", "self.", "!vars.", "!local.");

    private ExpressionChecks() {}

    static void ofNode(Node node, List<Problem> found) {
        if (node.type.origin() == Origin.TICKWIRE) {
            node.json().settings().keys().forEach(name -> setting(node, name, found));
        }
    }

    static void ofLevel(Roster roster, List<Problem> found) {
        roster.settings.at("variables").members().forEach(variable -> within(variable, found));
    }

    static boolean isExpressionAsText(Value value) {
        return value instanceof Str text
                && TELLING_STARTS.stream().anyMatch(text.value()::startsWith)
                && fault(text.value()) == null;
    }

    static Fix asExpression(Site text) {
        return text.replace("Make it an expression", Obj.of(Formula.KEY, text.value()));
    }

    private static void setting(Node node, String name, List<Problem> found) {
        Setting setting = node.signature.setting(name);
        if (setting == null) {
            return;
        }
        Site site = node.setting(name);
        if (setting.type() == ValueType.TEMPLATE && site.value() instanceof Str template) {
            for (TextTemplate.Hole hole : TextTemplate.holes(template.value())) {
                String source = template.value().substring(hole.start(), hole.end());
                parse(site, source, "{" + source + "}", " For a brace itself, write two.", found);
            }
        } else if (setting.type() == ValueType.ANY && isExpressionAsText(site.value())) {
            found.add(site.problem(
                    Code.EXPRESSION_AS_TEXT,
                    "The " + Spelling.quote(name) + " of " + node + " is " + Values.describe(site.value())
                            + ", which looks like an expression but is not evaluated.",
                    asExpression(site)));
        } else {
            within(site, found);
        }
    }

    private static void within(Site site, List<Problem> found) {
        if (site.value().asObj().has(Formula.KEY)) {
            Site source = site.at(Formula.KEY);
            if (source.value() instanceof Str text) {
                parse(source, text.value(), Spelling.quote(text.value()), "", found);
            } else {
                found.add(Mismatch.ofType(Code.BAD_EXPRESSION, source, "An expression", ValueType.TEXT));
            }
        } else if (site.value() instanceof Obj || site.value() instanceof Arr) {
            site.members().forEach(member -> within(member, found));
            site.items().forEach(item -> within(item, found));
        }
    }

    private static void parse(Site site, String source, String shown, String advice, List<Problem> found) {
        String fault = fault(source);
        if (fault != null) {
            found.add(site.problem(
                    Code.BAD_EXPRESSION, "The expression " + shown + " has a mistake at " + fault + "." + advice));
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
