package dev.tickwire.runtime;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import dev.tickwire.runtime.plan.LoadRefused;
import dev.tickwire.runtime.types.Warning;
import org.junit.jupiter.api.Test;

/** Variables, locals and subgraphs. */
class ScopesTest {

    private static Graphs showing(String expression) {
        return graph().node("s", "OnStart")
                .node("v", "Value", "{'value': {'$expr': '" + expression + "'}}")
                .logs("v=")
                .chain("s", "v", "v=");
    }

    @Test
    void aNameIsSoughtInTheBehaviourThenTheEntityThenTheLevel() {
        Graphs own = showing("[vars.a, vars.b, vars.c]").node("mine", "Variables", "{'variables': {'a': 'behaviour'}}");
        Graphs sibling =
                graph().node("ours", "Variables", "{'variables': {'a': 'entity', 'b': 'entity'}, 'scope': 'entity'}");
        Runs run = Runs.level()
                .entity("A", own, sibling)
                .settings("{'variables': {'a': 'level', 'b': 'level', 'c': 'level'}}");
        assertThat(run.run(0).logs()).containsExactly("v= [behaviour, entity, level]");
    }

    @Test
    void anUndeclaredVariableIsAScriptErrorToReadOrSet() {
        assertThat(Runs.lone(showing("vars.nope"))
                        .at(1, "{'set': 'nope', 'value': 1}")
                        .run(1)
                        .errors())
                .hasSize(2)
                .allMatch(message -> message.contains("\"nope\""));
    }

    @Test
    void overlappingDelaysKeepTheirOwnLocals() {
        Graphs graph = graph().node("keep", "Remember", "{'name': 'who'}")
                .node("wait", "Delay")
                .node("v", "Value", "{'value': {'$expr': 'local.who'}}")
                .logs("who")
                .input("in", "keep")
                .chain("keep", "wait", "v", "who");
        assertThat(Runs.lone(graph)
                        .input(1, "in", "'first'")
                        .input(2, "in", "'second'")
                        .run(62)
                        .timedLogs())
                .containsExactly("61 who first", "62 who second");
    }

    @Test
    void aLocalReachesNeitherASiblingLinkNorAListener() {
        Graphs graph = graph().node("s", "OnStart")
                .node("keep", "Remember", "{'name': 'x'}")
                .node("send", "EmitGlobal", "{'name': 'e'}")
                .node("hear", "OnGlobal", "{'name': 'e'}")
                .node("v", "Value", "{'value': {'$expr': 'local.x'}}")
                .chain("s", "keep", "send")
                .link("s", "v")
                .link("hear", "v");
        assertThat(Runs.lone(graph).run(0).errors()).hasSize(2).allMatch(message -> message.contains("local \"x\""));
    }

    @Test
    void eachSubgraphHasItsOwnStateAndItsOutputsFireAfterItsInnerLinks() {
        Graphs counter = graph().node("c", "Counter")
                .logs("inner")
                .input("in", "c")
                .output("n", "c")
                .chain("c", "inner");
        Graphs outer = graph().node("s", "OnStart")
                .node("a", "Subgraph", "{'blueprint': 'counter'}")
                .node("b", "Subgraph", "{'blueprint': 'counter'}")
                .logs("fromA", "fromB")
                .link("a.n", "fromA")
                .link("b.n", "fromB")
                .link("s", "a")
                .link("s", "a")
                .link("s", "b");
        assertThat(Runs.level()
                        .blueprint("counter", counter)
                        .entity("A", outer)
                        .run(0)
                        .logs())
                .containsExactly("inner 1", "fromA 1", "inner 2", "fromA 2", "inner 1", "fromB 1");
    }

    @Test
    void entitiesShareABlueprintWithValuesOfTheirOwnThroughNestedSubgraphs() {
        Graphs door =
                showing("[vars.key, vars.size]").node("vars", "Variables", "{'variables': {'key': 'none', 'size': 1}}");
        Graphs gate = graph().node("vars", "Variables", "{'variables': {'colour': 'grey'}}")
                .node("d", "Subgraph", "{'blueprint': 'door', 'variables': {'key': {'$expr': 'vars.colour'}}}");
        Runs run = Runs.level()
                .blueprint("door", door)
                .blueprint("gate", gate)
                .entityJson(
                        "{'class': 'Thing', 'events': {'onSpawned$': {'type': 'Subgraph', 'settings': {'blueprint': 'door', 'variables': {'key': 'red'}}}}}")
                .entityJson(
                        "{'class': 'Thing', 'events': {'onSpawned$': {'type': 'Subgraph', 'settings': {'blueprint': 'gate', 'variables': {'colour': 'blue'}}}}}")
                .entityJson("{'class': 'Thing', 'events': {'onSpawned$': 'door'}}")
                .runWithNodes(0);
        assertThat(run.logs()).containsExactly("v= [red, 1]", "v= [blue, 1]", "v= [none, 1]");
        assertThat(run.fields("node", "node")).contains("n1/d/v");
        assertThat(run.warnings()).extracting(Warning::code).containsExactly("unknown-class");
    }

    @Test
    void aBlueprintThatContainsItselfIsAClearErrorAndTheRestRuns() {
        Runs run = Runs.level()
                .blueprint("b", graph().node("back", "Subgraph", "{'blueprint': 'A0'}"))
                .entity("A", showing("1").node("sub", "Subgraph", "{'blueprint': 'b'}"))
                .run(0);
        assertThat(run.errors())
                .containsExactly("Subgraph \"sub/back\" on A: blueprint \"A0\" contains itself: A0 → b → A0");
        assertThat(run.labels()).containsExactly("v=");
    }

    @Test
    void subgraphsThatMultiplyAreRefusedBeforeAnythingIsBuilt() {
        Runs run = Runs.level().blueprint("g0", graph());
        for (int i = 1; i <= 40; i++) {
            String inner = "{'blueprint': 'g" + (i - 1) + "'}";
            run.blueprint("g" + i, graph().node("a", "Subgraph", inner).node("b", "Subgraph", inner));
        }
        assertThatThrownBy(run.entityJson("{'class': 'Thing', 'events': {'onA': 'g40'}}")::program)
                .isInstanceOf(LoadRefused.class)
                .hasMessageContaining("expand to more than");
    }
}
