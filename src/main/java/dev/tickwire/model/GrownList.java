package dev.tickwire.model;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The items of a list that was made by appending. It shares its array with the list that it grew from, so that a loop of
 * appends takes linear time. A slot is written once, by whichever longer list claims it first.
 */
final class GrownList extends AbstractList<Value> implements RandomAccess {
    final ValueSize measured;
    private final Value[] slots;
    private final AtomicInteger claimed;
    private final int size;

    private GrownList(Value[] slots, AtomicInteger claimed, Arr shorter, Value last) {
        this.slots = slots;
        this.claimed = claimed;
        size = shorter.items().size() + 1;
        slots[size - 1] = last;
        measured = ValueSize.of(shorter).holding(last);
    }

    static GrownList of(Arr shorter, Value last) {
        int size = shorter.items().size();
        if (shorter.items() instanceof GrownList grown
                && size < grown.slots.length
                && grown.claimed.compareAndSet(size, size + 1)) {
            return new GrownList(grown.slots, grown.claimed, shorter, last);
        }
        return new GrownList(
                shorter.items().toArray(new Value[size + size / 2 + 1]), new AtomicInteger(size + 1), shorter, last);
    }

    @Override
    public Value get(int index) {
        return slots[Objects.checkIndex(index, size)];
    }

    @Override
    public int size() {
        return size;
    }
}
