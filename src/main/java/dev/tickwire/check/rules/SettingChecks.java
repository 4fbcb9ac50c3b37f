package dev.tickwire.check.rules;

import static dev.tickwire.text.Spelling.quote;

import dev.tickwire.check.Code;
import dev.tickwire.check.Fix;
import dev.tickwire.check.analysis.BuiltGraph;
import dev.tickwire.check.analysis.BuiltNode;
import dev.tickwire.check.analysis.Location;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.Requirement;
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

    static void check(BuiltGraph graph) {
        graph.nodes().stream()
                .filter(node -> node.type.origin() != Origin.ASSUMED)
                .forEach(SettingChecks::check);
    }

    private static void check(BuiltNode node) {
        Set<@Nullable String> misspelled = new HashSet<>();
        for (String name : node.json.settings().keys()) {
            Setting setting = node.signature.setting(name);
            if (setting == null) {
                misspelled.add(unknown(node, name));
            } else {
                written(node, setting, node.setting(name));
            }
        }
        for (Setting setting : node.signature.settings()) {
            String name = setting.name();
            if (node.isUnset(name)
                    && !misspelled.contains(name)
                    && (setting.required() || unmet(node, setting) != null)) {
                String orLink =
                        node.signature.input(name) != null && node.graph.name != null ? ", or a link to that pin" : "";
                node.setting(name).report(Code.MISSING_SETTING, node + " needs its " + quote(name) + orLink + ".");
            }
        }
    }

    /** Gives the setting that was probably meant, if there is one. */
    private static @Nullable String unknown(BuiltNode node, String name) {
        List<String> absent = node.signature.settings().stream()
                .map(Setting::name)
                .filter(other -> !node.json.settings().has(other))
                .toList();
        String likely = Spelling.among(absent, name);
        String cause = node.isGames()
                ? node + " declares no setting " + quote(name) + "."
                : node + " has no setting " + quote(name) + ", so it is ignored.";
        Code code = likely == null || node.isGames() ? Code.UNKNOWN_SETTING : Code.MISSPELLED_KEY;
        node.setting(name).reportKey(code, cause, likely, "setting");
        return likely;
    }

    private static void written(BuiltNode node, Setting setting, Location at) {
        if (node.type.origin() == Origin.TICKWIRE) {
            ExpressionChecks.check(node, setting, at);
        }
        boolean holdsDefaults = setting.naming() != null && setting.type() == ValueType.OBJECT;
        if (setting.fixed() && !holdsDefaults && !Formula.isLiteral(at.value())) {
            if (!node.isGames() || setting.type() != ValueType.ANY) {
                String message = subject(node, setting) + " is read as it is written, and cannot be an expression.";
                at.report(Code.BAD_SETTING, message, reset(at, setting));
            }
        } else if (holdsDefaults || !at.value().asObj().has(Formula.KEY)) {
            literal(node, setting, at);
        }
    }

    private static void literal(BuiltNode node, Setting setting, Location at) {
        Value value = at.value();
        if (value.isNull() && !setting.required() && setting.fallback().isNull()) {
            return;
        }

        Fix reset = reset(at, setting);
        if (!fits(node, setting.type(), value)) {
            Fix evaluate = setting.fixed() ? null : ExpressionChecks.asExpression(at);
            Mismatch.ofType(Code.BAD_SETTING, at, subject(node, setting), setting.type(), evaluate, reset);
        } else if (setting.required()
                && setting.naming() != null
                && node.nestedName == null
                && new Str("").equals(node.constant(setting.name()))) {
            at.report(Code.MISSING_SETTING, subject(node, setting) + " is empty. " + setting.help());
        } else if (!setting.choices().isEmpty() && !setting.choices().contains(Values.display(value))) {
            Mismatch.ofChoice(Code.BAD_SETTING, at, subject(node, setting), setting.choices(), reset);
        } else {
            String wanted = setting.nonNegative() && value.asNumber(0) < 0 ? "0 or more" : unmet(node, setting);
            if (wanted != null) {
                at.report(
                        Code.BAD_SETTING,
                        subject(node, setting) + " must be " + wanted + ", but is " + Values.display(value) + ".",
                        reset);
            }
        }
    }

    /** A value with expressions inside is judged by its outer form. Only our own nodes take a name for a place. */
    private static boolean fits(BuiltNode node, ValueType type, Value value) {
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

    /** What the node's type requires of a setting, and does not get; null if there is no such thing. */
    private static @Nullable String unmet(BuiltNode node, Setting setting) {
        for (Requirement each : node.type.requirements()) {
            if (each.setting().equals(setting.name())
                    && node.constant(setting.name()) != null
                    && !each.isMet().test(node.json.settings())) {
                return each.wanted();
            }
        }
        return null;
    }

    private static @Nullable Fix reset(Location at, Setting setting) {
        return setting.required() ? null : at.remove("Use the default");
    }

    private static String subject(BuiltNode node, Setting setting) {
        return "The " + quote(setting.name()) + " of " + node;
    }
}
