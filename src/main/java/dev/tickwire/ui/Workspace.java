package dev.tickwire.ui;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.History;
import dev.tickwire.edit.Intent;
import dev.tickwire.edit.Move;
import dev.tickwire.edit.Revision;
import dev.tickwire.edit.graph.TerminalEdits;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.files.ProjectFile.Listed;
import dev.tickwire.files.ProjectFormat;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.model.Project;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.ui.OpenFile.Role;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/**
 * The files of one window, with their one history: a project's, or a file that stands alone. The history holds each
 * document as its file has it, and {@link #link} gives each what it sees of the others. {@link Editing} publishes it.
 */
@SuppressWarnings("ReferenceEquality") // Identity tells at no cost that nothing has changed.
public final class Workspace {
    final History<OpenFile> history = new History<>();

    /** Those that the project no longer lists stay, since Undo may bring them back. */
    private final List<OpenFile> known = new ArrayList<>();

    private final Catalog standard = Catalog.standard();
    private List<OpenFile> files = List.of();
    private @Nullable OpenFile projectFile;
    private ProjectFormat format = ProjectFormat.EMPTY;
    private Project project = Project.NONE;

    /** @param path null for an untitled document */
    public static Workspace of(Document document, @Nullable Path path, Catalog catalog) {
        Workspace alone = new Workspace();
        alone.fill(alone.standAlone(path), document, catalog);
        return alone;
    }

    /** Starts with one file and no project. It waits for {@link #fill}. */
    public OpenFile standAlone(@Nullable Path path) {
        files = List.of(add(path, Role.LEVEL));
        return files.get(0);
    }

    /** Takes in a project file, which counts as saved. The files that it lists wait for {@link #fill} or {@link #fail}. */
    @CanIgnoreReturnValue
    public OpenFile join(Path path, Document settings) {
        OpenFile joined = add(path, Role.PROJECT);
        projectFile = joined;
        files = List.of(joined);
        fill(joined, settings, standard);
        link();
        return joined;
    }

    /** Gives a file the document that was read for it. */
    public void fill(OpenFile file, Document read, Catalog catalog) {
        history.open(file, read.within(Project.NONE));
        file.document = read;
        file.catalog = catalog;
        file.loaded = true;
        file.fault = null;
    }

    /** Says why a file that has no document could not be read. */
    public void fail(OpenFile file, String reason) {
        file.fault = file.loaded ? null : Strings.CS.replaceOnce(reason, String.valueOf(file.path), file.written);
    }

    public void setCatalog(OpenFile file, Catalog catalog) {
        file.catalog = catalog;
    }

    public void setPath(OpenFile file, Path path) {
        file.path = path;
    }

    /** A file with work that is not on disk. It counts once a step has listed it in the project file. */
    OpenFile draft(Path path, Document document, Catalog catalog) {
        OpenFile file = Objects.requireNonNullElseGet(find(known, path), () -> add(path, Role.LEVEL));
        if (file.loaded) {
            // Its steps go back to the document that it has.
            history.apply("Start anew", file, old -> document.within(Project.NONE));
        } else {
            fill(file, document, catalog);
            history.markSaved(file, null);
        }
        return file;
    }

    /** The project file, the levels, then the libraries. */
    public List<OpenFile> files() {
        return files;
    }

    /** Null if none of {@link #files} has that path. */
    public @Nullable OpenFile fileAt(Path path) {
        return find(files, path);
    }

    /** What saving would write: the modified files, including any that were taken out of the project since. */
    List<OpenFile> unsaved() {
        return known.stream()
                .filter(file -> file.isModified() && (history.saved(file) != null || files.contains(file)))
                .toList();
    }

    @Nullable
    OpenFile projectFile() {
        return projectFile;
    }

    ProjectFormat format() {
        return format;
    }

    Project project() {
        return project;
    }

    /** The file to show when no other is asked for. */
    OpenFile first() {
        return files.stream()
                .filter(file -> file.loaded && file != projectFile)
                .findFirst()
                .orElse(files.get(0));
    }

    /** The documents that have been read, as they are at one time, from which any thread can work out a step. */
    record Base(Map<OpenFile, Document> linked, Map<OpenFile, Document> bare) {
        /** @throws EditRefused as any of the edits does */
        History.Step<OpenFile> step(String label, Map<OpenFile, ? extends Edit> edits) {
            Map<OpenFile, Revision> revisions = new LinkedHashMap<>();
            edits.forEach((file, edit) -> {
                Document before = bare.get(file);
                if (before == null) {
                    throw new EditRefused("That file has not been read.");
                }
                revisions.put(file, Revision.of(before, seeing(linked.getOrDefault(file, before), edit)));
            });
            Map.copyOf(revisions).forEach((edited, revision) -> {
                Document library = linked.get(edited);
                if (library != null && library.content().project().ofLibrary()) {
                    follow(edited, revision.intent(), revisions);
                }
            });
            return new History.Step<>(label, revisions, null);
        }

        /** The links to a library's blueprint in the other files follow its renamed inputs and outputs. */
        private void follow(OpenFile library, Intent intent, Map<OpenFile, Revision> revisions) {
            Edit following = TerminalEdits.following(intent, library.catalog);
            linked.forEach((file, seen) -> {
                Revision revision = Revision.of(Objects.requireNonNull(bare.get(file)), seeing(seen, following));
                if (!revision.after().equals(revision.before())) {
                    revisions.putIfAbsent(file, revision);
                }
            });
        }
    }

    Base base() {
        return new Base(
                Maps.toMap(files.stream().filter(OpenFile::isLoaded).toList(), OpenFile::document),
                Maps.toMap(known.stream().filter(OpenFile::isLoaded).toList(), history::document));
    }

    /** Makes an edit of a document that sees its project into one of the history's. It can run on any thread. */
    static Edit seeing(Document linked, Edit edit) {
        Content seen = linked.content();
        return bare -> {
            Document after = edit.apply(bare.withContent(
                    bare.content().json() == seen.json() ? seen : bare.content().within(seen.project())));
            return after.content() == seen && bare.content().json() == seen.json()
                    ? after.withContent(bare.content())
                    : after.within(Project.NONE);
        };
    }

    /** Gives files the paths that a step noted for them. They then have no saved form. */
    void move(Intent intent) {
        for (Move move : intent.moves()) {
            if (move instanceof FileMove moved && find(known, moved.from()) != null) {
                OpenFile file = Objects.requireNonNull(find(known, moved.from()));
                file.path = moved.to();
                history.markSaved(file, null);
                // It is found before any file that was taken out of the project under that path.
                known.remove(file);
                known.add(0, file);
            }
        }
    }

    /** Brings each file's document up to date with the history. One whose content is as it was keeps that very content. */
    void link() {
        if (projectFile != null) {
            linkProject(projectFile);
        }
        for (OpenFile file : known) {
            if (file.loaded) {
                Document bare = history.document(file);
                Project seen = file.role == Role.LIBRARY ? project.seenFromLibrary(file.written) : project;
                Content old = file.content();
                boolean same = old.json() == bare.content().json()
                        && (file == projectFile || old.project().equals(seen));
                if (!same
                        || file.document.layout() != bare.layout()
                        || file.document.unresolved() != bare.unresolved()) {
                    file.document = bare.withContent(same ? old : bare.content().within(seen));
                }
            }
        }
    }

    private void linkProject(OpenFile settings) {
        ProjectFormat before = format;
        if (history.document(settings).content() != settings.content() || files.size() == 1) {
            format = ProjectFormat.read(history.document(settings).content().json());
        }
        if (!format.levels().equals(before.levels()) || !format.libraries().equals(before.libraries())) {
            relist(settings);
        }
        Map<String, Level> libraries = new LinkedHashMap<>();
        List<String> levels = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        for (OpenFile file : files) {
            if (file.role == Role.LIBRARY && file.loaded) {
                libraries.put(file.written, history.document(file).content().asLevel());
            } else if (file.role == Role.LIBRARY && file.fault != null) {
                faults.add(file.fault);
            } else if (file.role == Role.LEVEL && known.contains(file)) {
                levels.add(file.name());
            }
        }
        Project now = new Project(levels, libraries, format.variables(), format.saved(), faults, false);
        boolean sameOrder =
                Iterables.elementsEqual(libraries.keySet(), project.libraries().keySet());
        project = now.equals(project) && sameOrder ? project : now;
    }

    /** An entry that is refused is never read or written, so it is not among the known files. */
    private void relist(OpenFile settings) {
        List<OpenFile> listed = new ArrayList<>(List.of(settings));
        Path folder = FileNames.folderOf(Objects.requireNonNull(settings.path));
        for (Listed entry : ProjectFile.at(folder).holding(format).listed()) {
            Role role = entry.isLibrary() ? Role.LIBRARY : Role.LEVEL;
            OpenFile file = entry.refusal() != null
                    ? new OpenFile(history, entry.path(), role, standard)
                    : Objects.requireNonNullElseGet(find(known, entry.path()), () -> add(entry.path(), role));
            file.role = role;
            file.written = entry.written();
            file.fault = entry.refusal() != null
                    ? Strings.CS.removeStart(entry.refusal().getMessage(), folder + File.separator)
                    : file.fault;
            listed.add(file);
        }
        files = List.copyOf(listed);
    }

    /** Whether it may be read and written, which an entry that leads out of the project's folder may not. */
    boolean accepts(OpenFile file) {
        return known.contains(file);
    }

    private OpenFile add(@Nullable Path path, Role role) {
        OpenFile added = new OpenFile(history, path, role, standard);
        known.add(added);
        return added;
    }

    private static @Nullable OpenFile find(List<OpenFile> among, Path path) {
        Path wanted = FileNames.absolute(path);
        return among.stream()
                .filter(file ->
                        file.path != null && FileNames.absolute(file.path).equals(wanted))
                .findFirst()
                .orElse(null);
    }
}
