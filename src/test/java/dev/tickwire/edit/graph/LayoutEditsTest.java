package dev.tickwire.edit.graph;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.edit.Drawn.after;
import static dev.tickwire.edit.Drawn.drawn;
import static dev.tickwire.edit.Drawn.link;
import static dev.tickwire.edit.Drawn.nodes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Comment;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.GraphLayout;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import java.util.List;
import org.junit.jupiter.api.Test;

class LayoutEditsTest {
    private final Graph row = drawn(graph().logs("a", "c").node("b", "Relay").chain("a", "b", "c"));
    private final Graph graph = after(row, row.edit(draft -> {
        draft.place(Item.node("a"), new Point(3, 7));
        draft.place(Item.node("b"), new Point(200, 105));
        draft.place(Item.node("c"), new Point(903, -50));
        draft.bend(link("a.out", "b.in"), List.of(new Point(150, 60)));
        draft.bend(link("b.out", "c.in"), List.of(new Point(500, 60)));
    }));
    private final List<Item> all = nodes("a", "b", "c");

    private List<Box> boxes(Edit edit) {
        return all.stream().map(after(graph, edit)::box).toList();
    }

    @Test
    void aCommentCarriesItsNodesAndTheBendsBetweenThem() {
        Addition comment = CommentEdits.around(graph, nodes("a", "b"), "Start", "blue");
        Edit edit = comment.then(LayoutEdits.move(graph, comment.items(), 10, 20));
        assertThat(boxes(edit))
                .extracting(Box::corner)
                .containsExactly(new Point(13, 27), new Point(210, 125), new Point(903, -50));
        assertThat(after(graph, edit).layout().bends().values())
                .containsExactlyInAnyOrder(List.of(new Point(160, 80)), List.of(new Point(500, 60)));
    }

    @Test
    void aCommentIsResizedAndRestyledWithoutMovingItsNodes() {
        Addition comment = CommentEdits.around(graph, all, "Start", "blue");
        String id = comment.item().id();
        Graph changed = after(
                graph,
                comment.then(CommentEdits.resize(graph, id, new Box(1, 2, 300, 0)))
                        .then(CommentEdits.setText(graph, id, "End"))
                        .then(CommentEdits.setColour(graph, id, "red")));
        assertThat(changed.layout())
                .isEqualTo(new GraphLayout(
                        graph.layout().positions(),
                        graph.layout().bends(),
                        List.of(new Comment(id, "End", new Point(1, 2), 300, 64, "red"))));
    }

    @Test
    void snappingGoesToTheNearestGridPoint() {
        assertThat(boxes(LayoutEdits.snap(graph, all)))
                .extracting(Box::corner)
                .containsExactly(new Point(0, 0), new Point(192, 112), new Point(896, -48));
    }

    @Test
    void aligningLinesUpEdgesOfDifferentSizes() {
        assertThat(boxes(LayoutEdits.align(graph, all, Alignment.BOTTOM)))
                .extracting(Box::bottom)
                .containsOnly(graph.box(Item.node("b")).bottom());
        assertThat(boxes(LayoutEdits.align(graph, all, Alignment.LEFT)))
                .extracting(Box::x)
                .containsOnly(3.0);
    }

    @Test
    void distributingMakesTheGapsEqual() {
        assertThat(boxes(LayoutEdits.distribute(graph, all, Axis.HORIZONTAL)))
                .extracting(Box::x)
                .containsExactly(3.0, 453.0, 903.0);
    }

    @Test
    void straighteningLevelsAChainAndDropsItsBends() {
        Graph straight = after(graph, LayoutEdits.straighten(graph, all, List.of()));
        assertThat(straight.links())
                .allMatch(link -> straight.anchor(link.from(), Side.OUT).y()
                        == straight.anchor(link.to(), Side.IN).y());
        assertThat(straight.box(Item.node("a"))).isEqualTo(graph.box(Item.node("a")));
        assertThat(straight.layout().bends()).isEmpty();
    }
}
