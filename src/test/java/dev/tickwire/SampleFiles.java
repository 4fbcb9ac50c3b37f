package dev.tickwire;

import dev.tickwire.edit.Document;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.json.Json;
import dev.tickwire.model.Level;
import dev.tickwire.model.Value;
import dev.tickwire.sim.Scenario;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The project's samples, as files. */
public final class SampleFiles {

    private static final Path FOLDER = Path.of("samples");

    public static final Path PROJECT = FOLDER.resolve("three-rooms/tickwire.project.json");

    private SampleFiles() {}

    /** The name of each sample that is one level, which is its file's without {@code .json}. */
    public static List<String> names() {
        return read(FOLDER.resolve("index.json")).items().stream()
                .map(sample -> sample.get("file").asText("").replace(".json", ""))
                .filter(name -> !name.contains("/"))
                .toList();
    }

    public static Path levelFile(String name) {
        return FOLDER.resolve(name + ".json");
    }

    public static Path scenarioFile(String name) {
        return FOLDER.resolve(name + ".scenario.json");
    }

    public static Level level(String name) {
        return new Level(read(levelFile(name)).asObj());
    }

    /** The level with its layout. */
    public static Document document(String name) {
        return DocumentFile.open(levelFile(name)).document();
    }

    public static Scenario scenario(String name) {
        return Scenario.read(read(scenarioFile(name)));
    }

    /** Copies the sample project into a new folder, and gives its project file there. */
    public static Path copyProjectTo(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(PROJECT.getParent())) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve(PROJECT.getParent().relativize(file)));
            }
        }
        return folder.resolve(PROJECT.getFileName());
    }

    public static Value read(Path file) {
        try {
            return Json.parse(Files.readString(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
