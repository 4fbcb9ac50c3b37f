package dev.tickwire.ui.debug.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.sim.timeline.replay.Overview;
import dev.tickwire.sim.timeline.replay.TickSummary;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TickScaleTest {

    @Test
    void oneErrorAmongManyTicksShowsOnTheTimelineAndDrawsAClickNearIt() {
        List<TickSummary> ticks =
                new ArrayList<>(Collections.nCopies(100_000, new TickSummary(5, 0, 0, false, false, true, false)));
        ticks.set(54_321, new TickSummary(5, 0, 1, false, true, true, false));
        Overview run = new Overview(ticks, List.of(), new BitSet(), List.of(), true, Map.of());

        assertThat(TickScale.whole(run.horizon()).bars(run, 200))
                .filteredOn(TickScale.Bar::error)
                .hasSize(1);
        assertThat(TickScale.snap(run, 54_000, 500)).isEqualTo(54_321);
        assertThat(TickScale.snap(run, 10_000, 500)).isEqualTo(10_000);
    }

    @Test
    void zoomingKeepsTheTickUnderThePointer() {
        TickScale whole = TickScale.whole(10_000);
        assertThat(whole.zoomed(0.1, 0.3, 10_000).tickAt(0.3)).isBetween(whole.tickAt(0.3) - 1, whole.tickAt(0.3) + 1);
    }
}
