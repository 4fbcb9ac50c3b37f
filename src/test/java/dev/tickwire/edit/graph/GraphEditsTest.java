package dev.tickwire.edit.graph;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.Graphs.json;
import static dev.tickwire.edit.Drawn.CATALOG;
import static dev.tickwire.edit.Drawn.after;
import static dev.tickwire.edit.Drawn.drawn;
import static dev.tickwire.edit.Drawn.links;
import static dev.tickwire.edit.Drawn.nodes;
import static dev.tickwire.edit.Drawn.port;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Port;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GraphEditsTest {
    private final Level nesting = Level.EMPTY
            .withBlueprint(
                    "door",
                    graph().logs("a").input("open", "a").output("open", "a").build())
            .withBlueprint(
                    "hall",
                    graph().node("s", "Subgraph", "{'blueprint': 'door'}")
                            .logs("x")
                            .link("s.open", "x")
                            .link("x", "s.open")
                            .input("go", "s.open")
                            .build());

    @Test
    void twoBranchesThatEachAddANodePickDifferentIds() {
        Graph base = drawn(graph());
        assertThat(Stream.generate(() -> GraphEdits.add(base, "Delay", Obj.EMPTY, Point.ORIGIN)
                                .item()
                                .id())
                        .limit(5))
                .doesNotHaveDuplicates()
                .allMatch(id -> id.matches("delay-\\w{5}"));
    }

    @Test
    void deletingKeepsTheFlowInFiringOrder() {
        Graph graph = drawn(graph().logs("a", "first", "last", "x", "y", "mid")
                .node("seq", "Sequence")
                .link("a", "first")
                .link("a", "mid")
                .link("a", "last")
                .link("mid", "seq")
                .link("seq.1", "y")
                .link("seq.0", "x"));
        assertThat(links(after(graph, GraphEdits.deleteKeepingFlow(graph, nodes("mid", "seq")))))
                .containsExactly("a.out first.in", "a.out x.in", "a.out y.in", "a.out last.in");
    }

    @Test
    void deletingKeepsTheFlowOfTerminalsButNotOfParameters() {
        Graph graph = drawn(graph().node("d", "Delay")
                .logs("a", "z", "p")
                .chain("d", "a", "z")
                .link("p", "d.seconds")
                .input("in", "d")
                .output("done", "z"));
        assertThat(links(after(graph, GraphEdits.deleteKeepingFlow(graph, nodes("d", "z")))))
                .containsExactly(">in a.in", "a.out done>");
    }

    @Test
    void aChainOfTwentyThousandIsBypassedWithoutRecursion() {
        String[] ids = IntStream.range(0, 20_000).mapToObj(i -> "n" + i).toArray(String[]::new);
        Graph graph = drawn(graph().logs(ids).chain(ids));
        assertThat(links(after(
                        graph, GraphEdits.deleteKeepingFlow(graph, nodes(ids).subList(1, 19_999)))))
                .containsExactly("n0.out n19999.in");
    }

    @Test
    void anUnwiredTerminalStaysOnTheCanvasAndOutOfTheJson() {
        Graph graph = drawn(graph().logs("a").input("in", "a"));
        Graph changed = after(
                graph,
                GraphEdits.delete(graph, nodes("a"), List.of())
                        .then(TerminalEdits.add(graph, Item.Kind.OUTPUT, Point.ORIGIN)));
        assertThat(changed.items()).containsExactly(Item.input("in"), Item.output("out"));
        assertThat(changed.blueprint().json()).isEqualTo(json("{'nodes': [], 'inputs': {}}"));
    }

    @Test
    void renamingATerminalRenamesThePinOfSubgraphNodes() {
        Graph door = drawn(nesting, "door");
        Graph renamed = after(door, TerminalEdits.rename(door, Item.input("open"), "push"));
        assertThat(links(renamed)).containsExactly(">push a.in", "a.out open>");
        assertThat(renamed.items()).containsExactly(Item.input("push"), Item.node("a"), Item.output("open"));
        assertThat(links(Graph.of(renamed.document(), "hall", CATALOG)))
                .containsExactly(">go s.push", "s.open x.in", "x.out s.push");
    }

    @Test
    void deletingATerminalTakesTheLinksOfSubgraphNodesWithIt() {
        Graph door = drawn(nesting, "door");
        Document changed =
                GraphEdits.delete(door, List.of(Item.input("open")), List.of()).apply(door.document());
        assertThat(links(Graph.of(changed, "hall", CATALOG))).containsExactly("s.open x.in");
    }

    @Test
    void aTerminalCannotTakeAnothersName() {
        Graph graph = drawn(graph().logs("a").input("in", "a").input("other", "a"));
        assertThatThrownBy(() -> after(graph, TerminalEdits.rename(graph, Item.input("other"), "in")))
                .hasMessage("There is already an input \"in\".");
    }

    @Test
    void aBlueprintCannotBePutInsideItself() {
        Graph door = drawn(nesting, "door");
        assertThatThrownBy(() -> after(
                        door, GraphEdits.add(door, "Subgraph", Obj.EMPTY.with("blueprint", "hall"), Point.ORIGIN)))
                .hasMessage("\"door\" would contain itself.");
    }

    @Test
    void removingTheMiddleOfThreeWiredPinsKeepsTheOthersLinks() {
        Graph graph = drawn(graph().node("s", "Sequence", "{'count': 3}")
                .logs("a", "b", "c")
                .link("s.0", "a")
                .link("s.1", "b")
                .link("s.2", "c"));
        Graph changed = after(graph, SettingEdits.removePin(graph, port("s.1"), Side.OUT));
        assertThat(links(changed)).containsExactly("s.0 a.in", "s.1 c.in");
        assertThat(changed.requireNode("s").settings()).isEqualTo(json("{'count': 2}"));
        assertThat(after(changed, SettingEdits.addPin(changed, "s"))
                        .metrics(Item.node("s"))
                        .outputs())
                .hasSize(3);
    }

    @Test
    void theValuesOfNumberedPinsMoveUpWithThem() {
        Graph graph = drawn(graph().node("l", "MakeList", "{'count': 3, '0': 'a', '1': 'b', '2': 'c'}"));
        assertThat(after(graph, SettingEdits.removePin(graph, port("l.1"), Side.IN))
                        .requireNode("l")
                        .settings())
                .isEqualTo(json("{'count': 2, '0': 'a', '1': 'c'}"));
    }

    @Test
    void theCasesOfASwitchKeepTheirLinksWhenRemovedRenamedOrReordered() {
        Graph graph = drawn(graph().node("s", "Switch", "{'cases': ['x', 'y', 'z']}")
                .logs("a", "b", "c")
                .link("s.x", "a")
                .link("s.y", "b")
                .link("s.z", "c"));
        Function<String, List<String>> withCases =
                cases -> links(after(graph, SettingEdits.set(graph, "s", "cases", json(cases))));
        assertThat(withCases.apply("['x', 'z']"))
                .containsExactly("s.x a.in", "s.z c.in")
                .isEqualTo(links(after(graph, SettingEdits.removePin(graph, port("s.y"), Side.OUT))));
        assertThat(withCases.apply("['x', 'why', 'z']")).containsExactly("s.x a.in", "s.why b.in", "s.z c.in");
        assertThat(withCases.apply("['z', 'y', 'x']")).isEqualTo(links(graph));
        assertThat(SettingEdits.isRemovable(graph, port("s.default"), Side.OUT)).isFalse();
    }

    @Test
    void aNodeAddedLevelWithAPinGetsAStraightLinkFromAnyRow() {
        Graph graph = drawn(graph().node("a", "OnTrigger", "{}"));
        for (String pin : List.of("event", "enter", "exit")) {
            for (String type : List.of("Relay", "Log")) {
                Point start = graph.anchor(port("a." + pin), Side.OUT);
                Addition added =
                        GraphEdits.addWired(graph, type, Obj.EMPTY, start.plus(80, 0), port("a." + pin), Side.OUT);
                assertThat(after(graph, added)
                                .anchor(new Port(added.item(), "in"), Side.IN)
                                .y())
                        .isEqualTo(start.y());
            }
        }
    }

    @Test
    void whatIsNotUnderstoodSurvivesEditingAroundIt() {
        Value odd = json(
                "{'x': 1, 'nodes': [{'id': 'a', 'type': 'Boom', 'y': 2, 'settings': {'z': [3]}}, 7], 'links': [null]}");
        Graph graph = drawn(new Blueprint(odd.asObj()), Content.LONE);
        Addition added = GraphEdits.addWired(graph, "Log", Obj.EMPTY, Point.ORIGIN, port("a.bang"), Side.OUT);
        assertThat(after(graph, added.then(GraphEdits.delete(graph, added.items(), List.of())))
                        .blueprint()
                        .json())
                .isEqualTo(odd);
    }

    @Test
    void aReplacedNodeKeepsItsPlaceInTheOrderAndWhatTheNewTypeHasNamesFor() {
        Graph graph = drawn(graph().logs("a", "last", "next")
                .node("send", "EmitTo", "{'name': 'hit', 'target': 'Boss'}")
                .link("a", "send")
                .link("a", "last")
                .link("last", "send.target")
                .link("send", "next"));
        Graph global = after(graph, Retyping.replace(graph, "send", "EmitGlobal", Obj.EMPTY));
        assertThat(global.requireNode("send").type()).isEqualTo("EmitGlobal");
        assertThat(global.requireNode("send").settings()).isEqualTo(Obj.EMPTY.with("name", "hit"));
        assertThat(links(global)).containsExactly("a.out send.in", "a.out last.in", "send.out next.in");
        assertThat(links(after(graph, Retyping.replace(graph, "send", "WaitAll", Obj.EMPTY))))
                .contains("a.out send.0");
        assertThat(links(after(graph, Retyping.replace(graph, "send", "Branch", Obj.EMPTY))))
                .contains("send.true next.in");
    }

    @Test
    void aNodeThatGrowsPushesOnlyTheNodesInItsWay() {
        Graph row = drawn(graph().logs("a", "b", "c", "below", "far"));
        Map<String, Point> places = Map.of(
                "a",
                Point.ORIGIN,
                "b",
                new Point(176, 0),
                "c",
                new Point(352, 16),
                "below",
                new Point(176, 320),
                "far",
                new Point(1600, 0));
        Graph tight = after(row, row.edit(draft -> places.forEach((id, at) -> draft.place(Item.node(id), at))));
        Graph wide =
                after(tight, SettingEdits.set(tight, "a", "label", Value.of("a label that needs a far wider node")));
        double growth =
                wide.box(Item.node("a")).width() - tight.box(Item.node("a")).width();
        assertThat(growth).isGreaterThan(48);
        places.forEach((id, at) -> assertThat(wide.box(Item.node(id)).corner())
                .as(id)
                .isEqualTo(at.plus(id.equals("b") || id.equals("c") ? growth : 0, 0)));
    }
}
