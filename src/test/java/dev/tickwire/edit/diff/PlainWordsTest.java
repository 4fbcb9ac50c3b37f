package dev.tickwire.edit.diff;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Runs;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.names.TextSearch;
import dev.tickwire.model.Content;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.types.EngineClasses;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.text.EventTitles;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the window says where the files have JSON and the engine's names. */
class PlainWordsTest {
    private static Content level(String entity) {
        return Runs.level().entityJson(entity).program().content();
    }

    private static List<String> changes(Content before, Content after) {
        return Diff.asShown(before, after, Catalog.standard()).stream()
                .map(Change::text)
                .toList();
    }

    @Test
    void changesOfAnEntityAreInWordsForTheWindowAndInJsonForTheCommandLine() {
        Content before = level("{'class': 'Light', 'name': 'Sun', 'config': {'color': 255, 'shadow': {'far': 9}}}");
        Content after = level("""
                {'class': 'Light', 'name': 'Sun', 'position': {'x': 1, 'y': 2}, 'config': {'color': 65280, 'shadow': {'far': 5}},
                 'events': {'tick$': {'type': 'Log', 'settings': {'label': 'hi'}}}}""");

        assertThat(changes(before, after))
                .containsExactly(
                        "config › color changed from #0000ff to #00ff00",
                        "config › shadow › far changed from 9 to 5",
                        "added position: (1, 2)",
                        "added the binding of \"Every tick\" to Log with label: \"hi\"");
        assertThat(Diff.between(before, after).toString()).contains("config.shadow.far", "tick$", "\"label\"");
    }

    @Test
    void anExpressionReadsAsItWasTyped() {
        assertThat(changes(
                        graph().build(),
                        graph().node("n", "MoveTo", "{'position': {'x': {'$expr': 'vars.left'}, 'y': 0}}")
                                .build()))
                .containsExactly("added node MoveTo with position: (x = vars.left, y: 0)");
    }

    @Test
    void everyEventOfTheEngineHasATitleThatLeadsBackToIt() {
        assertThat(EngineClasses.ALL.stream()
                        .flatMap(type -> type.events().stream())
                        .map(EntityClass.Event::name))
                .allSatisfy(name -> {
                    assertThat(EventTitles.of(name)).isNotEqualTo(name);
                    assertThat(EventTitles.named(EventTitles.of(name))).isEqualTo(name);
                    assertThat(EventTitles.explained(EventTitles.in("Coin · " + name)))
                            .startsWith("Coin · " + EventTitles.of(name))
                            .endsWith(name);
                });
    }

    @Test
    void whatTheUserWroteKeepsItsSpelling() {
        assertThat(EventTitles.in("tick$ of Coin fired with \"tick$ of Coin\""))
                .isEqualTo("\"Every tick\" of Coin fired with \"tick$ of Coin\"");
        assertThat(EventTitles.in("Coin › onEntityLeftBehind, tick$")).isEqualTo("Coin › onEntityLeftBehind, tick$");
    }

    @Test
    void findKnowsAnEventByItsTitleAndByItsName() {
        Document document = Document.of(level("{'class': 'Coin', 'events': {'tick$': 'Log'}}"));
        assertThat(TextSearch.find(document, "every tick")).hasSize(1).isEqualTo(TextSearch.find(document, "tick$"));
    }
}
