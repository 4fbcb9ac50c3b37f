package dev.tickwire.model;

import java.util.List;

/** How many parts a value has, and how deep they nest. Counting stops once it is too large for a run to keep. */
public record ValueSize(int parts, int depth) {
    public static final int MOST_PARTS = 100_000;
    public static final int DEEPEST = 64;
    private static final int CHARACTERS_PER_PART = 100;
    private static final ValueSize SINGLE = new ValueSize(1, 0);

    public static ValueSize of(Value value) {
        if (value instanceof Str text) {
            return new ValueSize(1 + text.length() / CHARACTERS_PER_PART, 0);
        }
        List<Value> items = value.items();
        if (items instanceof GrownList grown) {
            return grown.measured;
        }
        ValueSize size = SINGLE;
        for (int i = 0; i < items.size() && !size.isTooLarge(); i++) {
            size = size.holding(items.get(i));
        }
        Obj members = value.asObj();
        for (int i = 0; i < members.size() && !size.isTooLarge(); i++) {
            size = size.holding(members.value(i));
        }
        return size;
    }

    public boolean isTooLarge() {
        return parts > MOST_PARTS || depth > DEEPEST;
    }

    ValueSize holding(Value part) {
        ValueSize added = of(part);
        return new ValueSize(Math.min(parts + added.parts, MOST_PARTS + 1), Math.max(depth, added.depth + 1));
    }
}
