package dev.tickwire.runtime;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The loading lifecycle's rules, numbered as in docs/events.md. */
class LoadingTest {

    private static Graphs watching() {
        Graphs graph = graph();
        for (String event : List.of("LoadProgress", "LoadError", "LoadFailed", "LoadComplete", "Start", "Dispose")) {
            graph.node("on" + event, "On" + event).logs(event).chain("on" + event, event);
        }
        return graph;
    }

    private static Graphs tracking(String... settings) {
        Graphs graph = graph().node("load", "OnLoad");
        IntStream.range(0, settings.length)
                .forEach(i -> graph.node("t" + i, "TrackResource", settings[i]).link("load", "t" + i));
        return graph;
    }

    private static Graphs giving(String... settings) {
        Graphs graph = graph().node("load", "OnLoad").logs("value").chain("load", "value");
        IntStream.range(0, settings.length)
                .forEach(i -> graph.node("r" + i, "OnResource")
                        .node("g" + i, "GiveResource", settings[i])
                        .link("r" + i, "g" + i));
        return graph;
    }

    @Test
    void rule1OneResultIsTheComponentsValue() {
        assertThat(Runs.lone(giving("{'value': 7}")).run(0).logs()).containsExactly("value 7");
    }

    @Test
    void rule1SeveralResultsAreMappedByNameOnceAllHaveSettledAndARejectedOneIsLeftOut() {
        Graphs graph = giving(
                "{'resourceName': 'a', 'value': 1}",
                "{'resourceName': 'b', 'url': 'b'}",
                "{'resourceName': 'c', 'url': 'c'}");
        Runs run = Runs.lone(graph)
                .at(0, "{'resource': 'b', 'value': 2}")
                .at(0, "{'resource': 'c', 'fail': true, 'seconds': 1}")
                .run(60);
        assertThat(run.timedLogs()).containsExactly("60 value {a: 1, b: 2}");
    }

    @Test
    void rule1AMissingNameAmongSeveralResultsIsAScriptError() {
        assertThat(Runs.lone(giving("{'resourceName': 'a'}", "{}")).run(0).errors())
                .singleElement()
                .asString()
                .contains("\"g1\"", "resourceName");
    }

    @Test
    void rules2To5ProgressIsByWeightAndAFailedResourceAloneDoesNotFailTheLoad() {
        Runs run = Runs.level()
                .entity("A", tracking("{'url': 'a'}", "{'url': 'b', 'weight': 2}"))
                .entity("B", watching(), tracking("{'url': 'c', 'weight': 5}"))
                .at(0, "{'resource': 'a', 'seconds': 0.1}")
                .at(0, "{'resource': 'b', 'seconds': 0.2, 'fail': true}")
                .run(40);
        assertThat(run.timedLogs())
                .containsExactly(
                        "6 LoadProgress 0.125",
                        "12 LoadError b",
                        "30 LoadProgress 1",
                        "30 LoadComplete null",
                        "30 Start null");
        assertThat(run.fields("load", "progress")).containsExactly("0.125", "0.375", "1", "1");
    }

    @Test
    void noResultComesInTheTickThatAskedForIt() {
        Graphs graph = tracking("{'url': 'a'}")
                .node("more", "TrackResource", "{'url': 'b'}")
                .logs("got")
                .input("in", "more")
                .link("more.loaded", "got");
        assertThat(Runs.lone(graph)
                        .at(0, "{'resource': 'b', 'seconds': 0}")
                        .input(3, "in", "0")
                        .run(9)
                        .timedLogs())
                .containsExactly("4 got null");
    }

    @Test
    void rule2ANegativeWeightIsAScriptError() {
        assertThat(Runs.lone(tracking("{'url': 'a', 'weight': -1}")).run(0).errors())
                .singleElement()
                .asString()
                .contains("weight must be 0 or more");
    }

    @Test
    void rules4And5FailingTheLoadStopsItDisposesEverythingAndNeverCompletes() {
        Graphs strict = watching().node("fail", "FailLoad").chain("LoadError", "fail");
        Runs run = Runs.level()
                .entity("A", strict, tracking("{'url': 'a'}", "{'url': 'b'}"))
                .entity("B")
                .at(5, "{'resource': 'a', 'fail': true, 'seconds': 0}")
                .run(60);
        assertThat(run.timedLogs()).containsExactly("5 LoadError a", "5 LoadFailed a", "5 Dispose null");
        assertThat(run.simulation().run().entities().all()).hasSize(2).allMatch(LiveEntity::isDisposed);
    }

    @Test
    void rule4FailLoadAnywhereElseIsAScriptError() {
        assertThat(Runs.lone(graph().node("l", "OnLoad")
                                .node("fail", "FailLoad")
                                .chain("l", "fail"))
                        .run(0)
                        .errors())
                .singleElement()
                .asString()
                .contains("only be failed from");
    }

    @Test
    void rule5WithNothingTrackedLoadingCompletesInTickZero() {
        assertThat(Runs.lone(watching()).run(1).timedLogs()).containsExactly("0 LoadComplete null", "0 Start null");
    }

    @Test
    void rule6DisposeRunsOnceChildrenFirstOutOfTheWorldWithLinksAlive() {
        Graphs mourning = graph().node("d", "OnDispose")
                .node("v", "Value", "{'value': {'$expr': '[self, exists(self)]'}}")
                .logs("bye")
                .chain("d", "v", "bye");
        Runs run = Runs.level()
                .entity("Parent", mourning)
                .entity("Child", mourning)
                .entityJson(
                        "{'class': 'Thing', 'name': 'X', 'events': {'kill': {'type': 'RemoveEntity', 'settings': {'dispose': true}}}}")
                .settings("{'parents': {'Child': 'Parent'}}");
        IntStream.of(1, 2)
                .forEach(tick -> run.at(tick, "{'entity': 'X', 'fire': 'kill', 'value': {'$entity': 'Parent'}}"));
        assertThat(run.run(2).logs()).containsExactly("bye [Child, false]", "bye [Parent, false]");
    }

    @Test
    void rule7TheFourGlobalEventsReachOnGlobalAndNoNodeMaySendThem() {
        Graphs graph = graph().node("g", "OnGlobal", "{'name': 'loadComplete'}")
                .node("x", "EmitGlobal", "{'name': 'loadFailed'}")
                .logs("heard")
                .chain("g", "heard", "x");
        Runs run = Runs.lone(graph).run(0);
        assertThat(run.labels()).containsExactly("heard");
        assertThat(run.errors()).singleElement().asString().contains("only loading may send");
    }

    @Test
    void nothingTicksBeforeLoadingIsCompleteAndNothingIsTrackedAfter() {
        Graphs graph = tracking("{'url': 'a'}")
                .node("tick", "OnTick")
                .node("late", "TrackResource", "{'url': 'b'}")
                .logs("got")
                .chain("tick", "late")
                .link("t0.loaded", "got");
        Runs run = Runs.lone(graph).at(0, "{'resource': 'a', 'value': 'bytes'}").run(30);
        assertThat(run.fields("log", "tick", "value")).containsExactly("30 bytes");
        assertThat(run.fields("error", "tick")).containsExactly("30");
    }
}
