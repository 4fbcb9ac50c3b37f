package dev.tickwire.ui.debug.run;

import dev.tickwire.sim.timeline.replay.Overview;
import dev.tickwire.sim.timeline.replay.TickSummary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The ticks that the timeline spans, and what they hold, in bars. */
record TickScale(int first, int count) {
    private static final int FEWEST = 16;
    private static final int USUAL = 120;

    /** A stretch of ticks, by its busiest. */
    record Bar(int firings, int events, boolean error, boolean input, boolean breakpoint) {}

    /** It grows in jumps, so that bars stand still while the run plays. */
    static TickScale whole(int horizon) {
        int count = USUAL;
        while (count <= horizon) {
            count += count / 2;
        }
        return new TickScale(0, count);
    }

    /** The tick under {@code anchor}, a fraction of the width, stays there. */
    TickScale zoomed(double factor, double anchor, int horizon) {
        int all = whole(horizon).count;
        int changed = (int) Math.max(FEWEST, Math.min(all, Math.round(count * factor)));
        return new TickScale(
                (int) Math.max(0, Math.min(all - changed, Math.round(first + anchor * (count - changed)))), changed);
    }

    /** This, or if the tick is not in it, as many ticks around that one. */
    TickScale showing(int tick) {
        return tick >= first && tick < first + count ? this : new TickScale(Math.max(0, tick - count / 2), count);
    }

    int tickAt(double fraction) {
        return first + (int) Math.floor(Math.max(0, Math.min(0.999_999_9, fraction)) * count);
    }

    double fractionOf(double tick) {
        return Math.max(0, Math.min(1, (tick - first) / count));
    }

    /** The tick that a click means: within its reach, the nearest with an error or a breakpoint, else the nearest busy one. */
    static int snap(Overview run, int tick, int reach) {
        int aimed = Math.min(tick, run.horizon());
        Comparator<Integer> best = Comparator.<Integer>comparingInt(
                        each -> run.ticks().get(each).errors() > 0 || run.hits().get(each)
                                ? 0
                                : run.ticks().get(each).busy() ? 1 : 2)
                .thenComparingInt(each -> Math.abs(each - aimed));
        return IntStream.rangeClosed(Math.max(0, aimed - reach), Math.min(run.horizon(), aimed + reach))
                .boxed()
                .min(best)
                .orElse(aimed);
    }

    List<Bar> bars(Overview run, int most) {
        int number = Math.max(1, Math.min(count, most));
        List<Bar> bars = new ArrayList<>();
        for (int i = 0; i < number; i++) {
            int from = first + (int) ((long) i * count / number);
            bars.add(bar(run, from, Math.min(run.horizon() + 1, first + (int) ((i + 1L) * count / number))));
        }
        return bars;
    }

    private static Bar bar(Overview run, int from, int to) {
        int firings = 0;
        int events = 0;
        boolean error = false;
        boolean input = false;
        boolean breakpoint = false;
        for (int tick = from; tick < to; tick++) {
            TickSummary summary = run.ticks().get(tick);
            firings = Math.max(firings, Math.max(summary.firings(), summary.busy() ? 1 : 0));
            events = Math.max(events, summary.events());
            error |= summary.errors() > 0;
            input |= summary.hasInput();
            breakpoint |= run.hits().get(tick);
        }
        return new Bar(firings, events, error, input, breakpoint);
    }
}
