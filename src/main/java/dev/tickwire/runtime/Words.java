package dev.tickwire.runtime;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Values and nodes as a designer reads them. */
public final class Words {
    private static final int LONGEST = 300;

    private Words() {}

    /** A value on one line, with text in quotes, cut short if long. */
    public static String of(Value value) {
        String whole = value instanceof Str text
                ? "\"" + text.value() + "\""
                : Values.display(abridged(value, new int[] {LONGEST}));
        return Phrases.shortened(whole, LONGEST).replace('\n', ' ');
    }

    /** Such as {@code " with 4"}; empty for null. */
    public static String with(Value value) {
        return value.isNull() ? "" : " with " + of(value);
    }

    /** Keeps a value's first parts, so that the cost of words does not depend on its size. Each takes a character at least. */
    private static Value abridged(Value value, int[] partsLeft) {
        if (value instanceof Obj object) {
            Obj kept = Obj.EMPTY;
            for (int i = 0; i < object.size() && partsLeft[0]-- > 0; i++) {
                kept = kept.with(object.key(i), abridged(object.value(i), partsLeft));
            }
            return kept;
        }
        List<Value> kept = new ArrayList<>();
        for (int i = 0; i < value.items().size() && partsLeft[0]-- > 0; i++) {
            kept.add(abridged(value.items().get(i), partsLeft));
        }
        return value instanceof Arr ? new Arr(kept) : value;
    }

    /** Such as {@code Emit "won" on Player}. */
    public static String of(LiveNode node) {
        return NodeLabel.of(node.plan().source(), node.plan().signature()) + " on "
                + node.owner().name();
    }

    /** The same labels, with a number after each repeat, so that they can be told apart in a list. */
    public static List<String> numbered(List<String> labels) {
        Map<String, Integer> seen = new HashMap<>();
        List<String> distinct = new ArrayList<>();
        for (String label : labels) {
            int count = seen.merge(label, 1, Integer::sum);
            distinct.add(count == 1 ? label : label + " (" + count + ")");
        }
        return distinct;
    }
}
