package dev.tickwire.ui;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.History;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** The {@link History} of a window's document, as properties that panels can follow. */
final class Editing {
    private History history = new History(Document.of(Level.EMPTY));
    private final ReadOnlyObjectWrapper<Document> document = new ReadOnlyObjectWrapper<>(history.document());
    private final ReadOnlyBooleanWrapper modified = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper canUndo = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper canRedo = new ReadOnlyBooleanWrapper();
    private final Notices notices;
    private final Consumer<Content> coming;

    /** @param coming hears of each new content before the panels do */
    Editing(Notices notices, Consumer<Content> coming) {
        this.notices = notices;
        this.coming = coming;
    }

    ReadOnlyObjectProperty<Document> document() {
        return document.getReadOnlyProperty();
    }

    ReadOnlyBooleanProperty modified() {
        return modified.getReadOnlyProperty();
    }

    ReadOnlyBooleanProperty canUndo() {
        return canUndo.getReadOnlyProperty();
    }

    ReadOnlyBooleanProperty canRedo() {
        return canRedo.getReadOnlyProperty();
    }

    void start(Document opened) {
        history = new History(opened);
        publish();
    }

    boolean apply(String label, Edit edit) {
        try {
            history.apply(label, edit);
        } catch (EditRefused refused) {
            notices.failure(label, refused);
            return false;
        }
        publish();
        return true;
    }

    /** @return false if the document is no longer the one that the step was worked out for */
    boolean take(History.Step step) {
        if (!history.fits(step)) {
            return false;
        }
        history.take(step);
        publish();
        return true;
    }

    void settle(Edit edit) {
        history.settle(edit);
        publish();
    }

    void undo() {
        travel("Undid", history.undoLabel(), history::undo);
    }

    void redo() {
        travel("Redid", history.redoLabel(), history::redo);
    }

    private void travel(String verb, @Nullable String label, BooleanSupplier step) {
        if (step.getAsBoolean()) {
            publish();
            notices.status(verb + ": " + label);
        }
    }

    @Nullable
    Document saved() {
        return history.saved();
    }

    void markSaved(@Nullable Document written) {
        history.markSaved(written);
        publish();
    }

    void replace(Document reloaded) {
        history.apply("Reload", old -> reloaded);
        markSaved(reloaded);
    }

    private void publish() {
        Content content = history.document().content();
        if (!content.equals(document.get().content())) {
            coming.accept(content);
        }
        document.set(history.document());
        modified.set(history.isModified());
        canUndo.set(history.undoLabel() != null);
        canRedo.set(history.redoLabel() != null);
    }
}
