package dev.tickwire.edit.arrange;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.edit.Drawn.after;
import static dev.tickwire.edit.Drawn.drawn;
import static dev.tickwire.edit.Drawn.link;
import static dev.tickwire.edit.Drawn.nodes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.RandomLevels;
import dev.tickwire.edit.Box;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Drawn;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.graph.Addition;
import dev.tickwire.edit.graph.CommentEdits;
import dev.tickwire.edit.graph.Curve;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.LayoutEdits;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.model.Content;
import dev.tickwire.model.GraphNode;
import dev.tickwire.runtime.catalog.Catalog;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ArrangerTest {
    private static Graph arranged(Graph graph) {
        return after(graph, Arranger.selection(graph, graph.items(), () -> false));
    }

    private static void assertNoOverlap(Graph graph) {
        List<Box> boxes = graph.items().stream().map(graph::box).toList();
        assertThat(boxes.stream()
                        .filter(box -> boxes.stream().filter(box::intersects).count() > 1))
                .isEmpty();
    }

    @Test
    void theFlowReadsFromLeftToRightAndInFiringOrderDownwards() {
        Graph graph = arranged(drawn(graph().logs("z", "y", "x", "a")
                .link("a", "x")
                .link("a", "y")
                .link("a", "z")
                .input("in", "a")
                .output("done", "x")));
        assertThat(graph.links())
                .allMatch(link -> graph.anchor(link.from(), Side.OUT).x()
                        < graph.anchor(link.to(), Side.IN).x());
        assertThat(nodes("x", "y", "z")).extracting(item -> graph.box(item).y()).isSorted();
        assertThat(arranged(graph).document()).isEqualTo(graph.document());
    }

    @Test
    void nothingOverlapsInRandomGraphs() {
        for (int seed = 0; seed < 15; seed++) {
            assertNoOverlap(arranged(drawn(RandomLevels.of(seed).level(), "g3")));
        }
    }

    @Test
    void aGraphTooLargeForElkWrapsIntoAPage() {
        String[] ids = IntStream.range(0, 1500).mapToObj(i -> "n" + i).toArray(String[]::new);
        Graph graph = arranged(drawn(graph().logs(ids).chain(ids).link("n1499", "n0")));
        assertNoOverlap(graph);
        Box bounds = graph.bounds(graph.items());
        assertThat(bounds.width() / bounds.height()).isBetween(1.0, 2.5);
    }

    @Test
    void arrangingASelectionLeavesTheRestAndKeepsCommentsAroundTheirNodes() {
        Graph plain = drawn(graph().logs("a", "c", "b").chain("a", "b", "c"));
        Addition comment = CommentEdits.around(plain, nodes("b"), "B", "grey");
        Graph graph = after(plain, comment);
        Graph changed = after(graph, Arranger.selection(graph, nodes("b", "c"), () -> false));
        assertThat(changed.box(Item.node("a"))).isEqualTo(graph.box(Item.node("a")));
        assertThat(changed.box(Item.node("b")).right())
                .isLessThan(changed.box(Item.node("c")).x());
        assertThat(LayoutEdits.carried(changed, comment.items()))
                .containsExactlyInAnyOrder(comment.item(), Item.node("b"));
    }

    @Test
    void onlyWhatLacksAPositionIsPlaced() {
        Graph placed = drawn(graph().logs("a", "b").link("a", "b"));
        Graph graph = after(placed, placed.edit(draft -> draft.addNodes(List.of(GraphNode.of("new", "Log")))));
        Graph changed = after(graph, Arranger.missing(graph, () -> false));
        assertThat(changed.layout().positions())
                .containsAllEntriesOf(placed.layout().positions())
                .hasSize(3);
        assertNoOverlap(changed);
    }

    @Test
    void itCanBeCancelled() {
        Graph pair = drawn(graph().logs("a", "b").link("a", "b"));
        assertThatThrownBy(() -> Arranger.selection(pair, pair.items(), () -> true))
                .isInstanceOf(CancellationException.class);
    }

    private static List<GraphLink> linksBehindNodes(Graph graph) {
        return graph.links().stream()
                .filter(link -> !link.from().item().equals(link.to().item()))
                .filter(link -> Curve.route(
                                graph.anchor(link.from(), Side.OUT),
                                graph.layout().bends().getOrDefault(link, List.of()),
                                graph.anchor(link.to(), Side.IN))
                        .stream()
                        .anyMatch(curve -> graph.items().stream()
                                .anyMatch(item -> curve.crosses(graph.box(item).grown(-4)))))
                .toList();
    }

    @Test
    void onlyLinksThatSkipNodesOrLeadBackAreBentAroundThem() {
        Graph bare = Graph.of(
                Document.of(graph().logs("a", "b", "c", "d")
                        .chain("a", "b", "c", "d")
                        .link("a", "c")
                        .link("d", "b")
                        .build()),
                Content.LONE,
                Catalog.standard());
        Graph graph = after(bare, Arranger.missing(bare, () -> false));
        assertThat(linksBehindNodes(graph)).isEmpty();
        assertThat(graph.layout().bends().keySet())
                .contains(Drawn.link("d.out", "b.in"))
                .isSubsetOf(Drawn.link("d.out", "b.in"), Drawn.link("a.out", "c.in"));
    }

    @Test
    void noLinkRunsBehindANodeInRandomGraphs() {
        for (int seed = 0; seed < 15; seed++) {
            assertThat(linksBehindNodes(arranged(drawn(RandomLevels.of(seed).level(), "g3"))))
                    .isEmpty();
        }
    }
}
