package dev.tickwire.sim.timeline;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Games;
import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.timeline.inspection.Cause;
import dev.tickwire.sim.timeline.inspection.Explanation;
import dev.tickwire.sim.timeline.inspection.Receiver;
import dev.tickwire.sim.timeline.inspection.RunState;
import dev.tickwire.sim.timeline.replay.Overview;
import dev.tickwire.sim.timeline.replay.RunPosition;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AcrossLevelsTest {
    /** Both levels have a Door, with a blueprint Door0 and the same node ids. */
    private static Graphs door(String to) {
        return graph().node("on", "OnEvent", "{'name': 'exit'}")
                .node("up", "Increment", "{'name': 'score'}")
                .node("go", "GoToLevel", "{'level': '" + to + "'}")
                .chain("on", "up", "go");
    }

    private final Program first = new Games("{'score': 0}")
            .level(
                    "one",
                    Runs.level()
                            .entity("Door", door("two"))
                            .entity("Ear", graph().node("on", "OnEvent", "{'name': 'ping'}")))
            .level("two", Runs.level().settings("{'variables': {'lives': 3}}").entity("Door", door("one")))
            .from("one");

    private final Timeline timeline = new Timeline(
            first,
            Runs.level()
                    .at(3, "{'emit': 'exit'}")
                    .at(5, "{'emit': 'ping'}")
                    .at(8, "{'emit': 'exit'}")
                    .scenario(9),
            tick -> true);

    private Explanation why(String variable) {
        RunState.Variable asked = timeline.moment().state().variables().stream()
                .filter(each -> each.name().equals(variable))
                .findFirst()
                .orElseThrow();
        return timeline.inquiry().why(asked);
    }

    @Test
    void theOverviewMarksEachArrivalUntilANewFutureDropsIt() {
        assertThat(Timelines.at(timeline, 9).overview().arrivals())
                .containsExactly(new Overview.Arrival(3, "two"), new Overview.Arrival(8, "one"));
        assertThat(Timelines.at(timeline, 6).state().level()).isEqualTo("two");
        timeline.hold(List.of());
        assertThat(Timelines.at(timeline, 9).overview().arrivals()).containsExactly(new Overview.Arrival(3, "two"));
    }

    @Test
    void whyLeadsBackIntoTheLevelBefore() {
        timeline.goTo(RunPosition.endOf(6));
        assertThat(why("score").causes())
                .first()
                .satisfies(cause -> assertThat(cause.text()).isEqualTo("score changed from 0 to 1"));
        assertThat(why("score").remarks()).isEqualTo("That was in level one.");
        assertThat(why("lives").causes())
                .map(Cause::text)
                .startsWith("the game went to level two")
                .anyMatch(text -> text.contains("GoToLevel"));
        assertThat(why("lives").causes())
                .filteredOn(cause -> cause.site() != null)
                .isNotEmpty()
                .allMatch(cause -> cause.site().instance().level().equals("one"));
    }

    @Test
    void aLevelsBreakpointAndCountsAreNotThoseOfItsNamesake() {
        timeline.setBreakpoints(List.of(), Map.of("two", List.of(Breakpoint.onNode("Door0", "up"))));
        timeline.setFocus(Focus.NONE.onBlueprint("Door0", List.of()).inLevel("two"));
        assertThat(timeline.runToBreakpoint(true)).isTrue();
        assertThat(timeline.position().tick()).isEqualTo(8);
        timeline.moment();
        timeline.fillIn();
        assertThat(timeline.moment().tally().ofNode(List.of(), "up").count()).isEqualTo(1);
        assertThat(timeline.runToBreakpoint(false)).isFalse();
        assertThat(Timelines.at(timeline, 2).instances()).isEmpty();
    }

    @Test
    void whatWasLeftBehindInAnotherLevelMissesNoEvent() {
        assertThat(Timelines.at(timeline, 5).outline().happenings())
                .isNotEmpty()
                .allSatisfy(event -> assertThat(event.hearing().receivers(Receiver.Fate.REMOVED))
                        .isEmpty());
    }
}
