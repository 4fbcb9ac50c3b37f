package dev.tickwire.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.check.Problem;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DuplicateKeysTest {
    private static final String LEVEL = """
            {"entities": [{"class": "Player", "name": "A", "name": "B"}],
             "blueprints": {"a.b": {"nodes": [{"id": "n", "type": "Log", "settings": {"label": "x", "label": "y"}}]}}}
            """;

    @Test
    void eachIsAProblemAtItsPlaceUntilASaveDropsIt(@TempDir Path folder) throws IOException {
        DocumentFile file = DocumentFile.open(Files.writeString(folder.resolve("hall.json"), LEVEL));
        assertThat(file.problems())
                .extracting(Problem::place)
                .containsExactly(new Place.OfEntity(0), new Place.OfNode("a.b", "n", "label"));
        assertThat(file.problems().get(1).message()).contains("\"label\"", "line 2");

        Level level = file.document().content().asLevel();
        DocumentFile saved = file.save(
                Document.of(level.withEntity(0, level.entities().get(0).withName("C"))));

        assertThat(saved.problems()).extracting(Problem::place).containsExactly(new Place.OfNode("a.b", "n", "label"));
    }
}
