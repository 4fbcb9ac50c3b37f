package dev.tickwire.ui.files;

import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.TypesFile;
import dev.tickwire.files.tests.ScenarioFiles;
import dev.tickwire.json.DuplicateKey;
import dev.tickwire.runtime.types.Catalog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file read for a window.
 *
 * @param typesProblem why the catalog lacks the game's types, if it does
 */
record Opened(DocumentFile file, Catalog catalog, @Nullable FileProblem typesProblem) {
    /** A layout or scenario file opens its level. */
    static Opened read(Path named) {
        Path path = levelOf(named.toAbsolutePath());
        DocumentFile file = DocumentFile.open(path);
        try {
            return new Opened(file, TypesFile.catalogFor(path), null);
        } catch (FileProblem unusable) {
            return new Opened(file, Catalog.standard(), unusable);
        }
    }

    private static Path levelOf(Path file) {
        if (FileNames.endsWith(file, FileNames.SCENARIO)) {
            return ScenarioFiles.levelOf(file);
        }
        Path level = FileNames.levelOf(file);
        return FileNames.endsWith(file, FileNames.LAYOUT) && Files.exists(level) ? level : file;
    }

    /** What the user should know, though the file opened. */
    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (typesProblem != null) {
            warnings.add("The game's types are not loaded. " + typesProblem.getMessage());
        }
        if (file.layoutProblem() != null) {
            warnings.add(aboutLayout(file.layoutProblem()));
        }
        List<DuplicateKey> duplicates = file.duplicateKeys();
        duplicates.stream()
                .limit(3)
                .forEach(key -> warnings.add(file.path().getFileName() + ": " + key.position() + ": " + key.message()));
        if (duplicates.size() > 3) {
            warnings.add("There are " + duplicates.size() + " such keys; the Problems panel lists them all.");
        }
        return warnings;
    }

    static String aboutLayout(FileProblem problem) {
        return "The layout file is ignored, and left as it is. " + problem.getMessage();
    }
}
