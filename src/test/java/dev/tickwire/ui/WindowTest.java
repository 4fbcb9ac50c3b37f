package dev.tickwire.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.edit.Document;
import dev.tickwire.model.Content;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.ui.window.MainWindow;
import dev.tickwire.ui.window.Windows;
import java.io.IOException;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.NodeQueryUtils;
import org.testfx.util.WaitForAsyncUtils;

/** The base of tests that drive the real window with mouse and keys. Each test gets a fresh window with no document. */
public abstract class WindowTest extends FxRobot {
    static {
        // The robot glides in a few steps, not 200, each of which would wait for the UI thread.
        System.setProperty("testfx.robot.move_max_count", "6");
    }

    protected Windows windows;
    protected MainWindow window;
    protected Session session;
    protected Path preferencesFile;

    @BeforeEach
    final void openWindow(@TempDir Path config) throws TimeoutException {
        preferencesFile = config.resolve("preferences.json");
        FxToolkit.registerPrimaryStage();
        onUi(WindowTest::forgetLastDrag);
        interact(() -> {
            FrameBudget.allow(Duration.ofHours(1));
            windows = new Windows(new Preferences(preferencesFile));
            window = windows.vacant();
            session = window.session();
            window.stage().setX(0);
            window.stage().setY(0);
        });
        targetWindow(window.stage());
    }

    /** Monocle keeps the view of the last mouse drag, and fails a later drag and drop once that view's window has closed. */
    private static Field forgetLastDrag() throws ReflectiveOperationException {
        Class<?> mouse = Class.forName("com.sun.glass.ui.monocle.MouseInput");
        Method instance = mouse.getDeclaredMethod("getInstance");
        Field view = mouse.getDeclaredField("dragView");
        AccessibleObject.setAccessible(new AccessibleObject[] {instance, view}, true);
        view.set(instance.invoke(null), null);
        return view;
    }

    @AfterEach
    final void closeWindows() {
        release(new KeyCode[0]);
        release(new MouseButton[0]);
        List<String> unstyled = onUi(WindowTest::classesWithoutTheirRules);
        interact(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
        assertThat(unstyled).as("on show, yet listed in " + ThemeTest.UNUSED).isEmpty();
    }

    private static List<String> classesWithoutTheirRules() throws IOException {
        return Window.getWindows().stream()
                .flatMap(each -> each.getScene().getRoot().lookupAll("*").stream())
                .flatMap(node -> node.getStyleClass().stream())
                .distinct()
                .filter(ThemeTest.unusedClasses())
                .toList();
    }

    /** Puts an untitled document into the window. */
    protected final void open(Content content) {
        open(Document.of(content));
    }

    protected final void open(Document document) {
        interact(() -> session.editing().load(document, null, Catalog.standard()));
    }

    protected final void show(Panel panel) {
        interact(() -> session.navigation().show(panel));
    }

    /** Waits for the visible control with that accessible name or label, inside the node that {@code within} selects. */
    protected final Node named(String within, String name) {
        Callable<Optional<Node>> found = () -> lookup(within)
                .lookup((Node node) -> nameOf(node).equals(name)
                        && !(node instanceof Label)
                        && NodeQueryUtils.isVisible().test(node)
                        && Views.ancestry(node).allMatch(Node::isVisible))
                .tryQuery();
        waitUntil(() -> found.call().isPresent());
        Node control = onUi(found).orElseThrow();
        interact(() -> {
            control.getScene().getRoot().applyCss();
            control.getScene().getRoot().layout();
            Views.scrollIntoView(control);
            control.getScene().getRoot().layout();
        });
        return control;
    }

    /** What a screen reader says for a control. */
    protected static String nameOf(Node node) {
        return Objects.requireNonNullElse(
                node.getAccessibleText(),
                node instanceof Labeled labeled ? Objects.toString(labeled.getText(), "") : "");
    }

    /** Computes something on the UI thread. */
    protected final <T> T onUi(Callable<T> read) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(read));
    }

    protected final Document document() {
        return onUi(() -> session.editing().document().get());
    }

    @CanIgnoreReturnValue
    @Override
    public FxRobot interact(Runnable work) {
        super.interact(work);
        waitUntil(() -> true);
        return this;
    }

    /** A part a frame would cost each test a quarter of a second. */
    private void finishWindows() {
        for (MainWindow each : windows.all()) {
            Assembly assembly = each.session().shell().assembly();
            if (!assembly.isDone()) {
                assembly.finish();
                each.stage().getScene().getRoot().applyCss();
                each.stage().getScene().getRoot().layout();
            }
        }
    }

    /** Waits until a condition, which is tested on the UI thread, holds, and then builds what the windows still lack. */
    protected final void waitUntil(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> onUi(condition));
            WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(this::finishWindows));
            WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> !onUi(FrameBudget::isBehind));
        } catch (TimeoutException e) {
            throw new AssertionError("the condition never held", e);
        }
    }
}
