package dev.tickwire.files;

import dev.tickwire.files.ProjectFile.Listed;
import dev.tickwire.model.Level;
import dev.tickwire.model.Project;
import dev.tickwire.text.Spelling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A project as it is on disk. Its libraries are read at once, and each level when it is first asked for, on any thread. */
public final class LoadedProject {
    private final ProjectFile file;
    private final List<Listed> listed;
    private final Project project;
    private final List<FileProblem> problems = new ArrayList<>();
    private final Map<Path, ContentFile> read = new ConcurrentHashMap<>();

    public LoadedProject(ProjectFile file) {
        this.file = file;
        listed = file.listed();
        Map<Path, Level> libraries = new HashMap<>();
        List<Listed> atOnce = listed.stream().filter(each -> each.isLibrary()).toList();
        each(atOnce, each -> ContentFile.read(each.path(), Project.NONE.seenFromLibrary(each.written())), problems::add)
                .values()
                .forEach(library -> libraries.put(
                        FileNames.absolute(library.path()), library.content().asLevel()));
        project = file.project(listed, libraries)
                .withFaults(problems.stream().map(FileProblem::getMessage).toList());
    }

    /** @throws FileProblem if the project file itself cannot be used */
    public static LoadedProject open(Path projectFile) {
        return new LoadedProject(ProjectFile.read(projectFile));
    }

    /** See {@link ProjectFile#around}. */
    public static @Nullable LoadedProject around(Path levelOrLibrary) {
        ProjectFile file = ProjectFile.around(levelOrLibrary);
        return file == null ? null : new LoadedProject(file);
    }

    /** What a file sees of the project around it, if there is one. */
    public static Project seenFrom(Path levelOrLibrary) {
        LoadedProject around = around(levelOrLibrary);
        Listed entry = around == null ? null : around.find(levelOrLibrary);
        return around == null || entry == null ? Project.NONE : around.seenFrom(entry);
    }

    public ProjectFile file() {
        return file;
    }

    /** The levels, then the libraries. */
    public List<Listed> listed() {
        return listed;
    }

    public @Nullable Listed find(Path levelOrLibrary) {
        return ProjectFile.find(listed, levelOrLibrary);
    }

    /** What its levels see. */
    public Project project() {
        return project;
    }

    public Project seenFrom(Listed entry) {
        return entry.isLibrary() ? project.seenFromLibrary(entry.written()) : project;
    }

    /** Those of the libraries that are refused or cannot be read, which {@link #project} goes without. */
    public List<FileProblem> problems() {
        return List.copyOf(problems);
    }

    /** @throws FileProblem if it is refused or cannot be read */
    public ContentFile read(Listed entry) {
        if (entry.refusal() != null) {
            throw entry.refusal();
        }
        return read.computeIfAbsent(entry.path(), path -> ContentFile.read(path, seenFrom(entry)));
    }

    /** @throws FileProblem if there is no level of that name, or it cannot be read */
    public ContentFile level(String name) {
        return read(listed.stream()
                .filter(each -> !each.isLibrary() && each.name().equals(name))
                .min(Comparator.comparing(each -> each.refusal() != null))
                .orElseThrow(() -> new FileProblem(
                        file.path(),
                        "has no level " + Spelling.quote(name) + "."
                                + Spelling.didYouMean(Spelling.among(project.levels(), name)))));
    }

    /**
     * The level in which the game starts.
     *
     * @throws FileProblem if there is none, or it cannot be read
     */
    public ContentFile firstLevel() {
        if (file.format().levels().isEmpty()) {
            throw file.problemAt("levels", ProjectFile.NO_LEVEL);
        }
        return read(listed.get(0));
    }

    /** Works on all entries in parallel. Those that are refused or throw a {@link FileProblem} are left out. */
    public <T> Map<Listed, T> each(Function<Listed, T> work, Consumer<FileProblem> failed) {
        return each(listed, work, failed);
    }

    /** The results and the failures both come in the entries' order, on the calling thread. */
    private static <T> Map<Listed, T> each(
            List<Listed> entries, Function<Listed, T> work, Consumer<FileProblem> failed) {
        Map<Listed, T> results = new LinkedHashMap<>();
        entries.parallelStream()
                .<Runnable>map(entry -> {
                    try {
                        if (entry.refusal() != null) {
                            throw entry.refusal();
                        }
                        T result = work.apply(entry);
                        return () -> results.put(entry, result);
                    } catch (FileProblem problem) {
                        return () -> failed.accept(problem);
                    }
                })
                .toList()
                .forEach(Runnable::run);
        return results;
    }
}
