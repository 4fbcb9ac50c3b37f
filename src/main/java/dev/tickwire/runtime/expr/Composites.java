package dev.tickwire.runtime.expr;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Formulas that build a list or an object from other formulas. */
final class Composites {

    private Composites() {}

    static Formula list(List<Formula> items) {
        return context -> Operands.bounded(Arr.of(items, item -> item.evaluate(context)));
    }

    static Formula object(Map<String, Formula> members) {
        return context -> {
            Map<String, Value> values = new LinkedHashMap<>();
            members.forEach((key, member) -> values.put(key, member.evaluate(context)));
            return Operands.bounded(Obj.of(values));
        };
    }
}
