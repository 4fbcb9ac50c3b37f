package dev.tickwire.ui.debug;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Runs;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Port;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.timeline.Focus;
import dev.tickwire.sim.timeline.Stride;
import dev.tickwire.sim.timeline.Timeline;
import dev.tickwire.sim.timeline.replay.Instance;
import dev.tickwire.sim.timeline.replay.RunPosition;
import dev.tickwire.sim.timeline.replay.Tally;
import dev.tickwire.ui.GraphPath;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ActivityTest {
    private static final Program NESTED = Runs.level()
            .blueprint(
                    "inner",
                    graph().node("add", "Add", "{'b': 1}").input("go", "add").output("done", "add"))
            .entity(
                    "A",
                    graph().node("tick", "OnTick")
                            .node("count", "Counter")
                            .node("sub", "Subgraph", "{'blueprint': 'inner'}")
                            .logs("log")
                            .chain("tick", "count")
                            .link("count", "sub.go")
                            .link("sub.done", "log"))
            .program();
    private static final GraphLink INTO = new GraphLink(port("count", "out"), port("sub", "go"));
    private static final GraphLink OUT_OF = new GraphLink(port("sub", "done"), port("log", "in"));
    private static final GraphLink FROM_TERMINAL = new GraphLink(Port.terminal(Item.input("go")), port("add", "in"));
    private static final GraphLink TO_TERMINAL = new GraphLink(port("add", "out"), Port.terminal(Item.output("done")));

    private static Port port(String node, String pin) {
        return new Port(Item.node(node), pin);
    }

    /** As the nth node of tick 3 starts. */
    private static Activity of(String blueprint, int nodes) {
        Timeline timeline = new Timeline(NESTED, Scenario.IDLE, tick -> true);
        timeline.setFocus(Focus.NONE.onBlueprint(blueprint, List.of()));
        timeline.goTo(RunPosition.endOf(2));
        IntStream.range(0, nodes).forEach(i -> timeline.step(Stride.NODE, true));
        timeline.moment();
        timeline.fillIn();
        return new Activity(timeline.moment());
    }

    @Test
    void aSubgraphNodeStandsForWhatRunsInsideIt() {
        Activity outer = of("A0", 3);
        assertThat(outer.runningNode()).isEqualTo("sub");
        assertThat(outer.isRunning(INTO)).isTrue();
        assertThat(outer.isRunning(OUT_OF)).isFalse();
        assertThat(outer.ofNode("sub")).isEqualTo(new Tally.Firing(3, 3, Value.of(3)));
        assertThat(outer.of(OUT_OF)).isEqualTo(new Tally.Firing(2, 2, Value.of(3)));
    }

    @Test
    void insideASubgraphTheTerminalsWiresLightAsTheFiringPasses() {
        assertThat(Stream.of(2, 3, 4)
                        .map(nodes -> of("inner", nodes))
                        .map(inner -> inner.isRunning(FROM_TERMINAL) + " " + inner.isRunning(TO_TERMINAL)))
                .containsExactly("false false", "true false", "true true");
    }

    @Test
    void aNodesPlaceIsReachedThroughTheSubgraphsAroundIt() {
        assertThat(RunPlaces.pathTo(
                        new Instance("L", "A", Entity.ATTACH_EVENT, List.of("sub"), "inner", "A › inner"), NESTED))
                .isEqualTo(GraphPath.of("A0").into("sub", "inner"));
    }

    @Test
    void aNodeThatWaitsOrMovesCountsOncePerStartAndOneWithoutATriggerOncePerFiring() {
        Program program = Runs.level()
                .entity(
                        "A",
                        graph().node("s", "OnStart")
                                .node("wait", "Delay", "{'seconds': 0.1}")
                                .node("fly", "MoveTo", "{'position': {'x': 9, 'y': 0}}")
                                .node("tick", "OnTick")
                                .chain("s", "wait", "fly"))
                .program();
        Timeline timeline = new Timeline(program, Scenario.IDLE, tick -> true);
        timeline.setFocus(Focus.NONE.onBlueprint("A0", List.of()));
        timeline.goTo(RunPosition.endOf(20));
        timeline.moment();
        timeline.fillIn();
        Activity activity = new Activity(timeline.moment());
        assertThat(Stream.of("wait", "fly", "tick").map(activity::ofNode))
                .extracting("count")
                .containsExactly(1, 1, 20);
        assertThat(activity.ofNode("fly")).extracting("tick").isEqualTo(20);
    }
}
