package dev.tickwire.edit.refactor;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Gives out different names for one side of a new subgraph: in, in2, in3 and so on. */
final class PinNames {
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();

    String next(String wanted) {
        String name = wanted;
        while (!taken.add(name)) {
            name = wanted + (1 + lastNumbers.merge(wanted, 1, Integer::sum));
        }
        return name;
    }
}
