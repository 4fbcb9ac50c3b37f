package dev.tickwire.edit.graph;

import java.util.AbstractList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.stream.IntStream;

/** The pins on one side of a node, from the top. A Subgraph node may have thousands, so they are indexed. */
public final class Pins extends AbstractList<Pin> implements RandomAccess {

    private final List<Pin> pins;
    private final Map<String, Integer> rows = new HashMap<>();
    private final boolean hasTrigger;

    Pins(List<Pin> pins) {
        this.pins = pins;
        hasTrigger = pins.stream().anyMatch(Pin::isTrigger);
        IntStream.range(0, pins.size())
                .forEach(row -> rows.putIfAbsent(pins.get(row).name(), row));
    }

    /** The row of the first pin of that name, or -1. */
    int row(String name) {
        return rows.getOrDefault(name, -1);
    }

    public boolean hasTrigger() {
        return hasTrigger;
    }

    @Override
    public Pin get(int row) {
        return pins.get(row);
    }

    @Override
    public int size() {
        return pins.size();
    }
}
