package dev.tickwire.ui.debug.run;

import dev.tickwire.sim.timeline.replay.Overview;
import dev.tickwire.sim.timeline.replay.TickSummary;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The ticks that the timeline spans, and what they hold, in bars. */
record TickScale(int first, int count) {
    private static final int FEWEST = 16;
    private static final int USUAL = 120;

    /** A stretch of ticks, by its busiest. */
    record Bar(int firings, int events, boolean error, boolean input, boolean breakpoint) {
        static final Bar EMPTY = new Bar(0, 0, false, false, false);

        Bar with(TickSummary tick, boolean hit) {
            int height = Math.max(firings, Math.max(tick.firings(), tick.busy() ? 1 : 0));
            return new Bar(
                    height,
                    Math.max(events, tick.events()),
                    error || tick.errors() > 0,
                    input || tick.hasInput(),
                    breakpoint || hit);
        }
    }

    /** It grows in jumps, so that bars stand still while the run plays. */
    static TickScale whole(int horizon) {
        int count = USUAL;
        while (count <= horizon) {
            count += count / 2;
        }
        return new TickScale(0, count);
    }

    /** For a run whose length is known. */
    static TickScale exactly(int ticks) {
        return new TickScale(0, Math.max(FEWEST, ticks));
    }

    /** The tick under {@code anchor}, a fraction of the width, stays there. */
    TickScale zoomed(double factor, double anchor, TickScale whole) {
        int all = whole.count;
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
        Bar[] bars = new Bar[Math.max(1, Math.min(count, most))];
        Arrays.fill(bars, Bar.EMPTY);
        for (int tick = first; tick < first + count && tick <= run.horizon(); tick++) {
            int at = (int) ((long) (tick - first) * bars.length / count);
            bars[at] = bars[at].with(run.ticks().get(tick), run.hits().get(tick));
        }
        return List.of(bars);
    }
}
