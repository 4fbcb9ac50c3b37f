package dev.tickwire.ui.problems;

import dev.tickwire.check.MergeConflicts;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.merge.Choosing;
import dev.tickwire.edit.merge.Conflict;
import dev.tickwire.model.Phrases;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.LatestJob;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.palette.ListKeys;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;

/** The merge conflicts of the file on show. A click or Enter shows one; M keeps mine, and T takes theirs. */
public final class ConflictsPanel extends BorderPane {
    private final Editing editing;
    private final ListView<Conflict> list = new ListView<>();
    private final FormLayout layout = new FormLayout("conflicts");
    private final LatestJob job = new LatestJob("tickwire-conflicts");

    public ConflictsPanel(Session session) {
        editing = session.editing();
        layout.put("list", list)
                .put("summary", "")
                .put("any", false)
                .put("unsaved", false)
                .on("allMine", () -> choose(list.getItems(), false))
                .on("allTheirs", () -> choose(list.getItems(), true))
                .buttons(session.shell().actions())
                .loadInto(this);
        Consumer<Conflict> reveal =
                conflict -> Optional.ofNullable(conflict.place()).ifPresent(session.navigation()::reveal);
        list.setCellFactory(
                unused -> new ConflictCell(reveal, (conflict, theirs) -> choose(List.of(conflict), theirs)));
        ListKeys.onEnter(list, list.getSelectionModel(), reveal);
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        editing.document().subscribe((old, now) -> find());
        editing.modified().subscribe(modified -> find());
    }

    private void press(KeyEvent event) {
        boolean plain = !event.isShortcutDown() && !event.isAltDown();
        if (plain
                && !list.getSelectionModel().isEmpty()
                && (event.getCode() == KeyCode.M || event.getCode() == KeyCode.T)) {
            choose(list.getSelectionModel().getSelectedItems(), event.getCode() == KeyCode.T);
            event.consume();
        }
    }

    private void choose(List<Conflict> conflicts, boolean theirs) {
        String label = (theirs ? MergeConflicts.TAKE_THEIRS : MergeConflicts.KEEP_MINE)
                + (conflicts.size() > 1 ? " (all)" : "");
        // The buttons may go with the last conflict, and would hand the focus to some field.
        list.requestFocus();
        editing.applyInBackground(label, Choosing.side(conflicts, theirs), () -> {});
    }

    private void find() {
        Document document = editing.document().get();
        job.run(() -> Choosing.conflicts(document), this::show);
    }

    /** The selection stays in its row, so that the next conflict can be answered at once. */
    private void show(List<Conflict> found) {
        if (!list.getItems().equals(found)) {
            int row = list.getSelectionModel().getSelectedIndex();
            list.getItems().setAll(found);
            list.getSelectionModel().clearAndSelect(Math.min(row, found.size() - 1));
        }
        Document saved = editing.saved();
        layout.put("any", !found.isEmpty())
                .put("unsaved", saved != null && saved.isInMidMerge())
                .put("summary", Phrases.count(found.size(), "conflict") + " in " + editing.levelName());
    }
}
