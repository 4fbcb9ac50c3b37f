package dev.tickwire.check;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.text.Spelling;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Settings that are missing, that the node does not have, or whose literal value it cannot use. */
final class SettingChecks {
    private SettingChecks() {}

    static void run(Node node, List<Problem> found) {
        if (node.type.origin() == Origin.ASSUMED) {
            return;
        }
        Set<String> misspelled = new HashSet<>();
        for (String name : node.json().settings().keys()) {
            Setting setting = node.signature.setting(name);
            if (setting == null) {
                misspelled.add(unknown(node, name, found));
            } else {
                written(node, setting, found);
            }
        }
        for (Setting setting : node.signature.settings()) {
            if (isNeeded(node, setting) && node.isUnset(setting.name()) && !misspelled.contains(setting.name())) {
                String orWire = node.signature.input(setting.name()) != null && node.wiring.name != null
                        ? ", or a link to that pin"
                        : "";
                found.add(node.setting(setting.name())
                        .problem(
                                Code.MISSING_SETTING,
                                node + " needs its " + Spelling.quote(setting.name()) + orWire + "."));
            }
        }
    }

    private static boolean isNeeded(Node node, Setting setting) {
        return setting.required()
                || (node.is("PlaySound") && setting.name().equals("clip") && node.isUnset("impactClips"));
    }

    /** Gives the setting that was probably meant, if there is one. */
    private static @Nullable String unknown(Node node, String name, List<Problem> found) {
        Site site = node.setting(name);
        String likely = Spelling.among(
                node.signature.settings().stream()
                        .map(Setting::name)
                        .filter(other -> !node.json().settings().has(other))
                        .toList(),
                name);
        String cause = node
                + (node.isGames()
                        ? " declares no setting " + Spelling.quote(name) + "."
                        : " has no setting " + Spelling.quote(name) + ", so it is ignored.");
        found.add(site.problem(
                likely == null || node.isGames() ? Code.UNKNOWN_SETTING : Code.MISSPELLED_KEY,
                cause + Spelling.didYouMean(likely),
                likely != null ? site.rekey(likely) : site.remove("Remove the setting")));
        return likely;
    }

    private static void written(Node node, Setting setting, List<Problem> found) {
        Site site = node.setting(setting.name());
        boolean holdsDefaults = setting.naming() != null
                && setting.naming().subject() == Naming.Subject.VARIABLE
                && setting.type() == ValueType.OBJECT;
        if (setting.fixed() && !holdsDefaults && !Formula.isLiteral(site.value())) {
            if (!node.isGames() || setting.type() != ValueType.ANY) {
                found.add(site.problem(
                        Code.BAD_SETTING,
                        subject(node, setting) + " is read as it is written, and cannot be an expression.",
                        reset(site, setting)));
            }
            return;
        }
        Problem problem = site.value().asObj().has(Formula.KEY) && !holdsDefaults ? null : literal(node, setting, site);
        if (problem != null) {
            found.add(problem.fix() != null ? problem : problem.fixedBy(reset(site, setting)));
        }
    }

    private static @Nullable Problem literal(Node node, Setting setting, Site site) {
        Value value = site.value();
        if (value.isNull() && !setting.required() && setting.fallback().isNull()) {
            return null;
        }
        if (!fits(node, setting.type(), value)) {
            Problem problem = Mismatch.ofType(Code.BAD_SETTING, site, subject(node, setting), setting.type());
            return ExpressionChecks.isExpressionAsText(value) && !setting.fixed()
                    ? problem.fixedBy(ExpressionChecks.asExpression(site))
                    : problem;
        }
        if (setting.required()
                && setting.naming() != null
                && value.equals(new Str(""))
                && !node.isSubgraph()
                && !node.isWired(setting.name())) {
            return site.problem(Code.MISSING_SETTING, subject(node, setting) + " is empty. " + setting.help());
        }
        if (!setting.choices().isEmpty() && !setting.choices().contains(Values.display(value))) {
            return Mismatch.ofChoice(Code.BAD_SETTING, site, subject(node, setting), setting.choices());
        }
        String wanted = node.isGames() ? null : unmetLimit(node, setting, value);
        return wanted == null
                ? null
                : site.problem(
                        Code.BAD_SETTING,
                        subject(node, setting) + " must be " + wanted + ", but is " + Values.display(value) + ".");
    }

    /** A value with expressions inside is judged by its outer form. Only our own nodes take a name for a place. */
    private static boolean fits(Node node, ValueType type, Value value) {
        boolean isEntity = Operands.entityNameIn(Values.decode(value)) != null;
        boolean isUnknown = value instanceof Obj && !Formula.isLiteral(value);
        return switch (type) {
            case ANY, NOTHING -> true;
            case TEXT, TEMPLATE -> value instanceof Str;
            case ENTITY -> isEntity || isUnknown;
            case VECTOR -> Operands.isVector(value) || isUnknown || (isEntity && node.type.origin() == Origin.TICKWIRE);
            case OBJECT, COLLISION -> value instanceof Obj;
            case BOOLEAN, NUMBER, LIST -> ValueType.of(value) == type;
        };
    }

    /** A count or a list of fields is usable if the node got the pins that it asks for. */
    private static @Nullable String unmetLimit(Node node, Setting setting, Value value) {
        if (setting.nonNegative() && value.asNumber(0) < 0) {
            return "0 or more";
        }
        if (setting.fixed() && setting.name().equals("count")) {
            String last = Values.display(Value.of(value.asNumber(0) - 1));
            return node.signature.input(last) == null && node.signature.output(last) == null
                    ? "a whole number from 1 to 1000"
                    : null;
        }
        boolean lostFields = setting.fixed()
                && setting.name().equals("fields")
                && node.signature.settings().size() - 1 != value.items().size();
        return lostFields ? "a list of different names, without \"in\" and \"fields\"" : null;
    }

    private static @Nullable Fix reset(Site site, Setting setting) {
        return setting.required() ? null : site.remove("Use the default");
    }

    private static String subject(Node node, Setting setting) {
        return "The " + Spelling.quote(setting.name()) + " of " + node;
    }
}
