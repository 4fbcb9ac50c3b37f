package dev.tickwire.ui;

import dev.tickwire.edit.Document;
import dev.tickwire.model.Content;
import dev.tickwire.runtime.types.Catalog;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** The base of tests that drive the real window with mouse and keys. Each test gets a fresh window with no document. */
public abstract class WindowTest extends FxRobot {
    protected Windows windows;
    protected MainWindow window;
    protected Session session;
    protected Path preferencesFile;

    @BeforeEach
    final void openWindow(@TempDir Path config) throws TimeoutException {
        preferencesFile = config.resolve("preferences.json");
        FxToolkit.registerPrimaryStage();
        interact(() -> {
            windows = new Windows(new Preferences(preferencesFile));
            window = windows.openOn(new Stage());
            session = window.session();
            window.stage().setX(0);
            window.stage().setY(0);
        });
        targetWindow(window.stage());
    }

    @AfterEach
    final void closeWindows() {
        release(new KeyCode[0]);
        release(new MouseButton[0]);
        interact(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
    }

    /** Puts an untitled document into the window. */
    protected final void open(Content content) {
        open(Document.of(content));
    }

    protected final void open(Document document) {
        interact(() -> session.load(document, null, Catalog.standard()));
    }

    protected final void show(Panel panel) {
        interact(() -> session.show(panel));
    }

    /** Computes something on the UI thread. */
    protected final <T> T onUi(Callable<T> read) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(read));
    }

    protected final Document document() {
        return onUi(() -> session.document().get());
    }

    /** Waits until a condition, which is tested on the UI thread, holds. */
    protected final void waitUntil(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> onUi(condition));
        } catch (TimeoutException e) {
            throw new AssertionError("the condition never held", e);
        }
    }
}
