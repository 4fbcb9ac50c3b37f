package dev.tickwire.ui.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Runs;
import dev.tickwire.SampleFiles;
import dev.tickwire.json.Json;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.timeline.Happening;
import dev.tickwire.sim.timeline.Overview;
import dev.tickwire.sim.timeline.RunPosition;
import dev.tickwire.sim.timeline.TickSummary;
import dev.tickwire.sim.timeline.Timeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunPartsTest {
    @Test
    void theSavedLogHoldsTheLinesOfTheCommandLine(@TempDir Path folder) throws IOException {
        Runs level = Runs.of(SampleFiles.level("damage-cascade"));
        Path file = LogFile.write(level.program(), Scenario.IDLE, folder.resolve("a run.jsonl"));
        assertThat(Files.readAllLines(file))
                .hasSizeGreaterThan(3)
                .isEqualTo(level.run(Scenario.USUAL_TICKS).lines().stream()
                        .map(Json::compact)
                        .toList());
    }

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

    @Test
    void oneErrorAmongManyTicksShowsOnTheTimelineAndDrawsAClickNearIt() {
        List<TickSummary> ticks =
                new ArrayList<>(Collections.nCopies(100_000, new TickSummary(5, 0, 0, false, false, true, false)));
        ticks.set(54_321, new TickSummary(5, 0, 1, false, true, true, false));
        Overview run = new Overview(ticks, new BitSet(), List.of(), true);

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
