package dev.tickwire.ui.files;

import static dev.tickwire.ui.files.FileThread.ask;
import static dev.tickwire.ui.files.FileThread.tell;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Layout;
import dev.tickwire.files.ChangedOnDisk;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileProblem;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.forms.Dialogs;
import java.nio.file.Path;
import java.util.function.Predicate;
import javafx.scene.control.ButtonType;
import org.jspecify.annotations.Nullable;

/**
 * Saves the window's document. Its methods are jobs for the {@link FileThread}, and tell whether it was saved.
 *
 * @param openElsewhere whether another window has a file; asked on the UI thread
 */
record Saver(Editing editing, WindowFile current, Questions questions, Predicate<Path> openElsewhere) {
    static final String NOT_SAVED = "The document was not saved";

    private static final ButtonType REPLACE = Dialogs.verb("Replace");
    private static final ButtonType LEAVE = Questions.risky("Leave it");

    private record State(Document document, @Nullable Document saved) {}

    boolean save() {
        DocumentFile file = current.get();
        try {
            if (file != null) {
                return saveInPlace(file);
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

    private boolean saveInPlace(DocumentFile file) {
        State state = ask(() -> new State(editing.document().get(), editing.saved()));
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

    boolean saveAs(Path target) {
        if (ask(() -> openElsewhere.test(target))) {
            throw new FileProblem(target, "is open in another window. Close it there first, or choose another name.");
        }
        DocumentFile file = current.get();
        Document document = ask(() -> editing.document().get());
        return write(
                file == null ? DocumentFile.at(target) : file.movedTo(target),
                document.layout(),
                new State(document, null));
    }

    private boolean write(DocumentFile target, Layout layout, State state) {
        FileProblem unusable = layout.equals(target.document().layout()) ? null : target.layoutProblem();
        ButtonType answer = unusable == null ? ButtonType.OK : ask(() -> askAboutLayout(unusable));
        if (answer.equals(ButtonType.CANCEL)) {
            return false;
        }
        DocumentFile written =
                (answer.equals(REPLACE) ? target.withLayoutSetAside() : target).save(state.document.withLayout(layout));
        current.set(written);
        Layout savedBefore = state.saved == null ? Layout.EMPTY : state.saved.layout();
        String status = "Saved " + written.path().getFileName() + (answer.equals(LEAVE) ? ", without its layout" : "");
        tell(() -> {
            editing.file().set(written.path());
            editing.markSaved(answer.equals(LEAVE) ? state.document.withLayout(savedBefore) : state.document);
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
