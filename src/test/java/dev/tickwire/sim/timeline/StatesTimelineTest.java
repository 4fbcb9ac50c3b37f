package dev.tickwire.sim.timeline;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.sim.timeline.Timelines.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Runs;
import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.inspection.RunState;
import dev.tickwire.sim.timeline.replay.StateHistory.Span;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StatesTimelineTest {
    /** The guard wakes in the tick in which noise passes 2, and can be taken out of the world and put back. */
    private final Timeline timeline = Timelines.of(Runs.level()
            .settings("{'variables': {'noise': 0}}")
            .entity(
                    "Guard",
                    graph().node("m", "States", "{'states': ['asleep', 'awake']}")
                            .node("loud", "Branch", "{'condition': {'$expr': 'vars.noise > 2'}}")
                            .link("m.tick:asleep", "loud")
                            .link("loud.true", "m.go:awake"))
            .entity(
                    "Hand",
                    graph().node("take", "Destroy", "{'target': 'Guard', 'keep': true}")
                            .node("put", "Restore", "{'target': 'Guard'}")
                            .input("take", "take")
                            .input("put", "put")));

    private void after(int tick, Step step) {
        at(timeline, tick);
        timeline.perform(step);
    }

    private RunState.Machine machineAt(int tick) {
        return at(timeline, tick).state().machines().get(0);
    }

    private List<Span> spansAt(int tick) {
        return at(timeline, tick).overview().states().get(machineAt(tick).site());
    }

    @Test
    void steppingBackShowsTheEarlierStateAndWhyLeadsToTheTestThatAskedForTheChange() {
        after(9, new Step.SetVariable(null, "noise", Value.of(3)));
        assertThat(Stream.of(200, 9, 10).map(tick -> machineAt(tick).state()))
                .containsExactly("awake", "asleep", "awake");
        RunState.Machine guard = machineAt(50);
        assertThat(timeline.inquiry().why(guard).causes())
                .extracting(cause -> cause.position().tick() + " " + cause.text())
                .containsSubsequence(
                        "10 Guard went from \"asleep\" to \"awake\"",
                        "10 Branch \"= vars.noise > 2\" on Guard fired true: condition was true (vars.noise was 3)",
                        "10 noise changed from 0 to 3");
    }

    @Test
    void theBandHasAGapWhileTheEntityIsAwayAndForgetsAFutureThatIsDiscarded() {
        after(4, new Step.Input("Hand", "take", Null.NULL));
        after(7, new Step.Input("Hand", "put", Null.NULL));
        after(9, new Step.SetVariable(null, "noise", Value.of(3)));
        assertThat(spansAt(20))
                .containsExactly(new Span(0, "asleep"), new Span(5, ""), new Span(8, "asleep"), new Span(10, "awake"));
        after(2, new Step.SetVariable(null, "noise", Value.of(1)));
        assertThat(spansAt(20)).containsExactly(new Span(0, "asleep"));
    }
}
