package dev.tickwire.ui.forms;

import dev.tickwire.files.FileNames;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;

/** The system's file choosers, which start in the document's folder. */
public final class Choosers {
    private Choosers() {}

    public static FileChooser create(Editing editing, String title, ExtensionFilter... filters) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters().addAll(filters);
        Path file = editing.recording() != null
                ? editing.recording()
                : editing.file().get();
        if (file != null && Files.isDirectory(FileNames.folderOf(file))) {
            chooser.setInitialDirectory(FileNames.folderOf(file).toFile());
        }
        return chooser;
    }

    /** Asks where to write something that is made from the document, and offers the level's name with {@code suffix}. */
    public static Optional<Path> fileToWrite(Editing editing, Shell shell, String title, String kind, String suffix) {
        FileChooser chooser =
                create(editing, title, new ExtensionFilter(kind, "*" + suffix.substring(suffix.lastIndexOf('.'))));
        chooser.setInitialFileName(editing.levelName() + suffix);
        return Optional.ofNullable(chooser.showSaveDialog(shell.window())).map(File::toPath);
    }
}
