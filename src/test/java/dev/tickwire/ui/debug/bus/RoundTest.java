package dev.tickwire.ui.debug.bus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Runs;
import dev.tickwire.SampleFiles;
import dev.tickwire.sim.timeline.Timeline;
import dev.tickwire.sim.timeline.inspection.Happening;
import dev.tickwire.sim.timeline.replay.RunPosition;
import java.util.List;
import org.junit.jupiter.api.Test;

class RoundTest {

    @Test
    void aTreeEventReadsAsItsWayDownAndUpWithWhereItStopped() {
        Timeline timeline =
                new Timeline(Runs.of(SampleFiles.level("menu")).program(), SampleFiles.scenario("menu"), tick -> true);
        timeline.goTo(RunPosition.endOf(15));
        List<BusRow> rows = Round.allOf(timeline.moment().outline(), timeline.position(), null)
                .get(0)
                .rows();

        assertThat(rows.stream()
                        .filter(row -> row.happening().kind() == Happening.Kind.TREE)
                        .map(row -> row.line().title() + ": " + row.line().badge()))
                .containsExactly(
                        "press → QuitButton: ",
                        "Screen: capture · stopped here",
                        "Panel: capture · not reached",
                        "QuitButton: target · not reached",
                        "Panel: bubble · not reached",
                        "Screen: bubble · not reached");
    }
}
