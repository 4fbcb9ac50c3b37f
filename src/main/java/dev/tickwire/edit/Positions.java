package dev.tickwire.edit;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/**
 * Where the items of a graph are. It is immutable, and split into parts that versions share, so that comparing two
 * versions reads only the parts that an edit touched.
 */
@SuppressWarnings("ReferenceEquality") // Identity tells at no cost what an edit did not touch.
public final class Positions extends AbstractMap<Item, Point> {
    private static final int NODE_PARTS = 64;

    /** The one part that holds all but nodes. */
    private static final int TERMINALS = NODE_PARTS;

    public static final Positions EMPTY = new Positions(Collections.nCopies(NODE_PARTS + 1, HashTreePMap.empty()), 0);

    private final List<PMap<Item, Point>> parts;
    private final int size;

    private Positions(List<PMap<Item, Point>> parts, int size) {
        this.parts = parts;
        this.size = size;
    }

    public static Positions of(Map<Item, Point> corners) {
        return corners instanceof Positions positions ? positions : EMPTY.plusAll(corners);
    }

    private static int partOf(Item item) {
        return item.kind() == Item.Kind.NODE ? Math.floorMod(item.hashCode(), NODE_PARTS) : TERMINALS;
    }

    public Positions plusAll(Map<Item, Point> corners) {
        return changing(corners.keySet(), (part, item) -> with(part, item, corners.get(item)));
    }

    private static PMap<Item, Point> with(PMap<Item, Point> part, Item item, @Nullable Point corner) {
        return Objects.equals(corner, part.get(item)) ? part : part.plus(item, corner);
    }

    public Positions minusAll(Collection<Item> items) {
        return changing(items, PMap::minus);
    }

    private Positions changing(Collection<Item> items, BiFunction<PMap<Item, Point>, Item, PMap<Item, Point>> change) {
        List<PMap<Item, Point>> changed = new ArrayList<>(parts);
        for (Item item : items) {
            int part = partOf(item);
            changed.set(part, change.apply(changed.get(part), item));
        }
        return changed.equals(parts)
                ? this
                : new Positions(changed, changed.stream().mapToInt(Map::size).sum());
    }

    /** The inputs and outputs that have a position. */
    public Set<Item> terminals() {
        return parts.get(TERMINALS).keySet();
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
    public int size() {
        return size;
    }

    @Override
    public Set<Entry<Item, Point>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public Iterator<Entry<Item, Point>> iterator() {
                return parts.stream().flatMap(part -> part.entrySet().stream()).iterator();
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
