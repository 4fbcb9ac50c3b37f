package dev.tickwire.ui.find;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableMap;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.SharedName;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.files.FileNames;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.OpenFile;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The levels and libraries of a window as they are at one time, for any thread to search.
 *
 * @param files those that have been read, the current one first
 * @param project null in the window of a file that stands alone
 */
record FileIndex(
        Map<OpenFile, Version> files,
        @Nullable OpenFile project,
        @Nullable Path projectPath,
        @Nullable OpenFile firstLevel,
        Obj gameVariables) {
    /** @param path null while it is untitled */
    record Version(String name, @Nullable Path path, Document document, Supplier<Uses> uses) {}

    static FileIndex of(Editing editing) {
        Map<OpenFile, Version> files = new LinkedHashMap<>();
        Stream.concat(Stream.of(editing.current().get()), editing.files().stream())
                .filter(file -> file.isLoaded() && file.role() != OpenFile.Role.PROJECT)
                .forEach(file ->
                        files.put(file, new Version(file.name(), file.path(), file.document(), file.usesLater())));
        OpenFile project = editing.projectFile();
        return new FileIndex(
                files,
                project,
                project == null ? null : project.path(),
                editing.files().stream()
                        .filter(file -> file.role() == OpenFile.Role.LEVEL)
                        .findFirst()
                        .orElse(null),
                editing.projectFormat().variables());
    }

    Version version(OpenFile file) {
        return Objects.requireNonNull(files.get(file));
    }

    /** Indexes those whose names are not known yet, in parallel. */
    Map<OpenFile, Uses> uses() {
        return files.keySet().parallelStream()
                .collect(ImmutableMap.toImmutableMap(
                        file -> file, file -> version(file).uses.get()));
    }

    /** @param file where the name was met; for the project file it is a game variable, or a choice of one */
    SharedName<OpenFile> shared(OpenFile file, Name name) {
        return files.containsKey(file) ? SharedName.of(uses(), file, name) : SharedName.ofGameVariable(uses(), name);
    }

    /** @throws EditRefused if a file has changed since, as by being reloaded while a dialog was open */
    void requireCurrent(Map<OpenFile, Document> now) {
        files.forEach((file, version) -> {
            if (!now.containsKey(file) || !now.get(file).content().equals(version.document.content())) {
                throw new EditRefused(version.name + " has changed meanwhile. Try again.");
            }
        });
    }

    /** The same with these files as they were before an edit. */
    FileIndex before(List<Editing.Change> changes) {
        Map<OpenFile, Version> old = new LinkedHashMap<>(files);
        for (Editing.Change change : changes) {
            Catalog catalog = change.file().catalog();
            old.computeIfPresent(
                    change.file(),
                    (file, now) -> new Version(
                            now.name,
                            now.path,
                            Document.of(change.before()),
                            Suppliers.memoize(() -> Uses.of(change.before(), catalog))));
        }
        return new FileIndex(old, project, projectPath, firstLevel, gameVariables);
    }

    /** The level in which a scenario starts that names this file; null if it is none of these. */
    @Nullable
    OpenFile startOf(Path named) {
        boolean isProject = projectPath != null && FileNames.isSameFile(named, projectPath);
        return files.keySet().stream()
                .filter(file -> {
                    Path path = version(file).path;
                    return project == null
                            || (isProject
                                    ? file.equals(firstLevel)
                                    : path != null && FileNames.isSameFile(named, path));
                })
                .findFirst()
                .orElse(null);
    }

    /** A place in words, after its file's name if there are several. */
    String where(OpenFile file, String place) {
        return project == null ? place : version(file).name + " › " + place;
    }
}
