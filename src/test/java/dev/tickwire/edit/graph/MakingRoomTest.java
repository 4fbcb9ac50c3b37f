package dev.tickwire.edit.graph;

import static dev.tickwire.edit.Drawn.after;
import static dev.tickwire.edit.Drawn.drawn;
import static dev.tickwire.edit.Drawn.link;
import static dev.tickwire.edit.Drawn.nodes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import org.junit.jupiter.api.Test;

class MakingRoomTest {
    private static final Item NEW = Item.node("new");

    /** A chain of a, b and c with b at {@code x}, a node far below b, and one lying on the first link. */
    private static Graph chain(double x) {
        Graph graph = drawn(Graphs.graph().logs("a", "b", "c", "below", "new").chain("a", "b", "c"));
        return after(graph, graph.edit(draft -> {
            draft.place(Item.node("b"), new Point(x, 0));
            draft.place(Item.node("c"), new Point(x + 176, 320));
            draft.place(Item.node("below"), new Point(x, 640));
            draft.place(NEW, new Point(x / 2, 16));
        }));
    }

    private static Graph spliced(Graph graph) {
        return after(graph, LinkEdits.splice(graph, link("a.out", "b.in"), NEW));
    }

    @Test
    void aNodeSplicedIntoAShortLinkPushesOnWhatFollowsAndNothingElse() {
        Graph graph = spliced(chain(192));
        assertThat(nodes("a", "new", "b", "c", "below"))
                .extracting(item -> graph.box(item).x())
                .containsExactly(0.0, 176.0, 352.0, 528.0, 192.0);
    }

    @Test
    void nothingMovesWhereThereIsRoom() {
        Graph graph = chain(640);
        assertThat(spliced(graph).layout()).isEqualTo(graph.layout());
    }

    @Test
    void aCommentGrowsToKeepWhatIsPushed() {
        Graph plain = chain(192);
        Addition comment = CommentEdits.around(plain, nodes("a", "b"), "Both", "grey");
        assertThat(LayoutEdits.carried(spliced(after(plain, comment)), comment.items()))
                .containsAll(nodes("a", "new", "b"));
    }
}
