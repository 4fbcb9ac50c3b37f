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
import dev.tickwire.ui.forms.FormLayout;
import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Offers back the work that a crash left behind. It is a job for the {@link FileThread}. */
record RecoveryOffer(Shell shell, Consumer<RecoveryOffer.Work> recover) implements Runnable {
    /** @param opened its file as it is now; null if it has none, or that cannot be read any more */
    record Work(
            RecoverySlot slot,
            UnsavedWork unsaved,
            @Nullable Opened opened) {}

    private static final ButtonType RECOVER = Dialogs.verb("Recover");
    private static final ButtonType DISCARD = Questions.risky("Discard");
    private static final ButtonType LATER = new ButtonType("Later", ButtonData.CANCEL_CLOSE);

    @Override
    public void run() {
        List<Work> found = RecoverySlot.abandoned().stream()
                .map(this::examine)
                .filter(Objects::nonNull)
                .sorted(Comparator.comparing((Work work) -> work.unsaved().taken())
                        .reversed())
                .toList();
        List<ButtonType> answers = found.isEmpty() ? List.of() : ask(() -> offer(found));
        for (int i = 0; i < found.size(); i++) {
            Work work = found.get(i);
            if (answers.get(i).equals(RECOVER)) {
                tell(() -> recover.accept(work));
            } else if (answers.get(i).equals(DISCARD)) {
                work.slot().discard();
            } else {
                work.slot().close();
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

    /** The answer for each. What is not ticked is left for later. */
    private List<ButtonType> offer(List<Work> found) {
        List<CheckBox> boxes = new ArrayList<>();
        VBox list = new VBox();
        for (Work work : found) {
            Path file = work.unsaved().file();
            CheckBox box = new CheckBox(file == null ? "Untitled" : String.valueOf(file.getFileName()));
            box.setMnemonicParsing(false);
            box.setSelected(true);
            boxes.add(box);
            list.getChildren().add(new VBox(box, Views.text(details(work), "muted", "recovery-details")));
        }
        Node form = new FormLayout("recovery").put("list", list).load();
        ButtonType answer = Dialogs.create(shell, "Recover unsaved work?", form, RECOVER, DISCARD, LATER)
                .showAndWait()
                .orElse(LATER);
        return boxes.stream().map(box -> box.isSelected() ? answer : LATER).toList();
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
