package dev.tickwire.sim.explore;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.HashSet;
import java.util.Set;

/**
 * Decides which values tell states of the logic apart. A clock or a random number would make every moment a new state, so a
 * subject that changes by itself counts as one value, and so do all of a subject's values beyond its first many.
 */
final class Gauge {
    private static final int MOST_VALUES = 120;
    private static final String ANY_OTHER = "has changed";

    private final SetMultimap<String, String> known = HashMultimap.create();
    private final Set<String> restless = new HashSet<>();

    String read(String subject, String state) {
        boolean counts = !restless.contains(subject)
                && (known.containsEntry(subject, state) || known.get(subject).size() < MOST_VALUES);
        return counts ? state : ANY_OTHER;
    }

    /** @return whether that is news */
    boolean learn(String subject, String state) {
        return known.put(subject, state);
    }

    void ignoreValuesOf(String subject) {
        restless.add(subject);
    }
}
