package dev.tickwire.ui.problems;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.tickwire.check.MergeConflicts;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.merge.Choosing;
import dev.tickwire.edit.merge.Conflict;
import dev.tickwire.model.Phrases;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.LatestJob;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.palette.ListKeys;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;

/** The merge conflicts of all the window's files. A click or Enter shows one; M keeps mine, and T takes theirs. */
public final class ConflictsPanel extends BorderPane {
    /** @param prefix names the file, if the window has several */
    record FileConflict(OpenFile file, String prefix, Conflict conflict) {}

    private final Editing editing;
    private final ListView<FileConflict> list = new ListView<>();
    private final FormLayout layout = new FormLayout("conflicts");
    private final LatestJob job = new LatestJob("tickwire-conflicts");
    private Map<OpenFile, Document> compared = Map.of();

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
        Consumer<FileConflict> reveal = row -> session.navigation()
                .reveal(row.file, Objects.requireNonNullElse(row.conflict.place(), new Place.OfLevel()));
        list.setCellFactory(
                unused -> new ConflictCell(reveal, (conflict, theirs) -> choose(List.of(conflict), theirs)));
        ListKeys.onEnter(list, list.getSelectionModel(), reveal);
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        editing.onUpdate(this::find);
        find();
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

    private void choose(List<FileConflict> conflicts, boolean theirs) {
        String label = (theirs ? MergeConflicts.TAKE_THEIRS : MergeConflicts.KEEP_MINE)
                + (conflicts.size() > 1 ? " (all)" : "");
        // The buttons may go with the last conflict, and would hand the focus to some field.
        list.requestFocus();
        Map<OpenFile, Edit> edits = conflicts.stream()
                .collect(Collectors.groupingBy(
                        FileConflict::file,
                        Collectors.mapping(
                                FileConflict::conflict,
                                Collectors.collectingAndThen(Collectors.toList(), own -> Choosing.side(own, theirs)))));
        editing.applyAcrossInBackground(label, documents -> edits, () -> {});
    }

    private void find() {
        layout.put(
                "unsaved",
                editing.files().stream().map(OpenFile::saved).anyMatch(saved -> saved != null && saved.isInMidMerge()));
        Map<OpenFile, Document> documents = Maps.toMap(
                Iterables.filter(editing.files(), file -> file.document().isInMidMerge()), OpenFile::document);
        if (!documents.equals(compared)) {
            compared = documents;
            Map<OpenFile, String> prefixes =
                    Maps.toMap(documents.keySet(), file -> editing.projectFile() == null ? "" : file.name() + " › ");
            job.run(
                    () -> documents.entrySet().stream()
                            .flatMap(each -> Choosing.conflicts(each.getValue()).stream()
                                    .map(conflict -> new FileConflict(
                                            each.getKey(), prefixes.getOrDefault(each.getKey(), ""), conflict)))
                            .toList(),
                    this::show);
        }
    }

    /** The selection stays in its row, so that the next conflict can be answered at once. */
    private void show(List<FileConflict> found) {
        if (!list.getItems().equals(found)) {
            int row = list.getSelectionModel().getSelectedIndex();
            list.getItems().setAll(found);
            list.getSelectionModel().clearAndSelect(Math.min(row, found.size() - 1));
        }
        layout.put("any", !found.isEmpty()).put("summary", Phrases.count(found.size(), "conflict"));
    }
}
