package dev.tickwire.runtime.expr;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something that gives a value in a context: a parsed expression, or a setting with expressions in it. */
@FunctionalInterface
public interface Formula {

    /** The key of the object that holds an expression in a setting. */
    String KEY = "$expr";

    /** @throws ScriptError if a value has the wrong type or a name does not exist */
    Value evaluate(Context context);

    /** The text of {@code {"$expr": text}}; null for any other value. */
    static @Nullable String sourceOf(Value setting) {
        return setting.get(KEY).asText();
    }

    /** Whether there is no expression anywhere in a setting. */
    static boolean isLiteral(Value setting) {
        Obj members = setting.asObj();
        boolean literal = sourceOf(setting) == null;
        for (int i = 0; literal && i < members.size(); i++) {
            literal = isLiteral(members.value(i));
        }
        for (Value item : setting.items()) {
            literal = literal && isLiteral(item);
        }
        return literal;
    }

    /** Compiles an expression. One that does not parse fails when it is evaluated. */
    static Formula ofSource(String source) {
        try {
            return Expression.parse(source).formula();
        } catch (SyntaxError error) {
            return context -> {
                throw new ScriptError("bad expression at " + error.getMessage());
            };
        }
    }

    /** Compiles a setting, whose expressions may stand at any depth. */
    static Formula ofSetting(Value setting) {
        String source = sourceOf(setting);
        if (source != null) {
            return ofSource(source);
        }
        if (isLiteral(setting)) {
            Value literal = Values.decode(setting);
            return context -> literal;
        }
        List<Formula> items = new ArrayList<>();
        setting.items().forEach(item -> items.add(ofSetting(item)));
        Map<String, Formula> members = new LinkedHashMap<>();
        setting.asObj().forEach((key, member) -> members.put(key, ofSetting(member)));
        return setting instanceof Arr ? ofList(items) : ofObject(members);
    }

    static Formula ofList(List<Formula> items) {
        return context -> Operands.bounded(Arr.of(items, item -> item.evaluate(context)));
    }

    static Formula ofObject(Map<String, Formula> members) {
        return context -> {
            Map<String, Value> values = new LinkedHashMap<>();
            members.forEach((key, member) -> values.put(key, member.evaluate(context)));
            return Operands.bounded(Obj.of(values));
        };
    }
}
