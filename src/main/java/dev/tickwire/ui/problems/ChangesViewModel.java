package dev.tickwire.ui.problems;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.diff.Change;
import dev.tickwire.edit.diff.Diff;
import dev.tickwire.model.Content;
import dev.tickwire.model.Phrases;
import dev.tickwire.ui.Session;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** What differs between the document and its saved form. One comparison runs at a time, off the UI thread. */
final class ChangesViewModel {
    private final Session session;
    private final ObservableList<Change> changes = FXCollections.observableArrayList();
    private final ReadOnlyStringWrapper summary = new ReadOnlyStringWrapper("");
    private boolean comparing;
    private boolean stale;

    ChangesViewModel(Session session) {
        this.session = session;
        session.document().addListener((property, old, now) -> compare());
        session.modified().addListener((property, old, now) -> compare());
        compare();
    }

    ObservableList<Change> changes() {
        return changes;
    }

    ReadOnlyStringProperty summary() {
        return summary.getReadOnlyProperty();
    }

    void reveal(Change change) {
        Place place = change.place();
        if (place != null) {
            session.reveal(place);
        }
    }

    private void compare() {
        stale = comparing;
        if (comparing) {
            return;
        }
        comparing = true;
        Document saved = session.saved();
        Content now = session.content();
        CompletableFuture<List<Change>> found =
                CompletableFuture.supplyAsync(() -> Diff.between(saved == null ? null : saved.content(), now));
        var unused = found.whenComplete((result, failure) -> Platform.runLater(() -> {
            comparing = false;
            show(found.join());
        }));
    }

    private void show(List<Change> found) {
        if (!changes.equals(found)) {
            changes.setAll(found);
        }
        summary.set(
                !found.isEmpty()
                        ? Phrases.count(found.size(), "change") + " since saved"
                        : session.modified().get()
                                ? "Only looks have changed: positions, comments or bends"
                                : "No changes since saved");
        if (stale) {
            compare();
        }
    }
}
