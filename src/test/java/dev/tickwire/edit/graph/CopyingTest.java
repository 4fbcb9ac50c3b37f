package dev.tickwire.edit.graph;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.edit.Drawn.after;
import static dev.tickwire.edit.Drawn.drawn;
import static dev.tickwire.edit.Drawn.link;
import static dev.tickwire.edit.Drawn.links;
import static dev.tickwire.edit.Drawn.nodes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Comment;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CopyingTest {
    private final Graph graph = drawn(graph().logs("a", "b", "c", "d")
            .link("a", "b")
            .link("b", "d")
            .link("b", "c")
            .input("in", "a"));

    @Test
    void pastingThreeTimesGivesFreshIdsAndOnlyTheInnerLinks() {
        String text = Copying.copy(graph, nodes("b", "c"));
        Graph pasted = graph;
        for (int time = 1; time <= 3; time++) {
            Addition paste = Copying.paste(pasted, text, new Point(300, 160 * time), false);
            pasted = after(pasted, paste);
            assertThat(paste.items().stream().map(pasted::box).map(Box::corner))
                    .containsExactly(new Point(296, 160 * time), new Point(596, 160 * time));
        }
        assertThat(pasted.blueprint().nodesById()).hasSize(10);
        assertThat(pasted.links()).doesNotHaveDuplicates();
        assertThat(links(pasted).subList(4, 7))
                .hasSize(pasted.links().size() - 4)
                .containsOnly("log.out log.in");
    }

    @Test
    void textThatIsNoGraphIsRefused() {
        for (String text : List.of(
                "",
                "hello",
                "[1]",
                "{}",
                "{\"nodes\": 3}",
                "{\"nodes\": [1]}",
                "{\"entities\": []}",
                "{\"nodes\": [], \"layout\": 7}",
                "[".repeat(100_000))) {
            assertThatThrownBy(() -> after(graph, Copying.paste(graph, text, Point.ORIGIN, false)))
                    .isInstanceOf(EditRefused.class)
                    .hasMessage("The clipboard holds no nodes.");
        }
    }

    @Test
    void aCopiedTerminalGetsAFreeName() {
        assertThat(links(after(graph, Copying.duplicate(graph, List.of(Item.input("in"), Item.node("a"))))))
                .startsWith(">in a.in", ">in2 log.in");
    }

    @Test
    void aSubgraphFromAnotherLevelKeepsItsLogicWhereItsNameIsTaken() {
        Level there = Level.EMPTY
                .withBlueprint("deep", graph().logs("theirs").build())
                .withBlueprint(
                        "door",
                        graph().node("s", "Subgraph", "{'blueprint': 'deep'}").build())
                .withBlueprint(
                        "g",
                        graph().node("s", "Subgraph", "{'blueprint': 'door'}").build());
        String text = Copying.copy(drawn(there, "g"), List.of(Item.node("s")));
        Graph here = drawn(
                there.withBlueprint("deep", graph().logs("ours").build()).withBlueprint("g", Blueprint.EMPTY), "g");

        Graph pasted = after(here, Copying.paste(here, text, Point.ORIGIN, true));
        Content content = pasted.document().content();
        assertThat(Nesting.reachedFrom(pasted.blueprint().nodes(), content)).containsExactly("door2", "deep2");
        assertThat(content.blueprint("deep2")).isEqualTo(there.blueprint("deep"));
        assertThat(content.blueprint("deep"))
                .isEqualTo(here.document().content().blueprint("deep"));

        Graph same = drawn(there, "g");
        assertThat(after(same, Copying.paste(same, text, Point.ORIGIN, true))
                        .document()
                        .content()
                        .blueprintNames())
                .hasSize(3);
        assertThat(after(here, Copying.paste(here, text, Point.ORIGIN, false))
                        .document()
                        .content()
                        .blueprintNames())
                .hasSize(3);
    }

    @Test
    void commentsBendsAndNestedBlueprintsTravelToAnotherLevel() {
        Level level = Level.EMPTY
                .withBlueprint("deep", graph().logs("z").build())
                .withBlueprint(
                        "door",
                        graph().node("s", "Subgraph", "{'blueprint': 'deep'}")
                                .logs("x")
                                .input("open", "x")
                                .build())
                .withBlueprint(
                        "g",
                        graph().logs("a")
                                .node("s", "Subgraph", "{'blueprint': 'door'}")
                                .link("a", "s.open")
                                .build());
        Graph plain = drawn(level, "g");
        Addition comment = CommentEdits.around(plain, plain.items(), "Hall", "red");
        Graph source = after(
                plain, comment.then(LayoutEdits.bend(plain, link("a.out", "s.open"), List.of(new Point(200, 50)))));
        Graph empty = drawn(graph());
        Graph pasted = after(
                empty,
                Copying.paste(
                        empty,
                        Copying.copy(source, comment.items()),
                        source.box(comment.item()).corner().plus(0, 160),
                        false));
        assertThat(pasted.document().content().blueprintNames()).containsExactly("g", "door", "deep");
        assertThat(links(pasted)).containsExactly("log.out subgraph.open");
        assertThat(pasted.layout().bends()).isEqualTo(Map.of(pasted.links().get(0), List.of(new Point(200, 210))));
        assertThat(pasted.layout().comments()).extracting(Comment::text).containsExactly("Hall");
    }
}
