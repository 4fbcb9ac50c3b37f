package dev.tickwire.ui;

import dev.tickwire.files.ContentFile;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.TypesFile;
import dev.tickwire.model.Content;
import dev.tickwire.model.Project;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.plan.GameLevels;
import dev.tickwire.runtime.plan.LoadRefused;
import dev.tickwire.runtime.plan.Program;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The levels of a window as they are at one time, unsaved edits included. Any thread can make programs of them. */
public final class Programs {
    /** @param content null if it has not been read, and then {@code fault} says why, unless it only waits its turn */
    private record Source(
            @Nullable Path path,
            @Nullable Content content,
            Catalog catalog,
            @Nullable String fault) {}

    private final Map<String, Source> levels = new LinkedHashMap<>();
    private final Project project;

    private Programs(Project project) {
        this.project = project;
    }

    static Programs of(Workspace workspace) {
        Programs all = new Programs(workspace.project());
        for (OpenFile file : workspace.files()) {
            if (file.role() == OpenFile.Role.LEVEL) {
                Content content = file.isLoaded() ? file.content() : null;
                all.levels.putIfAbsent(file.name(), new Source(file.path(), content, file.catalog(), file.fault()));
            }
        }
        return all;
    }

    /** The names that {@code GoToLevel} can go to; none without a project. */
    public List<String> levelNames() {
        return project.levels();
    }

    /**
     * The program of one level, by its file's name. One that still waits to be read is read now.
     *
     * @throws LoadRefused if there is no such level, it cannot be read, or the engine would fail the load
     */
    public Program plan(String name) {
        Source level = levels.get(name);
        if (level == null || level.fault() != null) {
            throw new LoadRefused(level == null ? "There is no level to run." : String.valueOf(level.fault()));
        }
        try {
            Content content = level.content();
            return content == null
                    ? plan(name, Objects.requireNonNull(level.path()))
                    : Program.of(Program.nameFor(name, content), content, level.catalog());
        } catch (FileProblem unreadable) {
            throw new LoadRefused(String.valueOf(unreadable.getMessage()));
        }
    }

    /** The same for a run that can go on to the project's other levels. */
    public Program startingIn(String name) {
        return levelNames().isEmpty() ? plan(name) : new GameLevels(levelNames(), this::plan).program(name);
    }

    private Program plan(String name, Path unread) {
        return Program.of(name, ContentFile.read(unread, project).content(), TypesFile.catalogFor(unread));
    }

    /** Whether all levels are equal, as they are again after Undo. */
    public boolean runsAs(Programs other) {
        return levels.equals(other.levels);
    }

    /** A level that only waited to be read runs as it would have. */
    @SuppressWarnings("ReferenceEquality") // A content that is not edited stays the very same.
    boolean differsFrom(Programs earlier) {
        return !levels.keySet().equals(earlier.levels.keySet())
                || levels.entrySet().stream().anyMatch(each -> {
                    Source old = Objects.requireNonNull(earlier.levels.get(each.getKey()));
                    return (old.content() != null || old.fault() != null)
                            && (old.content() != each.getValue().content()
                                    || old.catalog() != each.getValue().catalog());
                });
    }
}
