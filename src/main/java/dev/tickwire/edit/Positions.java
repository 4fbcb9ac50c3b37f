package dev.tickwire.edit;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where the items of a graph are. It is immutable, and split into parts that versions share, so that comparing two
 * versions reads only the parts that an edit touched.
 */
@SuppressWarnings("ReferenceEquality") // Identity tells at no cost what an edit did not touch.
public final class Positions extends AbstractMap<Item, Point> {
    private static final int PART_BITS = 7;
    private static final int NODE_PARTS = 1 << PART_BITS;

    /** Spreads ids over the parts by other bits of their hashes than those that a part's own table goes by. */
    private static final int SCRAMBLER = 0x9E3779B9;

    /** The one part that holds all but nodes. */
    private static final int TERMINALS = NODE_PARTS;

    public static final Positions EMPTY = new Positions(Collections.nCopies(NODE_PARTS + 1, Map.of()), 0);

    private final List<Map<Item, Point>> parts;
    private final int size;

    private Positions(List<Map<Item, Point>> parts, int size) {
        this.parts = parts;
        this.size = size;
    }

    public static Positions of(Map<Item, Point> corners) {
        return corners instanceof Positions positions ? positions : EMPTY.plusAll(corners);
    }

    private static int partOf(Item item) {
        return item.kind() == Item.Kind.NODE ? (item.hashCode() * SCRAMBLER) >>> (Integer.SIZE - PART_BITS) : TERMINALS;
    }

    public Positions plusAll(Map<Item, Point> corners) {
        List<Map<Item, Point>> changed = new ArrayList<>(parts);
        corners.forEach((item, corner) -> {
            if (!corner.equals(get(item))) {
                writable(changed, item).put(item, corner);
            }
        });
        return with(changed);
    }

    public Positions minusAll(Collection<Item> items) {
        List<Map<Item, Point>> changed = new ArrayList<>(parts);
        for (Item item : items) {
            if (containsKey(item)) {
                writable(changed, item).remove(item);
            }
        }
        return with(changed);
    }

    /** The item's part, which is copied the first time that it is asked for. */
    private Map<Item, Point> writable(List<Map<Item, Point>> changed, Item item) {
        int part = partOf(item);
        if (changed.get(part) == parts.get(part)) {
            changed.set(part, new HashMap<>(parts.get(part)));
        }
        return changed.get(part);
    }

    private Positions with(List<Map<Item, Point>> changed) {
        return changed.equals(parts)
                ? this
                : new Positions(changed, changed.stream().mapToInt(Map::size).sum());
    }

    /** How many positions are in the parts that it does not share with the other. */
    int unsharedWith(Positions other) {
        return IntStream.range(0, parts.size())
                .map(i -> parts.get(i) == other.parts.get(i) ? 0 : parts.get(i).size())
                .sum();
    }

    /** The inputs and outputs that have a position. */
    public Set<Item> terminals() {
        return Collections.unmodifiableSet(parts.get(TERMINALS).keySet());
    }

    /** The items that only one of the two has, or that are elsewhere in the other, in a fresh set. */
    public Set<Item> differingFrom(Positions other) {
        Set<Item> differing = new HashSet<>();
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i) != other.parts.get(i)) {
                addMissing(parts.get(i), other.parts.get(i), differing);
                addMissing(other.parts.get(i), parts.get(i), differing);
            }
        }
        return differing;
    }

    private static void addMissing(Map<Item, Point> part, Map<Item, Point> other, Set<Item> missing) {
        part.forEach((item, corner) -> {
            if (!corner.equals(other.get(item))) {
                missing.add(item);
            }
        });
    }

    @Override
    public @Nullable Point get(@Nullable Object key) {
        return key instanceof Item item ? parts.get(partOf(item)).get(item) : null;
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return get(key) != null;
    }

    @Override
    public void forEach(BiConsumer<? super Item, ? super Point> action) {
        parts.forEach(part -> part.forEach(action));
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Set<Entry<Item, Point>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public Iterator<Entry<Item, Point>> iterator() {
                return parts.stream()
                        .flatMap(part -> Collections.unmodifiableMap(part).entrySet().stream())
                        .iterator();
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Positions that ? size == that.size && parts.equals(that.parts) : super.equals(other);
    }

    @Override
    public int hashCode() {
        return parts.stream().mapToInt(Map::hashCode).sum();
    }
}
