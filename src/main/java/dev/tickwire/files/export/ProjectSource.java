package dev.tickwire.files.export;

import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.LoadedProject;
import dev.tickwire.files.ProjectFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * A project that is exported.
 *
 * @param levels those that could be read, in the project's order
 * @param faults why any of its files could not
 */
public record ProjectSource(ProjectFile file, List<ExportSource> levels, List<String> faults) {
    /** @throws FileProblem if the project file itself cannot be used */
    public static ProjectSource read(Path path) {
        LoadedProject project = LoadedProject.open(path);
        List<String> faults = new ArrayList<>();
        Collection<ExportSource> files = project.each(
                        entry -> ExportSource.of(DocumentFile.open(entry.path(), project.seenFrom(entry))),
                        problem -> faults.add(problem.getMessage()))
                .values();
        return new ProjectSource(
                project.file(),
                files.stream()
                        .filter(each -> !each.content().project().ofLibrary())
                        .toList(),
                faults);
    }
}
