package dev.tickwire.ui.files;

import static dev.tickwire.ui.files.FileThread.ask;
import static dev.tickwire.ui.files.FileThread.tell;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Layout;
import dev.tickwire.files.ChangedOnDisk;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileProblem;
import dev.tickwire.ui.Session;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Saves the window's document. Its methods are jobs for the {@link FileThread}, and tell whether it was saved. */
final class Saver {
    private final Session session;
    private final AtomicReference<@Nullable DocumentFile> current;
    private final Questions questions;

    Saver(Session session, AtomicReference<@Nullable DocumentFile> current, Questions questions) {
        this.session = session;
        this.current = current;
        this.questions = questions;
    }

    private record State(Document document, @Nullable Document saved) {}

    boolean save() {
        DocumentFile file = current.get();
        if (file == null) {
            Path chosen = ask(questions::fileToSave);
            return chosen != null && saveAs(chosen);
        }
        State state = ask(() -> new State(session.document().get(), session.saved()));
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
        DocumentFile file = current.get();
        Document document = ask(() -> session.document().get());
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
            session.file().set(written.path());
            session.markSaved(saved);
            session.notifyStatus("Saved " + written.path().getFileName()
                    + (replaceLayout == Questions.Answer.NO ? ", without its layout" : ""));
        });
        return true;
    }
}
