package dev.tickwire.ui.problems;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.diff.Change;
import dev.tickwire.edit.diff.Diff;
import dev.tickwire.model.Content;
import dev.tickwire.model.Phrases;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.text.EventTitles;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.LatestJob;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.palette.PlaceCell;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListView;
import javafx.scene.layout.BorderPane;

/** What differs between the document and its saved form, compared off the UI thread. A click or Enter shows a change. */
public final class ChangesPanel extends BorderPane {
    private final Editing editing;
    private final ListView<Change> list = new ListView<>();
    private final FormLayout layout = new FormLayout("changes");
    private final LatestJob job = new LatestJob("tickwire-changes");

    public ChangesPanel(Session session) {
        editing = session.editing();
        CheckBox colour = new CheckBox();
        layout.put("colour", colour).put("list", list).put("summary", "").loadInto(this);
        colour.selectedProperty().bindBidirectional(session.shell().actions().toggle(Action.SHOW_CHANGES));
        PlaceCell.install(
                list,
                ChangesPanel::tell,
                change -> Optional.ofNullable(change.place()).ifPresent(session.navigation()::reveal));
        editing.document().subscribe((old, now) -> compare());
        editing.modified().subscribe(modified -> compare());
    }

    private static PlaceCell.Told tell(Change change) {
        String kind = change.kind().name().toLowerCase(Locale.ROOT);
        return new PlaceCell.Told(
                kind, change.subject(), change.text(), EventTitles.explained(change.text()), List.of());
    }

    private void compare() {
        Document saved = editing.saved();
        Content now = editing.content();
        Catalog catalog = editing.catalog().get();
        job.run(() -> Diff.asShown(saved == null ? null : saved.content(), now, catalog), this::show);
    }

    private void show(List<Change> found) {
        if (!list.getItems().equals(found)) {
            list.getItems().setAll(found);
        }
        String none = editing.modified().get()
                ? "Only looks have changed: positions, comments or bends"
                : "No changes since saved";
        String file = editing.projectFile() == null ? "" : editing.levelName() + ": ";
        layout.put("summary", file + (found.isEmpty() ? none : Phrases.count(found.size(), "change") + " since saved"));
    }
}
