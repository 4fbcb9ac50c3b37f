package dev.tickwire.edit.graph;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.edit.Drawn.after;
import static dev.tickwire.edit.Drawn.drawn;
import static dev.tickwire.edit.Drawn.link;
import static dev.tickwire.edit.Drawn.links;
import static dev.tickwire.edit.Drawn.nodes;
import static dev.tickwire.edit.Drawn.port;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Port;
import dev.tickwire.json.Json;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Link;
import dev.tickwire.model.Obj;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WiringTest {
    private final Graph typed = drawn(graph().node("text", "FormatText")
            .node("wait", "Delay")
            .node("n", "Counter")
            .node("kill", "RemoveEntity")
            .node("game", "Boom")
            .logs("a")
            .link("n", "a")
            .link("a", "ghost"));

    private String refusal(String from, String to) {
        return WiringRule.refusal(typed, link(from, to));
    }

    private static Graph connected(Graph graph, String from, String to) {
        return after(graph, LinkEdits.connect(graph, link(from, to)));
    }

    @Test
    void theRuleGivesItsReasons() {
        assertThat(refusal("text.out", "wait.seconds")).isEqualTo("\"seconds\" takes number, but \"out\" gives text.");
        assertThat(refusal("text.out", "kill.entity")).isEqualTo("\"entity\" takes entity, but \"out\" gives text.");
        assertThat(refusal("n.out", "a.in")).isEqualTo("These pins are already linked.");
        assertThat(refusal("n.out", "a.out")).isEqualTo("A link goes from an output to an input.");
        assertThat(refusal("n.out", "n.in")).isEqualTo("A node cannot trigger itself at once.");
        assertThat(refusal("n.nope", "a.in")).isEqualTo("Counter has no output \"nope\".");
        assertThat(refusal("n.out", "ghost.in")).isEqualTo("There is no \"ghost\" in this blueprint.");
    }

    @Test
    void loopsThatEndAndAnyPinOfAnUndeclaredTypeAreAllowed() {
        assertThat(Stream.of(
                        refusal("n.out", "n.reset"),
                        refusal("wait.out", "wait.in"),
                        refusal("n.out", "wait.seconds"),
                        refusal("game.bang", "a.in")))
                .containsOnlyNulls();
    }

    @Test
    void splicingMovingAndPastingObeyTheSameRule() {
        Graph graph = connected(typed, "n.out", "wait.seconds");
        assertThatThrownBy(
                        () -> after(graph, LinkEdits.splice(graph, link("n.out", "wait.seconds"), Item.node("text"))))
                .hasMessage("FormatText has no output that fits this link.");
        assertThatThrownBy(() -> after(graph, LinkEdits.moveLinks(graph, Side.OUT, port("n.out"), port("text.out"))))
                .hasMessageContaining("takes number");
        Graph empty = drawn(graph());
        String text = Json.compact(graph().node("t", "FormatText")
                .node("d", "Delay")
                .link("t", "d.seconds")
                .link("t", "d")
                .link("t", "d")
                .link("t", "gone")
                .build()
                .json());
        assertThat(links(after(empty, Copying.paste(empty, text, Point.ORIGIN, false))))
                .containsExactly("formattext.out delay.in");
    }

    @Test
    void furtherLinksFromAnInputShareOneRelay() {
        Graph graph =
                connected(connected(drawn(graph().logs("a", "b", "c").input("in", "a")), ">in", "b.in"), ">in", "c.in");
        assertThat(links(graph)).containsExactly(">in relay.in", "relay.out a.in", "relay.out b.in", "relay.out c.in");
        assertThat(WiringRule.refusal(graph, link(">in", "a.in"))).isEqualTo("These pins are already linked.");
        assertThat(graph.unplaced()).isEmpty();
    }

    @Test
    void aRelayThatOthersFeedIsNotReusedForAnInput() {
        Graph graph = connected(
                drawn(graph().node("r", "Relay").logs("a", "b").link("a", "r").input("in", "r")), ">in", "b.in");
        assertThat(links(graph)).containsExactly(">in relay.in", "a.out r.in", "relay.out r.in", "relay.out b.in");
    }

    @Test
    void furtherLinksToAnOutputShareOneRelay() {
        Graph graph = connected(
                connected(drawn(graph().logs("a", "b", "c").output("done", "a")), "b.out", "done>"), "c.out", "done>");
        assertThat(links(graph))
                .containsExactly("a.out relay.in", "b.out relay.in", "c.out relay.in", "relay.out done>");
    }

    @Test
    void anInputReachesAnOutputThroughARelay() {
        Graph empty = drawn(graph());
        Graph graph = connected(
                after(
                        empty,
                        TerminalEdits.add(empty, Item.Kind.INPUT, Point.ORIGIN)
                                .then(TerminalEdits.add(empty, Item.Kind.OUTPUT, new Point(400, 0)))),
                ">in",
                "out>");
        assertThat(links(graph)).containsExactly(">in relay.in", "relay.out out>");
        assertThat(WiringRule.refusal(graph, link(">in", "out>"))).isEqualTo("These pins are already linked.");
    }

    @Test
    void splicingKeepsTheLinksTurn() {
        Graph graph = drawn(graph().logs("a", "b", "c", "x", "y", "z")
                .link("a", "b")
                .link("a", "c")
                .input("in", "a")
                .output("done", "c"));
        Edit edit = LinkEdits.splice(graph, link("a.out", "b.in"), Item.node("x"))
                .then(LinkEdits.splice(graph, link(">in", "a.in"), Item.node("y")))
                .then(LinkEdits.splice(graph, link("c.out", "done>"), Item.node("z")));
        assertThat(links(after(graph, edit)))
                .containsExactly(
                        ">in y.in",
                        "a.out x.in",
                        "a.out c.in",
                        "x.out b.in",
                        "y.out a.in",
                        "c.out z.in",
                        "z.out done>");
    }

    @Test
    void movedLinksKeepTheirOrderAndUnknownKeys() {
        Blueprint plain = graph().logs("a", "b", "c", "x")
                .link("a", "c")
                .link("a", "b")
                .output("done", "a")
                .build();
        Graph graph = drawn(
                plain.withLinks(plain.links().stream()
                        .map(link -> new Link(link.json().with("note", "mine")))
                        .toList()),
                Content.LONE);
        Graph moved = after(graph, LinkEdits.moveLinks(graph, Side.OUT, port("a.out"), port("x.out")));
        assertThat(links(moved)).containsExactly("x.out c.in", "x.out b.in", "x.out done>");
        assertThat(moved.blueprint().links()).allMatch(link -> link.json().has("note"));
    }

    @Test
    void reorderingTouchesOnlyTheLinksOfThatOutput() {
        Graph plain = drawn(graph().logs("a", "b", "c", "d")
                .link("a", "b")
                .link("b", "c")
                .link("a", "c")
                .link("a", "d"));
        Graph graph = after(plain, LayoutEdits.bend(plain, link("a.out", "b.in"), List.of(new Point(1, 2))));
        Graph reordered = after(graph, LinkEdits.reorder(graph, link("a.out", "d.in"), 0));
        assertThat(links(reordered)).containsExactly("a.out d.in", "b.out c.in", "a.out b.in", "a.out c.in");
        assertThat(reordered.layout()).isEqualTo(graph.layout());
    }

    @Test
    void aNewNodeArrivesWiredAtItsTrigger() {
        Addition added = GraphEdits.addWired(typed, "Delay", Obj.EMPTY, new Point(640, 380), port("n.out"), Side.OUT);
        Graph graph = after(typed, added);
        assertThat(links(graph)).endsWith("n.out delay.in");
        assertThat(graph.anchor(new Port(added.item(), "in"), Side.IN)).isEqualTo(new Point(640, 380));
    }

    @Test
    void pinsThatOnlyLinksKnowAreShownAfterTheDeclared() {
        Graph graph =
                drawn(graph().node("n", "Counter").logs("a").link("a", "n.odd").link("a", "ghost.x"));
        assertThat(graph.metrics(Item.node("n")).inputs())
                .extracting(pin -> pin.name() + " " + pin.declared())
                .containsExactly("in true", "reset true", "odd false");
        assertThat(graph.metrics(Item.node("ghost")).inputs())
                .extracting(Pin::name)
                .containsExactly("x");
        assertThat(links(after(graph, GraphEdits.delete(graph, nodes("ghost"), List.of()))))
                .containsExactly("a.out n.odd");
    }
}
