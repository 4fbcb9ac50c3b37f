package dev.tickwire.ui.window;

import dev.tickwire.files.MemoryReserve;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.ui.Preferences;
import dev.tickwire.ui.files.FileCommands;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.stage.Stage;

/** Opens a window for each file that is named, or one with the start page. */
public final class TickwireApp extends Application {
    /** Held, as a logger that nothing refers to forgets its level. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    /** What the first window needs that is not JavaFX is loaded on another core while JavaFX starts. */
    private static final CompletableFuture<Preferences> PREPARED = CompletableFuture.supplyAsync(() -> {
        Catalog.standard();
        return Preferences.ofUser();
    });

    /** The files that were named are read meanwhile too. Each of these opens one in a window. */
    private static final List<Consumer<FileCommands>> OPENINGS = new ArrayList<>();

    public static void open(List<Path> files) {
        // JavaFX warns whenever it is loaded from the class path, as it is from one jar.
        JAVAFX_LOG.setLevel(Level.SEVERE);
        files.forEach(file -> OPENINGS.add(FileCommands.readAhead(file)));
        launch(TickwireApp.class);
    }

    @Override
    public void start(Stage stage) {
        Windows windows = new Windows(PREPARED.join());
        Thread.setDefaultUncaughtExceptionHandler(new UnexpectedErrors(windows));
        MainWindow first = windows.openOn(stage);
        OPENINGS.forEach(opening -> opening.accept(first.files()));
        OPENINGS.clear();
        first.session().shell().assembly().add(MemoryReserve::hold);
        FinderRequests.sendTo(windows);
        first.files().offerRecovery();
    }
}
