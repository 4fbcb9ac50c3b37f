package dev.tickwire.sim.timeline.replay;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Content;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.runtime.types.NodeLabel;
import dev.tickwire.sim.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Steps and values as a designer reads them. */
public final class Words {
    private static final int LONGEST = 300;

    /** Each part takes a character at least, so what is left out would have been cut anyway. */
    private static final int MOST_PARTS = LONGEST;

    private Words() {}

    /** A value on one line, with text in quotes, cut short if long. */
    public static String of(Value value) {
        return clip(
                value instanceof Str text
                        ? "\"" + text.value() + "\""
                        : Values.display(abridged(value, new int[] {MOST_PARTS})));
    }

    /** Keeps a value's first parts, so that the cost of words does not depend on its size. */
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

    /** The {@link NodeLabel} of a node of the document. */
    public static String ofNode(Content content, Catalog catalog, String blueprint, String id) {
        return content.blueprintOrEmpty(blueprint).nodes().stream()
                .filter(node -> node.id().equals(id))
                .findFirst()
                .map(node -> NodeLabel.of(node, catalog.signature(node, content)))
                .orElse("a deleted node");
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

    private static String clip(String text) {
        return Phrases.shortened(text, LONGEST).replace('\n', ' ');
    }

    /** What a step does, with its value. */
    public static String ofInput(Step step) {
        Value value = step.carried();
        return step.describe() + (value.isNull() ? "" : " with " + of(value));
    }
}
