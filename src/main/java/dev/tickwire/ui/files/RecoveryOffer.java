package dev.tickwire.ui.files;

import static dev.tickwire.ui.files.FileThread.ask;
import static dev.tickwire.ui.files.FileThread.tell;

import dev.tickwire.edit.Document;
import dev.tickwire.files.AtomicWrite;
import dev.tickwire.files.ContentFile;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.files.RecoverySlot;
import dev.tickwire.files.UnsavedWork;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Project;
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
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Offers back the work that a crash left behind. It is a job for the {@link FileThread}. */
record RecoveryOffer(Shell shell, Consumer<RecoveryOffer.Work> recover) implements Runnable {
    /** The work on one file. */
    record Part(RecoverySlot slot, UnsavedWork unsaved) {}

    /**
     * The work of one window: on a file that stands alone, or on any files of a project.
     *
     * @param opened that file or project as it is now; null if there is none, or it cannot be read any more
     */
    record Work(List<Part> parts, @Nullable Opened opened) {
        UnsavedWork latest() {
            return parts.stream()
                    .map(Part::unsaved)
                    .max(Comparator.comparing(UnsavedWork::taken))
                    .orElseThrow();
        }
    }

    private static final int MOST_NAMES = 3;
    private static final ButtonType RECOVER = Dialogs.verb("Recover");
    private static final ButtonType DISCARD = Questions.risky("Discard");
    private static final ButtonType LATER = new ButtonType("Later", ButtonData.CANCEL_CLOSE);

    @Override
    public void run() {
        List<Work> found = RecoverySlot.abandoned().stream()
                .map(this::examine)
                .filter(Objects::nonNull)
                .collect(Collectors.groupingBy(
                        part -> Objects.<Object>requireNonNullElse(part.unsaved.project(), part.slot)))
                .values()
                .stream()
                .map(parts -> new Work(parts, reopen(parts.get(0).unsaved)))
                .sorted(Comparator.comparing((Work work) -> work.latest().taken())
                        .reversed())
                .toList();
        List<ButtonType> answers = found.isEmpty() ? List.of() : ask(() -> offer(found));
        for (int i = 0; i < found.size(); i++) {
            Work work = found.get(i);
            if (answers.get(i).equals(RECOVER)) {
                tell(() -> recover.accept(work));
            } else if (answers.get(i).equals(DISCARD)) {
                work.parts().forEach(part -> part.slot().discard());
            } else {
                work.parts().forEach(part -> part.slot().close());
            }
        }
    }

    /** Null if there is nothing to offer: the work is unreadable, or was saved just before the crash. */
    private @Nullable Part examine(RecoverySlot slot) {
        UnsavedWork unsaved;
        try {
            unsaved = slot.read();
        } catch (FileProblem damaged) {
            slot.close();
            tell(() -> shell.notifyWarning("Some unsaved work cannot be recovered. " + damaged.getMessage()));
            return null;
        }
        if (unsaved.file() != null && isOnDisk(unsaved.file(), unsaved.document())) {
            slot.discard();
            return null;
        }
        return new Part(slot, unsaved);
    }

    private static boolean isOnDisk(Path file, Document work) {
        try {
            AtomicWrite.sweep(file);
            AtomicWrite.sweep(FileNames.layoutOf(file));
            DocumentFile now = ProjectFile.isOne(file)
                    ? DocumentFile.of(ProjectFile.read(file))
                    : DocumentFile.openToEdit(
                            file, work.content() instanceof Level ? ContentFile.inAnyProject(true) : Project.NONE);
            return now.document().within(Project.NONE).equals(work);
        } catch (IOException | FileProblem gone) {
            return false;
        }
    }

    private static @Nullable Opened reopen(UnsavedWork unsaved) {
        Path file = unsaved.project() != null ? unsaved.project() : unsaved.file();
        try {
            return file == null ? null : Opened.read(file);
        } catch (FileProblem gone) {
            return null;
        }
    }

    /** The answer for each. What is not ticked is left for later. */
    private List<ButtonType> offer(List<Work> found) {
        List<CheckBox> boxes = new ArrayList<>();
        VBox list = new VBox();
        for (Work work : found) {
            CheckBox box = new CheckBox(Phrases.list(
                    work.parts().stream()
                            .map(part -> part.unsaved().file())
                            .map(file -> file == null ? "Untitled" : String.valueOf(file.getFileName()))
                            .sorted()
                            .toList(),
                    MOST_NAMES));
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
        UnsavedWork unsaved = work.latest();
        String when = DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                .format(unsaved.taken().atZone(ZoneId.systemDefault()));
        if (unsaved.file() == null) {
            Content content = unsaved.document().content();
            return when + " · " + Phrases.count(content.blueprintNames().size(), "blueprint") + ", "
                    + Phrases.count(content.json().get("entities").items().size(), "entity", "entities");
        }
        String gone = unsaved.project() == null
                ? "\nThe file cannot be read any more, so this opens untitled."
                : "\nThe project file cannot be read any more, so each level opens by itself.";
        return when + " · " + FileNames.folderOf(Objects.requireNonNullElse(unsaved.project(), unsaved.file()))
                + (work.opened() == null ? gone : "");
    }
}
