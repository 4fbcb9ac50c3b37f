package dev.tickwire.edit;

import java.util.List;
import java.util.Map;
import org.pcollections.HashTreePMap;

/** Layouts for tests. */
public final class Layouts {
    private Layouts() {}

    /** With no bends and no comments. */
    public static GraphLayout placing(Map<Item, Point> positions) {
        return new GraphLayout(HashTreePMap.from(positions), HashTreePMap.empty(), List.of());
    }
}
