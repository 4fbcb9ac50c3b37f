package dev.tickwire.ui.problems;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.diff.Change;
import dev.tickwire.edit.diff.Diff;
import dev.tickwire.model.Content;
import dev.tickwire.model.Phrases;
import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.LatestJob;
import dev.tickwire.ui.Navigation;
import java.util.List;
import java.util.Locale;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** What differs between the document and its saved form. One comparison runs at a time, off the UI thread. */
final class ChangesViewModel {
    private final Editing editing;
    private final Navigation navigation;
    private final ObservableList<Change> changes = FXCollections.observableArrayList();
    private final ReadOnlyStringWrapper summary = new ReadOnlyStringWrapper("");
    private final LatestJob job = new LatestJob("tickwire-changes");

    ChangesViewModel(Editing editing, Navigation navigation) {
        this.editing = editing;
        this.navigation = navigation;
        editing.document().addListener((property, old, now) -> compare());
        editing.modified().addListener((property, old, now) -> compare());
        compare();
    }

    ObservableList<Change> changes() {
        return changes;
    }

    ReadOnlyStringProperty summary() {
        return summary.getReadOnlyProperty();
    }

    static PlaceCell.Told tell(Change change) {
        String kind = change.kind().name().toLowerCase(Locale.ROOT);
        return new PlaceCell.Told(kind, change.subject(), change.text(), null, List.of());
    }

    void reveal(Change change) {
        Place place = change.place();
        if (place != null) {
            navigation.reveal(place);
        }
    }

    private void compare() {
        Document saved = editing.saved();
        Content now = editing.content();
        Catalog catalog = editing.catalog().get();
        job.run(() -> Diff.asShown(saved == null ? null : saved.content(), now, catalog), this::show);
    }

    private void show(List<Change> found) {
        if (!changes.equals(found)) {
            changes.setAll(found);
        }
        summary.set(
                !found.isEmpty()
                        ? Phrases.count(found.size(), "change") + " since saved"
                        : editing.modified().get()
                                ? "Only looks have changed: positions, comments or bends"
                                : "No changes since saved");
    }
}
