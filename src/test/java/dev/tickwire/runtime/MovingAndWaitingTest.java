package dev.tickwire.runtime;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import dev.tickwire.model.Values;
import dev.tickwire.model.Vec;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Orders to move, and the clock that timers go by. */
class MovingAndWaitingTest {
    private static final String FAR = "{'position': {'x': 60, 'y': 0}}";

    private static Vec afterTwoOrders(String first, String firstSettings, String second, String secondSettings) {
        Graphs graph = graph().node("a", first, firstSettings)
                .node("b", second, secondSettings)
                .input("a", "a")
                .input("b", "b");
        return Runs.lone(graph)
                .input(1, "a", "0")
                .input(11, "b", "0")
                .run(130)
                .simulation()
                .world()
                .body("main")
                .position();
    }

    @Test
    void theLatestOrderToMoveWinsWhicheverNodeGaveIt() {
        String home = "{'position': {'x': 0, 'y': 7}, 'seconds': 0.1}";

        assertThat(afterTwoOrders("MoveTo", FAR, "MoveTo", home)).isEqualTo(new Vec(0, 7, 0));
        assertThat(afterTwoOrders("MoveTo", FAR, "SetPosition", home)).isEqualTo(new Vec(0, 7, 0));
        assertThat(afterTwoOrders("SetVelocity", "{'velocity': {'x': 5, 'y': 0}}", "MoveTo", home))
                .isEqualTo(new Vec(0, 7, 0));
        assertThat(afterTwoOrders("MoveTo", FAR, "SetVelocity", "{'velocity': {'x': 0, 'y': 60}}")
                        .toJson(false))
                .extracting(Values::display)
                .isEqualTo("{x: 9, y: 120}");
    }

    /** Its entity is out of the world from tick 3 to tick 33. */
    private static Runs away(Graphs graph) {
        Graphs referee = graph().node("hide", "Destroy", "{'target': 'A', 'keep': true}")
                .node("show", "Restore", "{'target': 'A'}")
                .input("hide", "hide")
                .input("show", "show");
        return Runs.level()
                .entity("A", graph)
                .entity("Referee", referee)
                .at(3, "{'entity': 'Referee', 'input': 'hide'}")
                .at(33, "{'entity': 'Referee', 'input': 'show'}");
    }

    @Test
    void timersStandStillWhileTheirOwnerIsOutOfTheWorld() {
        Graphs graph = graph().node("s", "OnStart")
                .node("short", "Delay", "{'seconds': 0.1}")
                .node("long", "Delay", "{'seconds': 0.6}")
                .node("pace", "Interval", "{'seconds': 0.5}")
                .node("move", "MoveTo", "{'position': {'x': 1, 'y': 0}, 'seconds': 0.2}")
                .logs("a", "b", "c", "d")
                .chain("s", "short", "a")
                .chain("s", "long", "b")
                .chain("pace", "c")
                .chain("s", "move.arrived", "d");

        assertThat(away(graph).run(70).fields("log", "tick", "label")).containsExactly("36 a", "42 d", "60 c", "66 b");
    }

    @Test
    void aCooldownStandsStillToo() {
        Graphs graph = graph().node("t", "OnTick")
                .node("pace", "Throttle", "{'seconds': 0.1}")
                .logs("a")
                .chain("t", "pace", "a");

        assertThat(away(graph).run(40).fields("log", "tick")).containsExactly("1", "37");
    }

    @Test
    void anIntervalFiresOnceForEachPeriodAndOneOfZeroOnceATick() {
        Map.of("0.01", 100, "0.001", 1000, "0", 60).forEach((seconds, times) -> {
            Graphs graph = graph().node("pace", "Interval", "{'seconds': " + seconds + "}")
                    .logs("a")
                    .chain("pace", "a");
            assertThat(Runs.lone(graph).run(60).logs()).hasSize(times).last().isEqualTo("a " + times);
        });
    }

    @Test
    void anIntervalTooShortToKeepUpWithIsOneRunaway() {
        assertThat(Runs.lone(graph().node("pace", "Interval", "{'seconds': 1e-300}"))
                        .run(5)
                        .errors())
                .singleElement()
                .asString()
                .contains("runaway", "Interval \"pace\"");
    }

    @Test
    void nothingBecomesInfiniteInSilence() {
        String huge = "{'x': 1.7e308, 'y': 0}";
        Runs drifting = Runs.level()
                .entityJson("{'class': 'Thing', 'name': 'A', 'position': " + huge + ", 'config': {'linearVelocity': "
                        + huge + "}}")
                .run(30);
        assertThat(drifting.errors()).singleElement().asString().startsWith("A was stopped");
        assertThat(drifting.simulation().world().body("A").position().isFinite())
                .isTrue();

        for (String type : List.of("SetPosition", "MoveTo", "Length", "Normalize")) {
            Graphs graph = graph().node("put", "SetPosition")
                    .node("n", type, "{'relative': true}")
                    .input("in", "put")
                    .chain("put", "n");
            assertThat(Runs.lone(graph).input(1, "in", huge).run(2).errors())
                    .singleElement()
                    .asString()
                    .contains(type + " \"n\"", "finite");
        }
    }
}
