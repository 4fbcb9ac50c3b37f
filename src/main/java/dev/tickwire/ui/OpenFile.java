package dev.tickwire.ui;

import dev.tickwire.check.Problem;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.History;
import dev.tickwire.edit.PlaceNames;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.files.FileNames;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.catalog.Catalog;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One file of a window: a level, a library or the project file. It stays the same object while the file is renamed. It
 * belongs to the UI thread, and only its {@link Workspace} changes it.
 */
public final class OpenFile {
    /** What it is to its project. A file that stands alone counts as a level. */
    public enum Role {
        PROJECT,
        LEVEL,
        LIBRARY
    }

    private final History<OpenFile> history;
    private final AtomicReference<@Nullable Uses> latestUses = new AtomicReference<>();
    private @Nullable PlaceNames placeNames;

    @Nullable
    Path path;

    Role role;
    String written = "";
    Document document = Document.of(Level.EMPTY);
    Catalog catalog;
    boolean loaded;

    @Nullable
    String fault;

    List<Problem> problems = List.of();

    OpenFile(History<OpenFile> history, @Nullable Path path, Role role, Catalog catalog) {
        this.history = history;
        this.path = path;
        this.role = role;
        this.catalog = catalog;
    }

    /** Null while it is untitled. */
    public @Nullable Path path() {
        return path;
    }

    /** Its path as the project file lists it; empty if it is not listed. */
    public String written() {
        return written;
    }

    /** The file's name without its extension, or for a project its folder's. */
    public String name() {
        if (path == null) {
            return "Untitled";
        }
        return role == Role.PROJECT
                ? Objects.toString(FileNames.folderOf(path).getFileName(), "Project")
                : FileNames.stem(path);
    }

    public Role role() {
        return role;
    }

    /** False while it waits to be read, and if it has a {@link #fault}. Its document is empty until then. */
    public boolean isLoaded() {
        return loaded;
    }

    /** Why it could not be read; null if it could, or has not been tried. */
    public @Nullable String fault() {
        return fault;
    }

    /** As it is now, seeing its project as that is now. */
    public Document document() {
        return document;
    }

    public Content content() {
        return document.content();
    }

    /** What is on disk, within the same project; null for work that has no saved form. */
    public @Nullable Document saved() {
        Document saved = history.saved(this);
        return saved == null ? null : saved.within(content().project());
    }

    public boolean isModified() {
        return loaded && history.isModified(this);
    }

    public Catalog catalog() {
        return catalog;
    }

    /** As last found, which may be before the latest edit. */
    public List<Problem> problems() {
        return problems;
    }

    /** The index of the names in the document as it is now, to be asked for on any thread. */
    public Supplier<Uses> usesLater() {
        Content content = content();
        Catalog types = catalog;
        return () -> Objects.requireNonNull(
                latestUses.updateAndGet(known -> known == null ? Uses.of(content, types) : known.in(content, types)));
    }

    public PlaceNames placeNames() {
        placeNames = placeNames == null ? new PlaceNames(content(), catalog) : placeNames.in(content(), catalog);
        return placeNames;
    }
}
