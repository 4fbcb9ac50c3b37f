package dev.tickwire.ui.files;

import static dev.tickwire.ui.files.FileThread.ask;
import static dev.tickwire.ui.files.FileThread.tell;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Layout;
import dev.tickwire.files.ChangedOnDisk;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.files.tests.LevelRenames;
import dev.tickwire.files.tests.ScenarioFiles;
import dev.tickwire.model.Phrases;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.forms.Dialogs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import javafx.scene.control.ButtonType;
import org.jspecify.annotations.Nullable;

/**
 * Saves the window's documents. Its methods are jobs for the {@link FileThread}, and tell whether all was saved.
 *
 * @param openElsewhere whether another window has a file; asked on the UI thread
 */
record Saver(Editing editing, WindowFiles disk, Questions questions, Predicate<Path> openElsewhere) {
    static final String NOT_SAVED = "The document was not saved";

    private static final ButtonType REPLACE = Dialogs.verb("Replace");
    private static final ButtonType LEAVE = Questions.risky("Leave it");

    /** @param project the path of the project file; null for a file that stands alone */
    private record State(
            OpenFile file,
            @Nullable Path path,
            @Nullable Path project,
            Document document,
            @Nullable Document saved) {}

    /**
     * Libraries go first and the project file last, so that a save which stops halfway leaves no file that needs what
     * another lacks. With nothing modified, the file on show is still written if it is gone.
     */
    boolean save() {
        List<State> states = ask(
                () -> (editing.unsaved().isEmpty() ? List.of(editing.current().get()) : editing.unsaved())
                        .stream()
                                .sorted(Comparator.comparing(OpenFile::role).reversed())
                                .map(this::stateOf)
                                .toList());
        if (states.get(0).project == null) {
            return saveAlone(states.get(0));
        }
        List<String> failures = new ArrayList<>();
        for (State state : states) {
            try {
                if (!saveInProject(state)) {
                    return false;
                }
            } catch (FileProblem problem) {
                failures.add(problem.getMessage());
            }
        }
        tell(() -> {
            if (!failures.isEmpty()) {
                String rescue = "\n\nThe other files were saved. File › Save as writes a copy of the file on show.";
                questions
                        .shell()
                        .notifyError(
                                Phrases.count(failures.size(), "file") + " could not be saved",
                                String.join("\n", failures) + rescue);
            } else if (states.size() > 1) {
                questions.shell().notifyStatus("Saved " + Phrases.count(states.size(), "file"));
            }
        });
        return failures.isEmpty();
    }

    private State stateOf(OpenFile file) {
        OpenFile project = editing.projectFile();
        return new State(file, file.path(), project == null ? null : project.path(), file.document(), file.saved());
    }

    private boolean saveAlone(State state) {
        DocumentFile file = disk.get(state.file);
        try {
            if (file != null) {
                return saveInPlace(file, state);
            }
        } catch (FileProblem problem) {
            if (!ask(() ->
                    questions.agrees(NOT_SAVED, String.valueOf(problem.getMessage()), Dialogs.verb("Save as…")))) {
                return false;
            }
        }
        Path chosen = ask(questions::fileToSave);
        return chosen != null && saveAs(chosen);
    }

    /** Links may have changed since the project was read, so where the path leads is asked again. */
    private boolean saveInProject(State state) {
        Path path = Objects.requireNonNull(state.path);
        ProjectFile project = ProjectFile.at(FileNames.folderOf(Objects.requireNonNull(state.project)));
        if (!path.equals(state.project) && !(project.holds(path) && project.holds(FileNames.layoutOf(path)))) {
            throw new FileProblem(path, "leads out of the project's folder");
        }
        DocumentFile known = disk.get(state.file);
        if (known != null && !known.path().equals(path)) {
            Path old = known.path();
            List<Path> scenarios = ScenarioFiles.ofProject(project.path()).stream()
                    .filter(project::holds)
                    .toList();
            List<Runnable> following = state.document.content().project().ofLibrary()
                    ? List.of()
                    : LevelRenames.planned(scenarios, old, path);
            known = known.renamedTo(path);
            disk.set(state.file, known);
            following.forEach(Runnable::run);
        }
        return saveInPlace(known == null ? DocumentFile.at(path).outdated() : known, state);
    }

    private boolean saveInPlace(DocumentFile file, State state) {
        Layout layout = state.document.layout();
        // Positions that were only arranged on opening are no reason to write a layout file.
        boolean edited = state.saved == null || !layout.equals(state.saved.layout());
        try {
            return write(file, edited ? layout : file.document().layout(), state);
        } catch (ChangedOnDisk changed) {
            String detail = changed.getMessage() + ".\n\nTo keep both versions, cancel and use Save as.";
            return ask(() -> questions.agrees(
                            "Overwrite another program's changes?", detail, Questions.risky("Overwrite")))
                    && write(file.movedTo(file.path()), layout, state);
        }
    }

    /** A project's file keeps its place in the project, so what is saved is a copy. */
    boolean saveAs(Path target) {
        State state = ask(() -> stateOf(editing.current().get()));
        if (ask(() -> openElsewhere.test(target))) {
            throw new FileProblem(target, "is open in another window. Close it there first, or choose another name.");
        }
        DocumentFile file = disk.get(state.file);
        DocumentFile place = file == null ? DocumentFile.at(target) : file.movedTo(target);
        if (state.project == null || target.equals(state.path)) {
            return write(
                    place, state.document.layout(), new State(state.file, target, state.project, state.document, null));
        }
        if (ask(() -> editing.fileAt(target) != null)) {
            throw new FileProblem(target, "is another file of this project. Choose another name.");
        }
        place.save(state.document);
        tell(() -> questions.shell().notifyStatus("Saved a copy as " + target.getFileName()));
        return true;
    }

    private boolean write(DocumentFile target, Layout layout, State state) {
        FileProblem unusable = layout.equals(target.document().layout()) ? null : target.layoutProblem();
        ButtonType answer = unusable == null ? ButtonType.OK : ask(() -> askAboutLayout(unusable));
        if (answer.equals(ButtonType.CANCEL)) {
            return false;
        }
        DocumentFile written =
                (answer.equals(REPLACE) ? target.withLayoutSetAside() : target).save(state.document.withLayout(layout));
        disk.set(state.file, written);
        Layout savedBefore = state.saved == null ? Layout.EMPTY : state.saved.layout();
        String status = "Saved " + written.path().getFileName() + (answer.equals(LEAVE) ? ", without its layout" : "");
        tell(() -> {
            if (state.project == null) {
                editing.file().set(written.path());
            }
            // One that was renamed meanwhile has still to be moved.
            if (written.path().equals(state.file.path())) {
                editing.markSaved(
                        state.file, answer.equals(LEAVE) ? state.document.withLayout(savedBefore) : state.document);
            }
            questions.shell().notifyStatus(status);
        });
        return true;
    }

    private ButtonType askAboutLayout(FileProblem unusable) {
        String detail = unusable.getMessage()
                + "\n\nReplacing keeps the old file beside the new one, as a .bak file. If you leave it, the level is saved without its positions and comments.";
        return questions.ask("Replace the layout file that cannot be read?", detail, REPLACE, LEAVE, ButtonType.CANCEL);
    }
}
