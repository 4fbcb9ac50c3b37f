package dev.tickwire.ui.window;

import com.sun.glass.ui.Application;
import dev.tickwire.files.FileNames;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.application.Platform;

/**
 * Opens the files that macOS hands over, from Finder or the Dock: it sends them as an event, and not as arguments. JavaFX
 * has no public API for that event, so this goes before its own handler, and passes on what that acts on.
 */
final class FinderRequests extends Application.EventHandler {

    private final Application.EventHandler ofJavaFx;
    private final Windows windows;

    private FinderRequests(Application.EventHandler ofJavaFx, Windows windows) {
        this.ofJavaFx = ofJavaFx;

        this.windows = windows;
    }

    /** The files with which Finder started the program arrive now. */
    static void sendTo(Windows windows) {
        Application glass = Application.GetApplication();
        glass.setEventHandler(new FinderRequests(glass.getEventHandler(), windows));
    }

    /** At the start, macOS passes Java's own arguments off as files too, such as the jar or the main class. */
    @Override
    public void handleOpenFilesAction(Application glass, long time, String[] files) {
        Stream.of(files)
                .filter(file -> file.toLowerCase(Locale.ROOT).endsWith(FileNames.JSON))
                .forEach(file -> Platform.runLater(() -> open(Path.of(file))));
    }

    private void open(Path file) {
        windows.all().stream().findFirst().ifPresent(window -> window.files().open(file));
    }

    @Override
    public void handleQuitAction(Application glass, long time) {
        ofJavaFx.handleQuitAction(glass, time);
    }

    @Override
    public boolean handleThemeChanged(String theme) {
        return ofJavaFx.handleThemeChanged(theme);
    }
}
