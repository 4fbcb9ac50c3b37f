package dev.tickwire.check;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.check.Checked.check;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.RandomLevels;
import dev.tickwire.Runs;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a check foretells happens in the simulator, and no longer happens after its fix. */
class AgainstTheRunTest {
    private static Graphs started() {
        return graph().node("start", "OnStart").logs("log");
    }

    private static Runs run(Content content) {
        return Runs.of(content).run(3);
    }

    @Test
    void aLateParameterIsNotUsed() {
        Blueprint graph = started()
                .node("five", "Value", "{'value':5}")
                .node("pass", "Value")
                .chain("start", "pass", "log")
                .link("start", "five")
                .link("five", "pass.value")
                .build();
        assertThat(run(graph).logs()).containsExactly("log null");
        assertThat(run(check(graph).finds(Code.LATE_PARAMETER).mended()).logs()).containsExactly("log 5");
    }

    @Test
    void linksAfterADisposalAreLost() {
        Blueprint graph = started()
                .node("me", "Self")
                .node("remove", "RemoveEntity", "{'dispose':true}")
                .link("start", "me")
                .link("me", "remove.entity")
                .link("start", "log")
                .build();
        assertThat(run(graph).logs()).isEmpty();
        assertThat(run(check(graph).finds(Code.LINKS_AFTER_DISPOSE).mended()).logs())
                .hasSize(1);
    }

    @Test
    void aNameRemovesNothing() {
        Blueprint graph = graph().node("start", "OnStart")
                .node("name", "Value", "{'value':'main'}")
                .node("remove", "RemoveEntity")
                .link("start", "name")
                .link("name", "remove.entity")
                .build();
        assertThat(run(graph).fields("removed", "entity")).isEmpty();
        assertThat(run(check(graph).finds(Code.NOT_AN_ENTITY).mended()).fields("removed", "entity"))
                .containsExactly("main");
    }

    @Test
    void aDelayOfARemovedOwnerNeverFinishes() {
        Blueprint graph = started()
                .node("end", "Destroy", "{'keep':true}")
                .node("wait", "Delay", "{'seconds':0}")
                .chain("start", "end", "wait", "log")
                .build();
        check(graph).finds(Code.DELAY_WHILE_REMOVED);
        assertThat(run(graph).logs()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aLoopThroughALimitIsReportedJustWhenItPassesTheRounds(int events) {
        Stream<String> counted = IntStream.rangeClosed(0, 20).mapToObj(n -> "DoN {'n':" + n + "}");
        Stream<String> others = Stream.of("DoOnce {}", "Throttle {'seconds':0}", "Throttle {'seconds':0.1}");
        Stream.concat(counted, others).forEach(limit -> {
            Graphs graph = graph().node("start", "OnStart")
                    .node("first", "Emit", "{'name':'e0'}")
                    .link("start", "first")
                    .node("limit", limit.split(" ", 2)[0], limit.split(" ", 2)[1]);
            for (int i = 0; i < events; i++) {
                graph.node("hear" + i, "Listen", "{'name':'e" + i + "'}")
                        .node("send" + i, "Emit", "{'name':'e" + (i + 1) % events + "'}");
                graph.link("hear" + i, i == 0 ? "limit" : "send" + i);
            }
            Blueprint loop = graph.link("limit", "send0").build();
            assertThat(check(loop).only(Code.LONG_CASCADE).problems())
                    .as(limit)
                    .hasSameSizeAs(run(loop).fields("error", "message"));
        });
    }

    @Test
    void aNodeThatIsCalledUnreachableIsNeverTriggered() {
        int unreachable = 0;
        for (int seed = 0; seed < 150; seed++) {
            Level level = RandomLevels.of(seed).level();
            Blueprint graph = level.blueprint(level.blueprintNames().get(0));
            Runs runs = Runs.of(graph);
            graph.inputs().keys().forEach(input -> runs.input(1, input, "1"));
            Set<String> fired = new HashSet<>(runs.runWithNodes(4).fields("node", "node", "pin"));
            for (Problem problem : check(graph).only(Code.UNREACHABLE_NODE).problems()) {
                assertThat(fired).doesNotContain(((Place.OfNode) problem.place()).node() + " in");
                unreachable++;
            }
        }
        assertThat(unreachable).isGreaterThan(20);
    }
}
