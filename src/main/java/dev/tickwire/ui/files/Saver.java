package dev.tickwire.ui.files;

import static dev.tickwire.ui.files.FileThread.ask;
import static dev.tickwire.ui.files.FileThread.tell;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Layout;
import dev.tickwire.files.ChangedOnDisk;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileProblem;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Saves the window's document. Its methods are jobs for the {@link FileThread}, and tell whether it was saved. */
final class Saver {
    static final String NOT_SAVED = "The document was not saved";

    private final Editing editing;
    private final Shell shell;
    private final AtomicReference<@Nullable DocumentFile> current;
    private final Questions questions;
    private final Predicate<Path> openElsewhere;

    /** @param openElsewhere whether another window has a file; asked on the UI thread */
    Saver(
            Editing editing,
            Shell shell,
            AtomicReference<@Nullable DocumentFile> current,
            Questions questions,
            Predicate<Path> openElsewhere) {
        this.openElsewhere = openElsewhere;
        this.editing = editing;
        this.shell = shell;
        this.current = current;
        this.questions = questions;
    }

    private record State(Document document, @Nullable Document saved) {}

    boolean save() {
        DocumentFile file = current.get();
        if (file == null) {
            return saveWhereChosen();
        }
        try {
            return saveInPlace(file);
        } catch (FileProblem problem) {
            return ask(() -> questions.saveElsewhere(problem)) && saveWhereChosen();
        }
    }

    private boolean saveWhereChosen() {
        Path chosen = ask(questions::fileToSave);
        return chosen != null && saveAs(chosen);
    }

    private boolean saveInPlace(DocumentFile file) {
        State state = ask(() -> new State(editing.document().get(), editing.saved()));
        Document document = state.document();
        // Positions that were only arranged on opening are no reason to write a layout file.
        boolean layoutEdited =
                state.saved() == null || !document.layout().equals(state.saved().layout());
        Document toWrite =
                layoutEdited ? document : document.withLayout(file.document().layout());
        try {
            return write(file, toWrite, state);
        } catch (ChangedOnDisk changed) {
            return ask(() -> questions.overwrite(changed)) && write(file.movedTo(file.path()), document, state);
        }
    }

    boolean saveAs(Path target) {
        if (ask(() -> openElsewhere.test(target))) {
            throw new FileProblem(target, "is open in another window. Close it there first, or choose another name.");
        }
        DocumentFile file = current.get();
        Document document = ask(() -> editing.document().get());
        return write(
                file == null ? DocumentFile.at(target) : file.movedTo(target), document, new State(document, null));
    }

    private boolean write(DocumentFile target, Document toWrite, State state) {
        FileProblem problem = target.layoutProblem();
        Questions.Answer replaceLayout =
                problem == null || toWrite.layout().equals(target.document().layout())
                        ? null
                        : ask(() -> questions.replaceLayout(problem));
        if (replaceLayout == Questions.Answer.CANCEL) {
            return false;
        }
        DocumentFile written =
                (replaceLayout == Questions.Answer.YES ? target.withLayoutSetAside() : target).save(toWrite);
        Document saved = replaceLayout == Questions.Answer.NO
                ? state.document()
                        .withLayout(
                                state.saved() == null
                                        ? Layout.EMPTY
                                        : state.saved().layout())
                : state.document();
        current.set(written);
        tell(() -> {
            editing.file().set(written.path());
            editing.markSaved(saved);
            shell.notifyStatus("Saved " + written.path().getFileName()
                    + (replaceLayout == Questions.Answer.NO ? ", without its layout" : ""));
        });
        return true;
    }
}
