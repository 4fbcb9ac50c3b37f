package dev.tickwire.sim.timeline.inspection;

import dev.tickwire.runtime.Bus;
import dev.tickwire.sim.timeline.replay.Replayer;
import java.util.ArrayList;
import java.util.List;

/**
 * The happenings of one tick, in order.
 *
 * @param omitted how many were left out of a tick too large to keep
 */
public record TickOutline(int tick, List<Happening> happenings, int omitted) {

    public static final TickOutline NONE = new TickOutline(-1, List.of(), 0);

    /** Replays the tick. */
    public static TickOutline of(Replayer replayer, int tick) {
        OutlineBuilder builder = new OutlineBuilder(tick, replayer.recording());
        if (tick >= 0) {
            replayer.play(tick, builder);
        }
        return builder.build();
    }

    /** The happenings of each round of the flush, and of what comes before or after one. */
    public List<List<Happening>> stages() {
        List<List<Happening>> stages = new ArrayList<>();
        for (int from = 0, to = 1; to <= happenings.size(); to++) {
            if (to == happenings.size()
                    || happenings.get(to).round() != happenings.get(from).round()) {
                stages.add(happenings.subList(from, to));
                from = to;
            }
        }
        return stages;
    }

    /** The number of rounds that were delivered. */
    public int rounds() {
        return Math.min(
                Bus.ROUNDS, happenings.stream().mapToInt(Happening::round).max().orElse(0));
    }

    /** Whether it holds nothing but timers, and contacts that led to nothing. */
    public boolean isRoutine() {
        return happenings.stream()
                .allMatch(each -> each.kind() == Happening.Kind.TIMER
                        || (each.isContact()
                                && !each.hearing().firedLink
                                && each.hearing().outcome() != Hearing.Outcome.LISTENERS_GONE));
    }
}
