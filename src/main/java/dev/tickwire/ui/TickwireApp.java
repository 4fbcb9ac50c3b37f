package dev.tickwire.ui;

import java.nio.file.Path;
import java.util.List;
import javafx.application.Application;
import javafx.stage.Stage;

/** Opens a window for each file that is named, or one with the start page. */
public final class TickwireApp extends Application {
    public static void open(List<Path> files) {
        launch(TickwireApp.class, files.stream().map(Path::toString).toArray(String[]::new));
    }

    @Override
    public void start(Stage stage) {
        MainWindow first = new Windows().openOn(stage);
        getParameters().getRaw().forEach(file -> first.files().open(Path.of(file)));
        first.files().offerRecovery();
    }
}
