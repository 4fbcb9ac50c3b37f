package dev.tickwire.edit.graph;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.Graphs.json;
import static dev.tickwire.edit.Drawn.after;
import static dev.tickwire.edit.Drawn.drawn;
import static dev.tickwire.edit.Drawn.link;
import static dev.tickwire.edit.Drawn.links;
import static dev.tickwire.edit.Drawn.port;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Collections2;
import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.NodeType;
import java.util.List;
import org.junit.jupiter.api.Test;

class FeedingTest {
    private static Graphs setting() {
        return graph().node("vars", "Variables", "{'variables': {'x': 0, 'two words': 5}}")
                .node("set", "SetVariable", "{'name': 'x'}")
                .node("both", "Value", "{'value': {'$expr': '[value, vars.x]'}}")
                .logs("got")
                .chain("set", "both", "got");
    }

    private static Graph fed(Graph graph, String type, String settings, String parameter) {
        return after(
                graph,
                GraphEdits.addWired(graph, type, json(settings).asObj(), Point.ORIGIN, port(parameter), Side.IN));
    }

    private static Graph connected(Graph graph, String from, String to) {
        return after(graph, Feeding.connect(graph, link(from, to)));
    }

    private static List<String> logsOf(Graph graph) {
        return Runs.of(graph.blueprint()).input(1, "in", "7").run(3).logs();
    }

    @Test
    void aNodeThatOnlyReadsBecomesItsExpressionInPlaceOfThePinsLinks() {
        Graph graph =
                drawn(setting().node("old", "Relay").link("old", "set.value").input("in", "set"));
        Graph reading = fed(graph, "GetVariable", "{'name': 'two words'}", "set.value");

        assertThat(links(reading)).containsExactly(">in set.in", "set.out both.in", "both.out got.in");
        assertThat(reading.blueprint().nodes()).hasSameSizeAs(graph.blueprint().nodes());
        assertThat(logsOf(reading)).containsExactly("got [7, 5]");
        assertThat(logsOf(fed(graph, "GetPosition", "{}", "set.value"))).containsExactly("got [7, {x: 0, y: 0}]");
        assertThat(logsOf(fed(graph, "Self", "{}", "set.value"))).containsExactly("got [7, main]");
    }

    @Test
    void aNodeThatMakesAValueRunsFirstAndTheFlowKeepsItsOwnValue() {
        Graph graph = drawn(setting().input("in", "set"));
        assertThat(logsOf(fed(graph, "Add", "{'b': 1}", "set.value"))).containsExactly("got [7, 8]");
    }

    @Test
    void aNodeThatAnswersLaterTakesOverTheTrigger() {
        Graph graph = fed(drawn(setting().input("in", "set")), "Delay", "{'seconds': 0}", "set.value");
        assertThat(links(graph))
                .containsExactlyInAnyOrder(
                        ">in delay.in",
                        "delay.out set.value",
                        "delay.out set.in",
                        "set.out both.in",
                        "both.out got.in");
        assertThat(logsOf(graph)).containsExactly("got [7, 7]");
    }

    @Test
    void aChainOfValuesRunsInTimeInWhateverOrderItIsLinked() {
        List<List<String>> wanted = List.of(
                List.of(">in", "set.in"),
                List.of("sum.out", "set.value"),
                List.of("get.out", "sum.in"),
                List.of("three.out", "sum.b"));
        Graph loose = drawn(setting()
                .node("get", "GetVariable", "{'name': 'two words'}")
                .node("sum", "Add")
                .node("three", "Value", "{'value': 3}"));
        loose = after(loose, TerminalEdits.add(loose, Item.input("in"), Point.ORIGIN));
        for (List<List<String>> order : Collections2.permutations(wanted)) {
            Graph graph = loose;
            for (List<String> ends : order) {
                graph = connected(graph, ends.get(0), ends.get(1));
            }
            assertThat(logsOf(graph)).as("%s", order).containsExactly("got [7, 8]");
        }
    }

    @Test
    void aFeederWithATriggerOfItsOwnOrWithOtherWorkIsLeftAlone() {
        Graph graph = drawn(setting()
                .node("start", "OnStart")
                .node("once", "Random")
                .link("start", "once")
                .node("busy", "Random")
                .logs("other")
                .link("busy", "other")
                .input("in", "set"));
        for (String feeder : List.of("once.out", "busy.out")) {
            assertThat(connected(graph, feeder, "set.value").links())
                    .hasSize(graph.links().size() + 1);
        }
    }

    @Test
    void noTypeArrivesAtAParameterWithNothingToRunIt() {
        Graph graph = drawn(setting().node("start", "Relay").link("start", "set"));
        for (NodeType type : graph.catalog().nodeTypes()) {
            Addition added =
                    GraphEdits.addWired(graph, type.name(), Obj.EMPTY, Point.ORIGIN, port("set.value"), Side.IN);
            Graph now = after(graph, added);
            if (type.base().defaultPin() != null
                    && !now.links(added.item(), Side.OUT).isEmpty()) {
                assertThat(now.links(added.item(), Side.IN))
                        .as(type.name())
                        .extracting(GraphLink::from)
                        .containsExactly(port("start.out"));
            }
        }
    }

    @Test
    void linksThatCloseALoopGoRoundItsNodesInLanesOfTheirOwn() {
        Graph graph = drawn(graph().node("states", "States", "{'states': ['a', 'b']}")
                .node("ask", "Ask")
                .link("states.enter:a", "ask"));
        Graph looped = connected(connected(graph, "ask.0", "states.go:a"), "ask.1", "states.go:b");

        assertThat(looped.layout().bends().values())
                .extracting(bends -> bends.get(0).y())
                .hasSize(2)
                .doesNotHaveDuplicates();
        looped.layout()
                .bends()
                .forEach((link, bends) -> assertThat(Curve.route(
                                looped.anchor(link.from(), Side.OUT), bends, looped.anchor(link.to(), Side.IN)))
                        .noneMatch(curve -> looped.items().stream()
                                .map(item -> looped.box(item).grown(-2))
                                .anyMatch(curve::crosses)));
    }

    @Test
    void promotingAParameterChangesNothingThatTheGraphDoes() {
        Graph graph = drawn(graph().node("add", "Add", "{'b': 2}")
                .node("times", "Multiply")
                .logs("log")
                .chain("add", "times", "log")
                .input("in", "add"));
        Graph promoted = graph;
        for (String node : List.of("add", "times")) {
            promoted =
                    after(promoted, new Promotion(promoted, port(node + ".b"), Side.IN).to(node + "By", Point.ORIGIN));
        }

        assertThat(promoted.blueprint().nodes().get(3).settings())
                .isEqualTo(json("{'variables': {'addBy': 2, 'timesBy': 1}}"));
        assertThat(logsOf(promoted)).isEqualTo(logsOf(graph));
        assertThat(new Promotion(promoted, port("add.b"), Side.IN).isPossible()).isFalse();
        assertThat(new Promotion(promoted, port("add.in"), Side.IN).isPossible())
                .isFalse();
    }

    @Test
    void aPromotedOutputIsSetBeforeItsOtherLinksFire() {
        Graph graph = drawn(graph().node("add", "Add", "{'b': 2}")
                .node("read", "GetVariable", "{'name': 'sum'}")
                .logs("got")
                .chain("add", "read", "got")
                .input("in", "add"));
        assertThat(logsOf(after(graph, new Promotion(graph, port("add.out"), Side.OUT).to("sum", Point.ORIGIN))))
                .containsExactly("got 9");
    }
}
