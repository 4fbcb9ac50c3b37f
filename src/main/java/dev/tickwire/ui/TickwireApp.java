package dev.tickwire.ui;

import dev.tickwire.ui.files.UnexpectedErrors;
import java.nio.file.Path;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.stage.Stage;

/** Opens a window for each file that is named, or one with the start page. */
public final class TickwireApp extends Application {
    /** Held, as a logger that nothing refers to forgets its level. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    public static void open(List<Path> files) {
        // JavaFX warns whenever it is loaded from the class path, as it is from one jar.
        JAVAFX_LOG.setLevel(Level.SEVERE);
        launch(TickwireApp.class, files.stream().map(Path::toString).toArray(String[]::new));
    }

    @Override
    public void start(Stage stage) {
        Windows windows = new Windows();
        Thread.setDefaultUncaughtExceptionHandler(new UnexpectedErrors(windows));
        MainWindow first = windows.openOn(stage);
        getParameters().getRaw().forEach(file -> first.files().open(Path.of(file)));
        first.files().offerRecovery();
    }
}
