package dev.tickwire.edit.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Item;
import dev.tickwire.model.Blueprint;
import dev.tickwire.runtime.catalog.Catalog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChoicePinsTest {
    private static final Blueprint ASKING = Graphs.graph()
            .node("ask", "Ask", "{'choices': ['A', 'B', 'C']}")
            .logs("a", "b", "c")
            .link("ask.0", "a")
            .link("ask.1", "b")
            .link("ask.2", "c")
            .build();
    private static final Document DOCUMENT = Document.of(ASKING);
    private static final Graph GRAPH =
            Graph.of(DOCUMENT, ASKING.blueprintNames().get(0), Catalog.standard());

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "['B', 'A', 'C']      | 1a 0b 2c",
                "['B', 'C']           | 0b 1c",
                "['A', 'Bee', 'C']    | 0a 1b 2c",
                "['A', 'A', 'C']      | 0a 1b 2c",
                "['N', 'A', 'B', 'C'] | 1a 2b 3c",
                "{'$expr': 'value'}   | 0a 1b 2c"
            })
    void aLinkStaysWithItsChoice(String choices, String links) {
        Graph changed = GRAPH.in(
                SettingEdits.set(GRAPH, "ask", "choices", Graphs.json(choices)).apply(DOCUMENT));
        assertThat(changed.links())
                .map(link -> link.from().pin() + link.to().item().id())
                .containsExactly(links.split(" "));
    }

    @Test
    void anOutputShowsItsChoice() {
        assertThat(GRAPH.metrics(Item.node("ask")).outputs()).map(Pin::label).containsExactly("0: A", "1: B", "2: C");
    }
}
