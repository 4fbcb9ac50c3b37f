package dev.tickwire.ui.files;

import dev.tickwire.files.ChangedOnDisk;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Choosers;
import dev.tickwire.ui.forms.Dialogs;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;

/** What the file commands ask the user. Enter and Esc always give an answer that loses nothing. */
final class Questions {
    /** An answer to a question with two ways forward. */
    enum Answer {
        YES,
        NO,
        CANCEL
    }

    private final Editing editing;
    private final Shell shell;

    Questions(Editing editing, Shell shell) {
        this.editing = editing;
        this.shell = shell;
    }

    Answer saveBeforeClosing() {
        return choose(
                "Save the changes to " + editing.levelName() + "?",
                "They will be lost if you close without saving.",
                Dialogs.verb("Save"),
                new ButtonType("Don't save", ButtonData.LEFT));
    }

    /** Yes reloads, and no keeps the user's version. */
    Answer reloadOverEdits(Path file) {
        ButtonType reload = new ButtonType("Reload", ButtonData.LEFT);
        ButtonType keep = new ButtonType("Keep mine", ButtonData.LEFT);
        ButtonType chosen = ask(
                file.getFileName() + " was changed by another program",
                "You have unsaved changes here too.\n\nReload shows the version on disk, and Undo then brings yours back. If you keep yours, the next save replaces the version on disk. If you decide later, saving asks again.",
                reload,
                keep,
                new ButtonType("Decide later", ButtonData.CANCEL_CLOSE));
        return chosen.equals(reload) ? Answer.YES : chosen.equals(keep) ? Answer.NO : Answer.CANCEL;
    }

    boolean overwrite(ChangedOnDisk changed) {
        ButtonType overwrite = new ButtonType("Overwrite", ButtonData.LEFT);
        return ask(
                        "Overwrite another program's changes?",
                        changed.getMessage() + ".\n\nTo keep both versions, cancel and use Save as.",
                        overwrite,
                        ButtonType.CANCEL)
                .equals(overwrite);
    }

    boolean saveElsewhere(FileProblem problem) {
        ButtonType saveAs = Dialogs.verb("Save as…");
        return ask(Saver.NOT_SAVED, String.valueOf(problem.getMessage()), saveAs, ButtonType.CANCEL)
                .equals(saveAs);
    }

    Answer replaceLayout(FileProblem problem) {
        return choose(
                "Replace the layout file that cannot be read?",
                problem.getMessage()
                        + "\n\nReplacing keeps the old file beside the new one, as a .bak file. If you leave it, the level is saved without its positions and comments.",
                Dialogs.verb("Replace"),
                new ButtonType("Leave it", ButtonData.LEFT));
    }

    boolean revert() {
        return Dialogs.confirm(shell, "Revert to the saved file?", "Undo brings your changes back.", "Revert");
    }

    List<Path> filesToOpen() {
        List<File> chosen = chooser("Open a level or blueprint").showOpenMultipleDialog(shell.window());
        return chosen == null ? List.of() : chosen.stream().map(File::toPath).toList();
    }

    /** Some systems' choosers add no extension, and so have not asked about the file that results. */
    @Nullable
    Path fileToSave() {
        FileChooser chooser = chooser("Save as");
        chooser.setInitialFileName(editing.levelName() + FileNames.JSON);
        File chosen = chooser.showSaveDialog(shell.window());
        if (chosen == null) {
            return null;
        }
        Path file = chosen.toPath().resolveSibling(FileNames.stem(chosen.toPath()) + FileNames.JSON);
        boolean unasked = !file.equals(chosen.toPath()) && Files.exists(file);
        return !unasked
                        || Dialogs.confirm(
                                shell,
                                "Replace " + file.getFileName() + "?",
                                "A file of that name is already there.",
                                "Replace")
                ? file
                : null;
    }

    /** A chooser of JSON files that starts in the document's folder. */
    FileChooser chooser(String title) {
        return Choosers.create(
                editing,
                title,
                new FileChooser.ExtensionFilter("JSON files", "*.json"),
                new FileChooser.ExtensionFilter("All files", "*"));
    }

    private Answer choose(String title, String detail, ButtonType yes, ButtonType no) {
        ButtonType chosen = ask(title, detail, yes, no, ButtonType.CANCEL);
        return chosen.equals(yes) ? Answer.YES : chosen.equals(no) ? Answer.NO : Answer.CANCEL;
    }

    private ButtonType ask(String title, String detail, ButtonType... buttons) {
        var dialog = Dialogs.create(shell, title, Views.text(detail, "dialog-text"), buttons);
        // A question can appear while the user is typing, when a stray Space must not answer it.
        dialog.setOnShown(event -> dialog.getDialogPane().requestFocus());
        return dialog.showAndWait().orElse(ButtonType.CANCEL);
    }
}
