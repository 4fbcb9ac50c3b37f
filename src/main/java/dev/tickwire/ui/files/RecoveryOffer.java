package dev.tickwire.ui.files;

import static dev.tickwire.ui.files.FileThread.ask;
import static dev.tickwire.ui.files.FileThread.tell;

import dev.tickwire.files.AtomicWrite;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.RecoverySlot;
import dev.tickwire.files.UnsavedWork;
import dev.tickwire.model.Content;
import dev.tickwire.model.Phrases;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Dialogs;
import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Offers back the work that a crash left behind. It is a job for the {@link FileThread}. */
final class RecoveryOffer implements Runnable {
    /** @param opened its file as it is now; null if it has none, or that cannot be read any more */
    record Work(
            RecoverySlot slot,
            UnsavedWork unsaved,
            @Nullable Opened opened) {}

    private static final ButtonType RECOVER = Dialogs.verb("Recover");
    private static final ButtonType DISCARD = new ButtonType("Discard", ButtonData.LEFT);
    private static final ButtonType LATER = new ButtonType("Later", ButtonData.CANCEL_CLOSE);

    private final Shell shell;
    private final Consumer<Work> recover;

    RecoveryOffer(Shell shell, Consumer<Work> recover) {
        this.shell = shell;
        this.recover = recover;
    }

    private record Choice(ButtonType button, Set<RecoverySlot> ticked) {}

    @Override
    public void run() {
        List<Work> found = RecoverySlot.abandoned().stream()
                .map(this::examine)
                .filter(Objects::nonNull)
                .sorted(Comparator.comparing((Work work) -> work.unsaved().taken())
                        .reversed())
                .toList();
        if (found.isEmpty()) {
            return;
        }
        Choice choice = ask(() -> offer(found));
        for (Work work : found) {
            if (!choice.ticked().contains(work.slot()) || choice.button().equals(LATER)) {
                work.slot().close();
            } else if (choice.button().equals(DISCARD)) {
                work.slot().discard();
            } else {
                tell(() -> recover.accept(work));
            }
        }
    }

    /** Null if there is nothing to offer: the work is unreadable, or was saved just before the crash. */
    private @Nullable Work examine(RecoverySlot slot) {
        UnsavedWork unsaved;
        try {
            unsaved = slot.read();
        } catch (FileProblem damaged) {
            slot.close();
            tell(() -> shell.notifyWarning("Some unsaved work cannot be recovered. " + damaged.getMessage()));
            return null;
        }
        Opened opened = unsaved.file() == null ? null : reopen(unsaved.file());
        if (opened != null && opened.file().document().equals(unsaved.document())) {
            slot.discard();
            return null;
        }
        return new Work(slot, unsaved, opened);
    }

    private static @Nullable Opened reopen(Path file) {
        try {
            AtomicWrite.sweep(file);
            AtomicWrite.sweep(FileNames.layoutOf(file));
            return Opened.read(file);
        } catch (IOException | FileProblem gone) {
            return null;
        }
    }

    private Choice offer(List<Work> found) {
        Map<RecoverySlot, CheckBox> boxes = new HashMap<>();
        VBox list = new VBox();
        list.getStyleClass().add("recovery-list");
        for (Work work : found) {
            Path file = work.unsaved().file();
            CheckBox box = new CheckBox(file == null ? "Untitled" : String.valueOf(file.getFileName()));
            box.setMnemonicParsing(false);
            box.setSelected(true);
            boxes.put(work.slot(), box);
            list.getChildren().add(new VBox(box, Views.text(details(work), "muted", "recovery-details")));
        }
        ScrollPane scroll = new ScrollPane(list);
        scroll.setFitToWidth(true);
        scroll.getStyleClass().add("recovery-scroll");
        VBox content = new VBox(
                12,
                Views.text(
                        "Tickwire ended before this work was saved. Recovering opens it as unsaved; no file changes until you save."),
                scroll);
        content.getStyleClass().add("dialog-text");
        ButtonType button = Dialogs.create(shell, "Recover unsaved work?", content, RECOVER, DISCARD, LATER)
                .showAndWait()
                .orElse(LATER);
        boxes.values().removeIf(box -> !box.isSelected());
        return new Choice(button, boxes.keySet());
    }

    private static String details(Work work) {
        UnsavedWork unsaved = work.unsaved();
        String when = DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                .format(unsaved.taken().atZone(ZoneId.systemDefault()));
        if (unsaved.file() == null) {
            Content content = unsaved.document().content();
            return when + " · " + Phrases.count(content.blueprintNames().size(), "blueprint") + ", "
                    + Phrases.count(content.json().get("entities").items().size(), "entity", "entities");
        }
        return when + " · " + FileNames.folderOf(unsaved.file())
                + (work.opened() == null ? "\nThe file cannot be read any more, so this opens untitled." : "");
    }
}
