package dev.tickwire.ui.files;

import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.TypesFile;
import dev.tickwire.files.tests.ScenarioFiles;
import dev.tickwire.runtime.catalog.Catalog;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A file read for a window.
 *
 * @param catalog null if the types file cannot be used
 */
record Opened(DocumentFile file, @Nullable Catalog catalog) {
    /** A layout or scenario file opens its level. */
    static Opened read(Path named) {
        Path path = levelOf(named.toAbsolutePath());
        DocumentFile file = DocumentFile.open(path);
        try {
            return new Opened(file, TypesFile.catalogFor(path));
        } catch (FileProblem toldByTheFirstPoll) {
            return new Opened(file, null);
        }
    }

    private static Path levelOf(Path file) {
        if (FileNames.endsWith(file, FileNames.SCENARIO)) {
            return ScenarioFiles.levelOf(file);
        }
        Path level = FileNames.levelOf(file);
        return FileNames.endsWith(file, FileNames.LAYOUT) && Files.exists(level) ? level : file;
    }
}
