package dev.tickwire.ui.files;

import dev.tickwire.files.ContentFile;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.model.Project;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.OpenFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** What the {@link FileThread} may know of an {@link OpenFile}, which itself belongs to the UI thread. */
record FileEntry(OpenFile file, Path path, OpenFile.Role role, boolean inProject, boolean loaded) {
    /** Those of a window's files that have a path which may be read. */
    static List<FileEntry> allOf(Editing editing) {
        return editing.files().stream()
                .filter(file -> file.path() != null && editing.accepts(file))
                .map(file -> new FileEntry(
                        file,
                        Objects.requireNonNull(file.path()),
                        file.role(),
                        editing.projectFile() != null,
                        file.isLoaded()))
                .toList();
    }

    /** @throws FileProblem if it cannot be read, or is not what its project takes it for */
    DocumentFile open(Path at) {
        return role == OpenFile.Role.PROJECT
                ? DocumentFile.of(ProjectFile.read(at))
                : DocumentFile.openToEdit(at, seen());
    }

    Project seen() {
        return inProject ? ContentFile.inAnyProject(role == OpenFile.Role.LIBRARY) : Project.NONE;
    }
}
