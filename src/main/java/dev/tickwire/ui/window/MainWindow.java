package dev.tickwire.ui.window;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Assembly;
import dev.tickwire.ui.Banner;
import dev.tickwire.ui.Editing;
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
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The window of one document. It shows the start page until it has one, and only then builds its panels. */
public final class MainWindow {
    private static final Duration SLOW_OPENING = Duration.millis(400);

    private final Stage stage;
    private final Session session;
    private final Editing editing;
    private final Shell shell;
    private final Windows windows;
    private final FileCommands files;
    private final BorderPane root = new BorderPane();
    /** Holds the workbench, under the bar of a recording if there is one. */
    private final BorderPane room = new BorderPane();

    private @Nullable Debugger debugger;
    private @Nullable RecordingBar recordingBar;
    private @Nullable Path remembered;

    MainWindow(Stage stage, Session session, Windows windows) {
        this.stage = stage;
        this.session = session;
        editing = session.editing();
        shell = session.shell();
        this.windows = windows;
        stage.setScene(new Scene(root));
        stage.setTitle(title());
        editing.onUpdate(() -> stage.setTitle(title()));
        shell.actions().install(stage.getScene());
        RecordingWindows recordings = new RecordingWindows(windows, this);
        files = new FileCommands(
                session,
                () -> windows.all().stream().map(MainWindow::files),
                () -> windows.vacant().files(),
                recordings::open);
        new NewProject(editing, shell, files::open).install();
        new ProjectCommands(editing, session.navigation(), shell).install();
        followTheme();
        handleActions();
        acceptDroppedFiles();
        addBars();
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
        stage.setOnHidden(event -> shell.close());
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
        room.setTop(recordingBar);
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

    private void addBars() {
        root.setTop(Assembly.roomFor("menu-bar"));
        root.setBottom(Assembly.roomFor("status-line"));
        shell.assembly().add(() -> root.setTop(new Menus(shell.actions(), windows.preferences(), files::open).bar()));
        shell.assembly().add(this::statusLine);
        shell.assembly()
                .add(() -> stage.getIcons()
                        .add(new Image(Views.resource("icon.png").toExternalForm())));
        shell.onNotice(notice -> statusLine().show(notice));
        // A file that is slow to read must not keep its own progress and Cancel from the window.
        PauseTransition slow = new PauseTransition(SLOW_OPENING);
        slow.setOnFinished(event -> {
            if (root.getCenter() == null) {
                shell.assembly().start(stage.getScene());
            }
        });
        slow.play();
    }

    @CanIgnoreReturnValue
    private StatusLine statusLine() {
        if (!(root.getBottom() instanceof StatusLine)) {
            root.setBottom(new StatusLine(editing, session.navigation(), shell));
        }
        return (StatusLine) root.getBottom();
    }

    private void fill(boolean vacant) {
        if (!vacant) {
            room.setCenter(new Workbench(session, debugger(), windows.preferences()));
            StackPane layers = new StackPane(room);
            layers.setMinSize(0, 0);
            shell.assembly().add(() -> showTroublesOver(layers));
            setContent(layers);
            shell.actions().refreshAll();
        }
    }

    private void showTroublesOver(StackPane layers) {
        Banner banner = new Banner(Feather.ALERT_TRIANGLE);
        banner.getStyleClass().add("file-troubles");
        banner.setPickOnBounds(false);
        banner.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        layers.getChildren().add(banner);
        // Without a skin, it would miss that it is to be shown.
        banner.applyCss();
        banner.textProperty().bind(files.troubles());
    }

    private void setContent(Node content) {
        root.setCenter(content);
        shell.assembly().start(stage.getScene());
    }

    /** A window that was opened for a file never builds the start page, unless the file cannot be read. */
    private void showStartPageIfIdle() {
        if (root.getCenter() == null && shell.tasks().running().isEmpty()) {
            setContent(new StartPage(shell, windows.preferences().recentFiles(), files::open));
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
            // The first frame is cleared with the fill that the scene has when the window is shown.
            root.applyCss();
            dark.set(theme == Theme.DARK);
        })::unsubscribe);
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
