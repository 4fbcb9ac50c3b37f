package dev.tickwire.sim.timeline;

import dev.tickwire.runtime.Bus;
import java.util.List;

/**
 * The happenings of one tick, in order.
 *
 * @param omitted how many happenings and receivers were left out of a tick too large to keep
 */
public record Outline(int tick, List<Stage> stages, int omitted) {
    public static final Outline NONE = new Outline(-1, List.of(), 0);

    /** A round of the flush, or with round 0, what happens before or after one. */
    public record Stage(int round, List<Happening> happenings) {}

    public List<Happening> happenings() {
        return stages.stream().flatMap(stage -> stage.happenings().stream()).toList();
    }

    /** The number of rounds that were delivered. */
    public int rounds() {
        return Math.min(Bus.ROUNDS, stages.stream().mapToInt(Stage::round).max().orElse(0));
    }

    /** Whether it holds nothing but timers, and contacts that led to nothing. */
    boolean isRoutine() {
        return stages.stream()
                .flatMap(stage -> stage.happenings().stream())
                .allMatch(each -> each.kind() == Happening.Kind.TIMER || (each.isContact() && !each.firedLink));
    }
}
