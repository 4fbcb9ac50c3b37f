package dev.tickwire.edit.refactor;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.Graphs.json;
import static dev.tickwire.edit.Drawn.CATALOG;
import static dev.tickwire.edit.Drawn.after;
import static dev.tickwire.edit.Drawn.drawn;
import static dev.tickwire.edit.Drawn.links;
import static dev.tickwire.edit.Drawn.nodes;
import static dev.tickwire.edit.Drawn.trace;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.Graphs;
import dev.tickwire.RandomLevels;
import dev.tickwire.Runs;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.graph.Addition;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Renames;
import dev.tickwire.edit.names.Use;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.model.Entity;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.Str;
import dev.tickwire.runtime.types.Naming;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CollapseTest {
    private static Graph attached(Graphs graph) {
        return attached(Level.EMPTY, graph);
    }

    private static Graph attached(Level level, Graphs graph) {
        return drawn(
                level.withBlueprint("g", graph.build())
                        .withEntities(List.of(
                                Entity.of("Thing").withName("E").withBinding(Entity.ATTACH_EVENT, new Str("g")))),
                "g");
    }

    private static List<String> logs(Graph graph) {
        return Runs.of(graph.document().content()).run(2).logs();
    }

    @Test
    void twoInputsOfOneNameRunTheSameCollapsedAndExpandedAgain() {
        Graph graph = attached(graph().node("start", "OnStart")
                .logs("a", "b", "z")
                .link("start", "b")
                .link("start", "a")
                .link("a", "z")
                .link("b", "z"));
        Addition collapse = Collapse.of(graph, nodes("a", "b"), "pair");
        Graph collapsed = after(graph, collapse);
        assertThat(links(collapsed))
                .containsExactly(
                        "start.out subgraph.in", "start.out subgraph.in2", "subgraph.out z.in", "subgraph.out2 z.in");
        assertThat(Graph.of(collapsed.document(), "pair", CATALOG).unplaced()).isEmpty();
        assertThat(logs(collapsed)).isEqualTo(logs(graph)).containsExactly("b null", "z null", "a null", "z null");
        assertThat(after(collapsed, Expand.of(collapsed, collapse.item().id()))
                        .document()
                        .content())
                .isEqualTo(graph.document().content());
    }

    @Test
    void aLinkThatLeavesBetweenTwoInnerOnesKeepsItsTurn() {
        Graph graph = attached(graph().node("start", "OnStart")
                .logs("first", "outside", "last")
                .link("start", "first")
                .link("start", "outside")
                .link("start", "last"));
        assertThat(logs(after(graph, Collapse.of(graph, nodes("start", "first", "last"), "part"))))
                .containsExactly("first null", "outside null", "last null");
    }

    @Test
    void twoOutputsOfASubgraphThatStandForOnePinKeepTheirOrder() {
        Level level = Level.EMPTY.withBlueprint(
                "twin",
                graph().node("start", "OnStart")
                        .output("x", "start")
                        .output("y", "start")
                        .build());
        Graph graph = attached(
                level,
                graph().node("s", "Subgraph", "{'blueprint': 'twin'}")
                        .logs("outside", "inside")
                        .link("s.x", "outside")
                        .link("s.y", "inside"));
        assertThat(logs(after(graph, Collapse.of(graph, nodes("s", "inside"), "part"))))
                .containsExactly("outside null", "inside null");
    }

    @Test
    void variablesStayWhereBothSidesSeeThem() {
        Graph graph = attached(graph().node("v", "Variables", "{'variables': {'n': 1}}")
                .node("start", "OnStart")
                .node("add", "Increment", "{'name': 'n'}")
                .node("get", "GetVariable", "{'name': 'n'}")
                .logs("a")
                .chain("start", "add", "get", "a"));
        assertThat(logs(after(graph, Collapse.of(graph, nodes("v", "add"), "part"))))
                .containsExactly("a 2");
    }

    @Test
    void aStatesNodeGoesOnlyWithTheNodesThatReadItsVariable() {
        Graph graph = attached(graph().node("m", "States", "{'states': ['idle'], 'variable': 's'}")
                .node("get", "GetVariable", "{'name': 's'}")
                .logs("a")
                .chain("m.enter:idle", "get", "a"));
        assertThat(logs(after(graph, Collapse.of(graph, nodes("m", "get"), "part"))))
                .containsExactly("a idle");
        assertThatThrownBy(() -> after(graph, Collapse.of(graph, nodes("m"), "part")))
                .hasMessageContaining("is used outside the selection");
    }

    @Test
    void aSelectionThatWouldChangeTheOrderOfStartingIsRefused() {
        Graph graph =
                attached(graph().node("one", "OnStart").node("two", "OnStart").node("three", "OnStart"));
        assertThatThrownBy(() -> after(graph, Collapse.of(graph, nodes("one", "three"), "part")))
                .hasMessageContaining("OnStart would lose its turn");
    }

    @Test
    void aTakenNameAndALoneBlueprintAreRefused() {
        Graph graph = attached(graph().logs("a"));
        assertThatThrownBy(() -> after(graph, Collapse.of(graph, nodes("a"), "g")))
                .hasMessage("The blueprint \"g\" already exists.");
        assertThat(Collapse.nameRefusal(graph.blueprint(), "part")).startsWith("A blueprint file holds one blueprint.");
    }

    @Test
    void expandingKeepsTheNodesOwnValuesAndRefusesToMergeVariables() {
        Level level = Level.EMPTY.withBlueprint(
                "door",
                graph().node("v", "Variables", "{'variables': {'key': 'none'}}")
                        .node("start", "OnStart")
                        .node("say", "FormatText", "{'text': '{vars.key}'}")
                        .logs("a")
                        .chain("start", "say", "a")
                        .build());
        Graph graph = attached(
                level,
                graph().node("red", "Subgraph", "{'blueprint': 'door', 'variables': {'key': 'red', 'extra': 1}}")
                        .node("blue", "Subgraph", "{'blueprint': 'door', 'variables': {'key': 'blue'}}"));
        Graph once = after(graph, Expand.of(graph, "red"));
        assertThat(logs(once)).containsExactly("a red", "a blue");
        assertThat(once.blueprint().nodes())
                .extracting(GraphNode::settings)
                .contains(json("{'variables': {'extra': 1}}").asObj());
        assertThat(once.box(Item.node("blue")).x())
                .isGreaterThan(once.box(Item.node("a")).right());
        assertThatThrownBy(() -> after(once, Expand.of(once, "blue")))
                .hasMessageContaining("variable \"key\" would be taken for the one of that name");
    }

    @Test
    void randomSelectionsOfRandomLevelsRunTheSameCollapsedAndExpanded() {
        int compared = 0;
        for (int seed = 0; seed < Integer.getInteger("seeds", 200); seed++) {
            RandomLevels.Case random = RandomLevels.of(seed);
            Random dice = new Random(seed);
            List<String> expected = trace(random.level(), random.scenario());
            Graph graph = drawn(random.level(), "g" + dice.nextInt(4));
            Addition collapse = Collapse.of(
                    graph,
                    graph.items().stream().filter(item -> dice.nextBoolean()).toList(),
                    "part");
            Optional<Graph> collapsed = unlessRefused(graph, collapse);
            if (collapsed.isPresent() && isOrdinary(expected)) {
                Graph expanded = after(
                        collapsed.get(),
                        Expand.of(collapsed.get(), collapse.item().id()));
                assertThat(trace(collapsed.get().document().content(), random.scenario()))
                        .as("collapsed, seed %d", seed)
                        .isEqualTo(expected);
                assertThat(trace(expanded.document().content(), random.scenario()))
                        .as("expanded, seed %d", seed)
                        .isEqualTo(expected);
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(120);
    }

    @Test
    void randomSubgraphsWithVariablesRunTheSameExpandedOrAreRefused() {
        int compared = 0;
        for (int seed = 0; seed < Integer.getInteger("seeds", 200); seed++) {
            RandomLevels.Case random = RandomLevels.of(seed);
            for (Use use : Uses.of(random.level(), CATALOG).of(Naming.Subject.BLUEPRINT)) {
                if (use.place() instanceof Place.OfNode node) {
                    Graph graph = drawn(random.level(), node.blueprint());
                    Graph apart = unlessRefused(
                                    graph, Renames.rename(Name.variable("own", use.text()), "inner", CATALOG))
                            .orElse(graph);
                    Optional<Graph> expanded = unlessRefused(
                            apart, document -> Expand.of(apart, node.node()).apply(document));
                    if (expanded.isPresent()) {
                        assertThat(trace(expanded.get().document().content(), random.scenario()))
                                .as("seed %d", seed)
                                .isEqualTo(trace(apart.document().content(), random.scenario()));
                        compared++;
                    }
                }
            }
        }
        assertThat(compared).isGreaterThan(60);
    }

    /** A runaway is cut off after so many firings, which an added Relay counts towards. */
    private static boolean isOrdinary(List<String> trace) {
        return trace.stream().noneMatch(line -> line.endsWith("runaway"));
    }

    private static Optional<Graph> unlessRefused(Graph graph, Edit edit) {
        try {
            return Optional.of(after(graph, edit));
        } catch (EditRefused refused) {
            return Optional.empty();
        }
    }
}
