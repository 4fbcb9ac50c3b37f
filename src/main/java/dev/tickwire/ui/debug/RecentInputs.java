package dev.tickwire.ui.debug;

import dev.tickwire.sim.Step;
import java.util.List;
import java.util.stream.Stream;

/** The last few inputs that were given in dialogs, to send again. */
final class RecentInputs {
    private static final int MOST = 6;

    private List<Step> steps = List.of();

    /** The latest first. */
    List<Step> all() {
        return steps;
    }

    void add(Step step) {
        steps = Stream.concat(Stream.of(step), steps.stream())
                .distinct()
                .limit(MOST)
                .toList();
    }

    void clear() {
        steps = List.of();
    }
}
