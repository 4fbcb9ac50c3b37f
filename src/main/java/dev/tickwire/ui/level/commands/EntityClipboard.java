package dev.tickwire.ui.level.commands;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.level.EntityEdits;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.edit.project.EntityCopying;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Shell;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** Cuts, copies and pastes entities, within a level or between levels and windows. */
public record EntityClipboard(Editing editing, Navigation navigation, Shell shell) {
    /** Tells the file that the entities were copied from. */
    private static final DataFormat ORIGIN = new DataFormat("application/x-tickwire-origin");

    /** Handles the keys while the focus is in {@code area}. */
    public void register(Node area) {
        LevelSelection selected = new LevelSelection(editing, navigation);
        ObservableValue<Boolean> hasEntities = selected.whether(now -> now.targets() instanceof Targets.Placed);
        Supplier<Targets.Placed> chosen = () -> (Targets.Placed) Objects.requireNonNull(selected.targets());
        Actions actions = shell.actions();
        actions.handleIn(area, Action.COPY, () -> copy(chosen.get()), hasEntities);
        actions.handleIn(area, Action.CUT, () -> cut(chosen.get()), hasEntities);
        actions.handleIn(area, Action.PASTE, this::paste, selected.whether(now -> editing.content() instanceof Level));
    }

    private void copy(Targets.Placed entities) {
        Document document = editing.document().get();
        Catalog catalog = editing.catalog().get();
        String origin = origin();
        String status = "Copied " + LevelSelection.describe(entities, editing.level());
        shell.tasks().runPromptly("Copying", () -> EntityCopying.copy(document, entities, catalog), text -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text, ORIGIN, origin));
            shell.notifyStatus(status);
        });
    }

    private void cut(Targets.Placed entities) {
        copy(entities);
        editing.apply("Cut " + LevelSelection.describe(entities, editing.level()), EntityEdits.delete(entities));
    }

    private void paste() {
        Clipboard clipboard = Clipboard.getSystemClipboard();
        String text = Objects.requireNonNullElse(clipboard.getString(), "");
        boolean foreign = !origin().equals(clipboard.getContent(ORIGIN));
        int first = editing.level().entities().size();
        editing.applyInBackground(
                "Paste",
                EntityCopying.paste(text, foreign, editing.catalog().get()),
                () -> navigation
                        .selection()
                        .set(Selection.ofEntities(IntStream.range(
                                        first, editing.level().entities().size())
                                .boxed()
                                .toList())));
    }

    private String origin() {
        return ProcessHandle.current().pid() + " "
                + System.identityHashCode(editing.current().get());
    }
}
