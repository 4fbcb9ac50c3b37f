package dev.tickwire.ui.files;

import dev.tickwire.files.ContentFile;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.files.ProjectFile.Listed;
import dev.tickwire.files.TypesFile;
import dev.tickwire.files.tests.ScenarioFiles;
import dev.tickwire.model.Project;
import dev.tickwire.runtime.catalog.Catalog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is read before a window shows anything: the file that was asked for, and if it belongs to a project, the project
 * file and its libraries. The project's other levels follow in the background.
 *
 * @param files the one to show comes first; none if the project has no file that can be read
 * @param asked the level or library of the project that was asked for; null if it was the project itself, or there is none
 */
record Opened(
        @Nullable DocumentFile project,
        List<Opened.Read> files,
        @Nullable Path asked) {
    /** @param catalog null if the types file cannot be used */
    record Read(DocumentFile file, @Nullable Catalog catalog) {
        /** @throws FileProblem if the file itself cannot be read */
        static Read of(Path path, Project seen) {
            DocumentFile file = DocumentFile.openToEdit(path, seen);
            try {
                return new Read(file, TypesFile.catalogFor(path));
            } catch (FileProblem toldByTheFirstPoll) {
                return new Read(file, null);
            }
        }

        Catalog catalogOrStandard() {
            return Objects.requireNonNullElseGet(catalog, Catalog::standard);
        }
    }

    /** A layout or scenario file opens its level, and a folder its project. */
    static Opened read(Path named) {
        Path path = levelOf(named.toAbsolutePath());
        ProjectFile project = ProjectFile.isOne(path) ? ProjectFile.read(FileNames.absolute(path)) : usableAround(path);
        if (project == null) {
            return new Opened(null, List.of(Read.of(path, Project.NONE)), null);
        }
        List<Listed> listed = project.listed();
        Listed asked = ProjectFile.isOne(path) ? null : project.find(path);
        List<Read> files = new ArrayList<>();
        Stream.concat(Stream.ofNullable(asked), listed.stream())
                .flatMap(entry -> Stream.ofNullable(attempt(entry)))
                .findFirst()
                .ifPresent(files::add);
        listed.stream()
                .filter(entry -> entry.isLibrary()
                        && (files.isEmpty()
                                || !entry.path().equals(files.get(0).file.path())))
                .map(Opened::attempt)
                .filter(Objects::nonNull)
                .forEach(files::add);
        return new Opened(DocumentFile.of(project), files, asked == null ? null : asked.path());
    }

    /** The project file, or else the file that stands alone. */
    Path path() {
        return (project != null ? project : files.get(0).file).path();
    }

    /** A project file that cannot be read is told of by the first poll, and its level opens alone meanwhile. */
    private static @Nullable ProjectFile usableAround(Path level) {
        try {
            ProjectFile project = ProjectFile.around(level);
            Listed entry = project == null ? null : project.find(level);
            return entry == null || entry.refusal() != null ? null : project;
        } catch (FileProblem broken) {
            return null;
        }
    }

    /** What fails here is tried again in the background, which names it in the tree. */
    private static @Nullable Read attempt(Listed entry) {
        try {
            return entry.refusal() != null ? null : Read.of(entry.path(), ContentFile.inAnyProject(entry.isLibrary()));
        } catch (FileProblem unreadable) {
            return null;
        }
    }

    private static Path levelOf(Path file) {
        if (Files.exists(file.resolve(ProjectFile.NAME))) {
            return file.resolve(ProjectFile.NAME);
        }
        if (FileNames.endsWith(file, FileNames.SCENARIO)) {
            return ScenarioFiles.levelOf(file);
        }
        Path level = FileNames.levelOf(file);
        return FileNames.endsWith(file, FileNames.LAYOUT) && Files.exists(level) ? level : file;
    }
}
