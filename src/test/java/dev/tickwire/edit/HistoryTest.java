package dev.tickwire.edit;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.edit.Drawn.CATALOG;
import static dev.tickwire.edit.Drawn.after;
import static dev.tickwire.edit.Drawn.drawn;
import static dev.tickwire.edit.Drawn.links;
import static dev.tickwire.edit.Drawn.nodes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.RandomLevels;
import dev.tickwire.edit.arrange.Arranger;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.GraphEdits;
import dev.tickwire.edit.graph.LayoutEdits;
import dev.tickwire.edit.graph.SettingEdits;
import dev.tickwire.model.Str;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private static final String FILE = "level";
    private final Graph graph = drawn(graph().logs("a", "b", "c")
            .link("a", "c")
            .link("a", "b")
            .input("in", "a")
            .output("done", "b"));
    private final History<String> history = new History<>(FILE, graph.document());

    private Edit nudge(double dx) {
        return LayoutEdits.move(graph, nodes("a"), dx, 0);
    }

    @Test
    void aThousandRandomEditsOfEveryKindAreAllUndoneAndRedone() {
        Document first = Document.of(RandomLevels.of(1).level());
        History<String> edited = new History<>(FILE, first);
        RandomEdits edits = new RandomEdits(1);
        List<Document> states = new ArrayList<>(List.of(first));
        Set<String> made = new HashSet<>();
        // The rarest kind of edit may take longer to come up.
        while (states.size() <= 1000 || (made.size() < edits.labels().size() && states.size() < 5000)) {
            RandomEdits.Labelled next = edits.next(edited.document(FILE));
            try {
                if (edited.apply(next.label(), FILE, next.edit())) {
                    states.add(edited.document(FILE));
                    made.add(next.label());
                    assertWhole(edited.document(FILE), next.label());
                }
            } catch (EditRefused refused) {
                assertThat(refused.getMessage()).endsWith(".");
                assertThat(edited.document(FILE)).isSameAs(states.get(states.size() - 1));
            }
        }
        assertThat(made).containsExactlyInAnyOrderElementsOf(edits.labels());
        states = states.subList(states.size() - 1001, states.size());
        edited.markSaved(FILE, states.get(0));
        for (int step = 999; step >= 0; step--) {
            assertThat(edited.undo()).isNotNull();
            assertThat(edited.document(FILE)).isSameAs(states.get(step));
        }
        assertThat(edited.undo()).isNull();
        assertThat(edited.isModified(FILE)).isFalse();
        IntStream.range(0, 1000).forEach(unused -> edited.redo());
        assertThat(edited.document(FILE)).isSameAs(states.get(1000));
    }

    /** No edit leaves a wire, a position or a bend that refers to nothing, or two nodes with one id. */
    private static void assertWhole(Document document, String label) {
        assertThat(document.content().blueprintNames())
                .as(label)
                .containsAll(document.layout().graphs().keySet());
        for (String name : document.content().blueprintNames()) {
            Graph each = Graph.of(document, name, CATALOG);
            boolean whole = each.links().stream()
                            .allMatch(wire -> each.has(wire.from().item())
                                    && each.has(wire.to().item()))
                    && each.layout().positions().keySet().stream().allMatch(each::has)
                    && each.links().containsAll(each.layout().bends().keySet())
                    && each.blueprint().nodesById().size()
                            == each.blueprint().nodes().size();
            assertThat(whole).as("%s in %s", label, name).isTrue();
        }
    }

    @Test
    void stepsOverAnyOfSeveralDocumentsAreUndoneAndRedoneAsWholes() {
        List<String> files = List.of("one", "two", "doors");
        History<String> all = new History<>();
        files.forEach(file -> all.open(file, graph.document()));
        Supplier<List<Document>> now = () -> files.stream().map(all::document).toList();
        List<List<Document>> states = new ArrayList<>(List.of(now.get()));
        Random random = new Random(1);
        int at = 0;
        for (int turn = 0; turn < 500; turn++) {
            int choice = random.nextInt(4);
            if (choice == 0) {
                at -= all.undo() == null ? 0 : 1;
            } else if (choice == 1) {
                at += all.redo() == null ? 0 : 1;
            } else {
                Map<String, Revision> revisions = new HashMap<>();
                files.forEach(file -> revisions.put(file, Revision.of(all.document(file), nudge(random.nextInt(2)))));
                History.Step<String> step = new History.Step<>("Nudge", revisions, null);
                if (!all.take(step).revisions().isEmpty()) {
                    states.subList(++at, states.size()).clear();
                    states.add(files.stream()
                            .map(file -> revisions.get(file).after())
                            .toList());
                    assertThat(all.take(step)).as("a step that is out of date").isNull();
                }
            }
            assertThat(now.get()).isEqualTo(states.get(at));
        }
        assertThat(at).isGreaterThan(100);
    }

    @Test
    void undoingADeletionRestoresLinksInTheirOrderAndTerminals() {
        history.apply("Delete", FILE, GraphEdits.delete(graph, nodes("a", "b"), List.of()));
        assertThat(links(graph.in(history.document(FILE)))).isEmpty();
        assertThat(history.undoLabel()).isEqualTo("Delete");
        history.undo();
        assertThat(history.redoLabel()).isEqualTo("Delete");
        assertThat(links(graph.in(history.document(FILE))))
                .containsExactly(">in a.in", "a.out c.in", "a.out b.in", "b.out done>");
        assertThat(history.document(FILE)).isEqualTo(graph.document());
    }

    @Test
    void aDragBackToTheStartIsNoStepAndKeepsRedo() {
        history.apply("Nudge", FILE, nudge(1));
        history.undo();
        assertThat(history.apply("Move", FILE, nudge(-0.0))).isFalse();
        assertThat(history.apply("Move", FILE, nudge(40).then(nudge(-40)))).isFalse();
        assertThat(history.undoLabel()).isNull();
        assertThat(history.redoLabel()).isEqualTo("Nudge");
    }

    @Test
    void modifiedMeansDifferentFromWhatWasSaved() {
        history.apply("Nudge", FILE, nudge(1));
        assertThat(history.isModified(FILE)).isTrue();
        history.apply("Nudge", FILE, nudge(-1));
        assertThat(history.isModified(FILE)).isFalse();
        history.apply("Nudge", FILE, nudge(5));
        history.markSaved(FILE, history.document(FILE));
        history.undo();
        history.apply("Nudge", FILE, nudge(6));
        assertThat(history.isModified(FILE)).isTrue();
        assertThat(history.redo()).isNull();
    }

    @Test
    void arrangingOnOpeningIsNoModificationAndOutlastsUndo() {
        Graph bare = graph.in(Document.of(graph.document().content()));
        History<String> opened = new History<>(FILE, bare.document());
        Edit arranging = Arranger.missing(bare, () -> false);
        opened.apply("Set", FILE, SettingEdits.set(bare, "a", "label", new Str("early")));
        opened.settle(FILE, arranging);
        opened.undo();
        assertThat(opened.isModified(FILE)).isFalse();
        assertThat(opened.undoLabel()).isNull();
        assertThat(bare.in(opened.document(FILE)).unplaced()).isEmpty();
    }

    @Test
    void theOldestStepsGoBeyondTheLimits() {
        IntStream.range(0, History.MOST_STEPS + 5).forEach(unused -> history.apply("Nudge", FILE, nudge(1)));
        assertThat(Stream.generate(history::undo).takeWhile(Objects::nonNull).count())
                .isEqualTo(History.MOST_STEPS);
        assertThat(graph.in(history.document(FILE)).box(Item.node("a")).x()).isEqualTo(305);

        History<String> small = new History<>(3000);
        small.open(FILE, graph.document());
        IntStream.range(0, 10)
                .forEach(unused -> small.apply("Move all", FILE, LayoutEdits.move(graph, graph.items(), 1, 1)));
        assertThat(Stream.generate(small::undo).takeWhile(Objects::nonNull).count())
                .isEqualTo(3);
    }

    @Test
    void anEditSharesWhatItLeavesAlone() {
        Graph moved = after(graph, nudge(1));
        assertThat(moved.document().content()).isSameAs(graph.document().content());
        Graph set = after(graph, SettingEdits.set(graph, "a", "label", new Str("x")));
        assertThat(set.document().layout()).isSameAs(graph.document().layout());
        assertThat(set.blueprint().json().get("links"))
                .isSameAs(graph.blueprint().json().get("links"));
        assertThat(set.requireNode("b").json()).isSameAs(graph.requireNode("b").json());
    }
}
