package dev.tickwire.ui.files;

import dev.tickwire.files.FileNames;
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

/** How the file commands ask the user, on the UI thread. */
record Questions(Editing editing, Shell shell) {
    /** An answer that gives something up. It stands apart, and neither Enter nor Esc gives it. */
    static ButtonType risky(String label) {
        return new ButtonType(label, ButtonData.LEFT);
    }

    ButtonType ask(String title, String detail, ButtonType... answers) {
        var dialog = Dialogs.create(shell, title, Views.text(detail, "dialog-text"), answers);
        // A question can appear while the user is typing, when a stray Space must not answer it.
        dialog.setOnShown(event -> dialog.getDialogPane().requestFocus());
        return dialog.showAndWait().orElse(ButtonType.CANCEL);
    }

    /** Whether the user gives this answer, and does not cancel. */
    boolean agrees(String title, String detail, ButtonType answer) {
        return ask(title, detail, answer, ButtonType.CANCEL).equals(answer);
    }

    List<Path> filesToOpen() {
        List<File> chosen = chooser("Open a level, blueprint or recording").showOpenMultipleDialog(shell.window());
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
        String title = "Replace " + file.getFileName() + "?";
        return !unasked || agrees(title, "A file of that name is already there.", risky("Replace")) ? file : null;
    }

    /** A chooser of JSON files that starts in the document's folder. */
    FileChooser chooser(String title) {
        return Choosers.create(
                editing,
                title,
                new FileChooser.ExtensionFilter("JSON files", "*.json", "*.json.gz"),
                new FileChooser.ExtensionFilter("All files", "*"));
    }
}
