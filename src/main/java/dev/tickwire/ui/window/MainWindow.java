package dev.tickwire.ui.window;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.FrameBudget;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Theme;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.files.FileCommands;
import dev.tickwire.ui.help.Help;
import dev.tickwire.ui.palette.CommandPalette;
import dev.tickwire.ui.project.NewProject;
import dev.tickwire.ui.project.ProjectCommands;
import dev.tickwire.ui.recording.RecordedTake;
import dev.tickwire.ui.recording.RecordingBar;
import dev.tickwire.ui.start.StartPage;
import java.nio.file.Path;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The window of one document. It shows the start page until it has one, and only then builds its panels. */
public final class MainWindow {
    private final Stage stage;
    private final Session session;
    private final Editing editing;
    private final Shell shell;
    private final Windows windows;
    private final FileCommands files;
    private final WindowRoot root;
    private @Nullable Debugger debugger;
    private @Nullable Workbench workbench;
    private @Nullable RecordingBar recordingBar;
    private @Nullable Path remembered;

    MainWindow(Stage stage, Session session, Windows windows) {
        this.stage = stage;
        this.session = session;
        editing = session.editing();
        shell = session.shell();
        this.windows = windows;
        root = new WindowRoot(session, this::menus);
        stage.setScene(new Scene(root));
        stage.getScene().addPreLayoutPulseListener(FrameBudget::begin);
        shell.assembly()
                .add(() -> stage.getIcons()
                        .add(new Image(Views.resource("icon.png").toExternalForm())));
        stage.setTitle(title());
        editing.onUpdate(() -> stage.setTitle(title()));
        shell.actions().install(stage.getScene());
        RecordingWindows recordings = new RecordingWindows(windows, this);
        files = new FileCommands(
                session,
                () -> windows.all().stream().map(MainWindow::files),
                () -> windows.vacant().files(),
                () -> windows.vacant().workbench(),
                recordings::open);
        new NewProject(editing, shell, files::open).install();
        new ProjectCommands(editing, session.navigation(), shell).install();
        followTheme();
        handleActions();
        acceptDroppedFiles();
        editing.vacant().subscribe(this::fill);
        shell.tasks().running().subscribe(() -> Platform.runLater(this::showStartPageIfIdle));
        Platform.runLater(this::showStartPageIfIdle);
        editing.onUpdate(() -> {
            Path file = editing.recording() != null
                    ? editing.recording()
                    : editing.files().get(0).path();
            if (file != null && !file.equals(remembered)) {
                remembered = file;
                windows.preferences().addRecentFile(file);
            }
        });
        stage.setOnCloseRequest(event -> {
            event.consume();
            close();
        });
        stage.setOnHidden(event -> {
            shell.close();
            windows.preferences().flush();
        });
    }

    public Stage stage() {
        return stage;
    }

    public Session session() {
        return session;
    }

    public Debugger debugger() {
        if (debugger == null) {
            debugger = new Debugger(session);
        }
        return debugger;
    }

    public FileCommands files() {
        return files;
    }

    /** Shows a take, if the window is vacant or has a recording already. */
    void show(RecordedTake take) {
        if (recordingBar != null) {
            recordingBar.show(take, 0);
            stage.toFront();
            return;
        }
        RecordingBar.load(editing, take);
        recordingBar = new RecordingBar(session, debugger(), new RecordingWindows(windows, this), take);
        root.showAboveDocument(recordingBar);
    }

    /** @return false if the user chose to keep the window open */
    boolean close() {
        shell.actions().commitTyping();
        boolean closing = files.mayClose();
        if (closing) {
            Placement.remember(stage, windows.preferences());
            stage.hide();
        }
        return closing;
    }

    private Node menus() {
        return new Menus(shell.actions(), windows.preferences(), files::open).bar();
    }

    @CanIgnoreReturnValue
    private Workbench workbench() {
        if (workbench == null) {
            workbench = new Workbench(session, debugger(), windows.preferences());
        }
        return workbench;
    }

    private void fill(boolean vacant) {
        if (!vacant) {
            root.showDocument(workbench(), files.troubles());
            shell.actions().refreshAll();
        }
    }

    /** A window that was opened for a file never builds the start page, unless the file cannot be read. */
    private void showStartPageIfIdle() {
        if (root.isEmpty() && workbench == null && shell.tasks().running().isEmpty()) {
            root.show(new StartPage(shell, windows.preferences().recentFiles(), files::open));
            Views.focusFirstIn(root.getCenter());
        }
    }

    private String title() {
        Path file = editing.file().get();
        String name = file == null || editing.recording() != null
                ? editing.levelName()
                : file.getFileName().toString();
        OpenFile project = editing.projectFile();
        Path recording = editing.recording();
        String within =
                recording != null ? " in " + recording.getFileName() : project == null ? "" : " — " + project.name();
        return editing.vacant().get()
                ? "Tickwire"
                : name + within + (editing.anyModified().get() ? " •" : "") + " — Tickwire";
    }

    private void followTheme() {
        BooleanProperty dark = new SimpleBooleanProperty();
        shell.onClose(shell.theme().subscribe(theme -> {
            theme.applyTo(root);
            dark.set(theme == Theme.DARK);
        })::unsubscribe);
        // The first frame is cleared with the fill that the scene has when the window is shown.
        root.applyCss();
        dark.addListener((property, was, now) -> shell.theme().set(now ? Theme.DARK : Theme.LIGHT));
        shell.actions().handleToggle(Action.DARK_THEME, dark);
    }

    private void handleActions() {
        Actions actions = shell.actions();
        Panels.ALL.forEach(entry -> actions.list(entry.panel()));
        // Later, as JavaFX on GTK crashes if a window closes inside one of its own key events.
        actions.handle(Action.CLOSE_WINDOW, () -> Platform.runLater(this::close));
        actions.handle(Action.QUIT, () -> Platform.runLater(windows::quit));
        actions.handle(Action.MINIMISE, () -> stage.setIconified(true));
        actions.handle(Action.START_PAGE, () -> windows.vacant().stage().toFront());
        actions.handle(Action.COMMAND_PALETTE, () -> CommandPalette.show(editing, session.navigation(), shell));
        actions.handle(
                Action.NODE_REFERENCE,
                () -> Help.showNodeReference(
                        editing, session.navigation().selection().get(), shell));
        actions.handle(Action.SHORTCUTS, () -> Help.showShortcuts(shell));
        actions.handle(Action.ABOUT, () -> Help.showAbout(shell));
    }

    private void acceptDroppedFiles() {
        root.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        root.setOnDragDropped(event -> {
            if (event.getDragboard().hasFiles()) {
                event.getDragboard().getFiles().forEach(file -> files.open(file.toPath()));
                event.setDropCompleted(true);
            }
        });
    }
}
