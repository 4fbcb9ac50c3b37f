package dev.tickwire.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.check.Problem;
import dev.tickwire.check.rules.Checker;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.LayoutEdits;
import dev.tickwire.edit.graph.SettingEdits;
import dev.tickwire.model.Content;
import dev.tickwire.model.Num;
import dev.tickwire.model.Str;
import dev.tickwire.runtime.catalog.Catalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real edits around what Tickwire does not know, from file to file. */
class UnknownThingsTest {
    private static final String TEXT = """
            {
              "x-owner": "art team",
              "nodes": [
                { "id": "shake", "type": "Shake", "x-note": [1.0], "settings": { "power": 1e1, "curve": { "k": null } } },
                { "id": "log", "type": "Log" }
              ],
              "links": [
                { "from": { "node": "shake", "pin": "done", "x-colour": 7 }, "to": { "node": "log", "pin": "in" } }
              ]
            }
            """;

    @TempDir
    Path folder;

    private Path write(String text) throws IOException {
        return Files.writeString(folder.resolve("a.json"), text);
    }

    private static void edit(Path path, Function<Graph, Edit> edit) {
        DocumentFile file = DocumentFile.open(path);
        file.save(edit.apply(Graph.of(file.document(), Content.LONE, TypesFile.catalogFor(path)))
                .apply(file.document()));
    }

    @Test
    void unknownTypesSettingsAndKeysSurviveEditingAroundThem() throws IOException {
        Path path = write(TEXT);
        edit(path, graph -> SettingEdits.set(graph, "shake", "seconds", new Num(2)));
        edit(path, graph -> SettingEdits.set(graph, "log", "label", new Str("x")));
        assertThat(Files.readString(path))
                .isEqualTo(TEXT.replace("null } }", "null }, \"seconds\": 2 }")
                        .replace("\"Log\"", "\"Log\", \"settings\": { \"label\": \"x\" }"));
    }

    @Test
    void declaringATypeLaterDoublesNoLinkAndChangesNoByte() throws IOException {
        Path path = write(TEXT);
        TypesFile.update(path, json -> json.with("nodes", Graphs.json("{'Shake': {'outputs': {'done': 'any'}}}")));
        edit(path, graph -> {
            assertThat(graph.links()).hasSize(1);
            return LayoutEdits.move(graph, List.of(Item.node("log")), 16, 0);
        });
        assertThat(Files.readString(path)).isEqualTo(TEXT);
    }

    @Test
    void danglingLinksAndDuplicateIdsOpenAndAreReportedWithTheirLines() throws IOException {
        ContentFile file = ContentFile.read(write(TEXT.replace("\"id\": \"log\"", "\"id\": \"shake\"")));
        List<Integer> lines = Checker.check(file.content(), Catalog.standard(), file.levelName()).stream()
                .filter(Problem::isError)
                .map(problem ->
                        file.source().positionOf(problem.path().toString()).line())
                .toList();
        assertThat(lines).contains(8).containsAnyOf(4, 5);
    }
}
