package dev.tickwire.edit;

import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.edit.names.TextSearch;
import dev.tickwire.json.Json;
import dev.tickwire.model.Level;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DamagedGraphsTest {
    private static final String FILE = "level";
    private static final Level DAMAGED = new Level(json("""
            {'entities': [3, {'events': {'a': null, 'b': [], 'c': 'g'}}, {'name': 7, 'class': []}],
             'blueprints': {
               '$level': {'nodes': [{'id': 'l', 'type': 'LevelSettings', 'settings': {'tags': {'x': 1}, 'parents': [], 'templates': {'t': 4}, 'variables': {'v': {'$expr': '(('}}}}]},
               'text': 'no graph',
               'bare': {'links': 5},
               'g': {'nodes': [{'id': 'a', 'type': 'Log'}, null, {}, {'id': 's', 'type': 'Subgraph', 'settings': {'blueprint': 'h', 'variables': 1}},
                               {'id': 'q', 'type': 'Sequence', 'settings': {'count': 'many'}}, {'id': 'w', 'type': 'Switch', 'settings': {'cases': {}}}],
                     'links': [1, {'from': {'node': 'a'}}, {'from': {'node': 'a', 'pin': 'out'}, 'to': {'node': 'gone', 'pin': 'in'}}],
                     'inputs': {'in': {'node': 'gone', 'pin': 'in'}, 'odd': 3}, 'outputs': {'': null}},
               'h': {'nodes': [{'id': 'a', 'type': 'Boom'}, {'id': 'a', 'type': 'Emit', 'settings': 2}, {'id': 's', 'type': 'Subgraph', 'settings': {'blueprint': 'g'}}]}}}
            """).asObj());

    @Test
    void anIndexThatIsCarriedThroughEditsEqualsAFreshOne() {
        for (int seed = 0; seed < 20; seed++) {
            RandomEdits edits = new RandomEdits(seed);
            Graph carried = Graph.of(Document.of(DAMAGED), seed % 2 == 0 ? "g" : "h", Drawn.CATALOG);
            for (int step = 0; step < 100; step++) {
                try {
                    carried =
                            Drawn.after(carried, edits.next(carried.document()).edit());
                } catch (EditRefused refused) {
                    continue;
                }
                assertThat(indexOf(carried))
                        .isEqualTo(indexOf(Graph.of(carried.document(), carried.name(), Drawn.CATALOG)));
            }
        }
    }

    private static List<Object> indexOf(Graph graph) {
        List<Object> index = new ArrayList<>(List.of(graph.items(), graph.links()));
        for (Item item : Stream.concat(graph.items().stream(), Drawn.nodes("a", "s", "q", "w", "gone").stream())
                .toList()) {
            index.add(Arrays.asList(
                    graph.node(item), graph.metrics(item), graph.links(item, Side.IN), graph.links(item, Side.OUT)));
        }
        return index;
    }

    @Test
    void everyEditOfADamagedLevelWorksOrIsRefusedAndLeavesWhatCanBeSaved() {
        int made = 0;
        for (int seed = 0; seed < Integer.getInteger("seeds", 40); seed++) {
            RandomEdits edits = new RandomEdits(seed);
            History<String> history = new History<>(FILE, Document.of(DAMAGED));
            for (int step = 0; step < 40; step++) {
                RandomEdits.Labelled next = edits.next(history.document(FILE));
                try {
                    made += history.apply(next.label(), FILE, next.edit()) ? 1 : 0;
                } catch (EditRefused refused) {
                    assertThat(refused.getMessage()).endsWith(".");
                }
            }
            Document last = history.document(FILE);
            assertThat(Json.parse(Json.compact(last.content().json())))
                    .isEqualTo(last.content().json());
            assertThat(LayoutFormat.read(LayoutFormat.toJson(last.layout()))).isEqualTo(last.layout());
            assertThat(TextSearch.find(last, "a")).isNotEmpty();
        }
        assertThat(made).isGreaterThan(200);
    }
}
