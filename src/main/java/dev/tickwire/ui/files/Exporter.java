package dev.tickwire.ui.files;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.merge.Choosing;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.files.ProjectFormat;
import dev.tickwire.files.export.ExportPlan;
import dev.tickwire.files.export.ExportPlan.Remark;
import dev.tickwire.files.export.ExportSource;
import dev.tickwire.files.export.ExportTarget;
import dev.tickwire.files.export.LastExport;
import dev.tickwire.files.export.ProjectSource;
import dev.tickwire.model.Phrases;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.GraphPath;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Session;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Exports one window's document or project: through the dialog, or again to where it went last. */
final class Exporter {
    private final Session session;
    private final WindowFiles disk;
    private final FileThread thread;
    private final Questions questions;

    /** That of each file, the latest at the end. It belongs to the file thread. */
    private final Map<OpenFile, LastExport> lastExports = new LinkedHashMap<>();

    Exporter(Session session, WindowFiles disk, FileThread thread, Questions questions) {
        this.session = session;
        this.disk = disk;
        this.thread = thread;
        this.questions = questions;
    }

    /** @param again whether to repeat the last export, without the dialog unless there is something to see first */
    void export(boolean again) {
        Editing editing = session.editing();
        editing.whenAllAreRead(() -> {
            OpenFile shown = editing.current().get();
            ExportSource source = new ExportSource(shown.document(), shown.catalog(), disk.get(shown));
            OpenFile project = editing.projectFile();
            Supplier<ProjectSource> whole = wholeProject();
            Map<OpenFile, Path> paths = new LinkedHashMap<>();
            Stream.of(shown, project)
                    .filter(file -> file != null && file.path() != null)
                    .forEach(file -> paths.put(file, file.path()));
            Map<Path, Document> inMidMerge = new LinkedHashMap<>();
            editing.files().stream()
                    .filter(file -> file.document().isInMidMerge())
                    .forEach(file -> inMidMerge.put(Path.of(file.name()), file.document()));
            thread.run("Nothing was exported", () -> {
                inMidMerge.forEach(Exporter::requireChosen);
                paths.forEach((file, path) -> lastExports.computeIfAbsent(file, unknown -> LastExport.of(path)));
                LastExport last = lastExports.keySet().stream()
                        .filter(file -> file.equals(shown) || file.equals(project))
                        .reduce((earlier, later) -> later)
                        .map(lastExports::get)
                        .orElse(null);
                Function<ExportTarget, ExportPlan> planner = target -> target instanceof ExportTarget.WholeProject all
                        ? new ExportPlan(whole.get(), all, last)
                        : new ExportPlan(source, target, last);
                ExportPlan plan = again && last != null ? repeated(planner, last) : null;
                plan = plan != null ? plan : FileThread.ask(() -> ask(source, planner, last));
                if (plan != null) {
                    LastExport done = write(plan);
                    OpenFile exported = done.target() instanceof ExportTarget.WholeProject
                            ? Objects.requireNonNull(project)
                            : shown;
                    remember(done, exported, paths.get(exported));
                }
            });
        });
    }

    /** What the window shows of a file with conflicts is neither side's version. */
    private static void requireChosen(Path file, Document document) {
        if (!Choosing.conflicts(document).isEmpty()) {
            throw new FileProblem(file, "has merge conflicts. Choose mine or theirs for each in the Conflicts panel.");
        }
    }

    /** The project as it is now, to be asked for on another thread. */
    private Supplier<ProjectSource> wholeProject() {
        Editing editing = session.editing();
        List<String> faults = editing.files().stream()
                .map(OpenFile::fault)
                .filter(Objects::nonNull)
                .toList();
        List<Supplier<ExportSource>> levels = editing.files().stream()
                .filter(file -> file.isLoaded() && file.role() == OpenFile.Role.LEVEL)
                .map(this::levelSource)
                .toList();
        Path path =
                Optional.ofNullable(editing.projectFile()).map(OpenFile::path).orElse(null);
        ProjectFormat format = editing.projectFormat();
        return () -> new ProjectSource(
                ProjectFile.at(FileNames.folderOf(Objects.requireNonNull(path))).holding(format),
                levels.stream().map(Supplier::get).toList(),
                faults);
    }

    /** A level that is new or renamed goes by the name that saving will give it. */
    private Supplier<ExportSource> levelSource(OpenFile level) {
        Document document = level.document();
        Catalog catalog = level.catalog();
        DocumentFile file = disk.get(level);
        Path path = level.path();
        return () -> new ExportSource(
                document, catalog, path == null ? file : file == null ? DocumentFile.at(path) : file.movedTo(path));
    }

    private static @Nullable ExportPlan repeated(Function<ExportTarget, ExportPlan> planner, LastExport last) {
        try {
            ExportPlan plan = planner.apply(last.target());
            return plan.has(Remark.ERROR) || plan.has(Remark.REPLACEMENT) ? null : plan;
        } catch (FileProblem shownInTheDialog) {
            return null;
        }
    }

    private @Nullable ExportPlan ask(
            ExportSource source, Function<ExportTarget, ExportPlan> planner, @Nullable LastExport last) {
        GraphPath open = session.navigation().openBlueprint().get();
        OpenFile project = session.editing().projectFile();
        ExportForm form = new ExportForm(
                source,
                project == null ? null : project.path(),
                open == null ? null : open.blueprint(),
                questions.chooser("Export to"));
        return new ExportDialog(source, planner, last, form)
                .ask(
                        session.shell(),
                        "Export " + (project == null ? session.editing().levelName() : "from " + project.name()));
    }

    private LastExport write(ExportPlan plan) {
        LastExport done = plan.write();
        String status = "Exported to " + plan.writes().get(0).path();
        FileThread.tell(() -> {
            if (plan.has(Remark.LACK)) {
                session.shell().notifyWarning(status + ". " + Phrases.list(plan.remarks(Remark.LACK), 1));
            } else {
                session.shell().notifyStatus(status);
            }
        });
        return done;
    }

    private void remember(LastExport done, OpenFile exported, @Nullable Path path) {
        lastExports.remove(exported);
        lastExports.put(exported, done);
        if (path != null) {
            thread.run("The export's target will not be remembered", () -> done.rememberFor(path));
        }
    }
}
