package dev.tickwire.ui;

import dev.tickwire.ui.canvas.GraphEditor;
import dev.tickwire.ui.debug.BusPanel;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.debug.LogPanel;
import dev.tickwire.ui.debug.RunBar;
import dev.tickwire.ui.debug.WatchPanel;
import dev.tickwire.ui.files.FileCommands;
import dev.tickwire.ui.find.FindPanel;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.level.LevelDetails;
import dev.tickwire.ui.level.LevelPanel;
import dev.tickwire.ui.problems.ProblemsPanel;
import dev.tickwire.ui.scene.ScenePanel;
import dev.tickwire.ui.tests.TestsPanel;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;

/** The window of one document. */
public final class MainWindow {
    private final Stage stage;
    private final Session session;
    private final Debugger debugger;
    private final FileCommands files;

    MainWindow(Stage stage, Session session, Windows windows) {
        this.stage = stage;
        this.session = session;
        session.attachTo(stage);
        BorderPane root = new BorderPane();
        Scene scene = new Scene(root, 1500, 850);
        stage.setScene(scene);
        session.theme().subscribe(theme -> theme.applyTo(root));
        session.actions().install(scene);
        debugger = new Debugger(session);
        files = new FileCommands(session, debugger, windows);
        SplitPane right = new SplitPane(
                new LevelDetails(session, debugger),
                new ScenePanel(session, debugger),
                new WatchPanel(session, debugger));
        right.setOrientation(Orientation.VERTICAL);
        right.setDividerPositions(0.5, 0.75);
        TabPane centre = new TabPane(
                tab("Graph", new GraphEditor(session, debugger)), tab("Scene", new ScenePanel(session, debugger)));
        SplitPane top = new SplitPane(new LevelPanel(session, debugger), centre, right);
        top.setDividerPositions(0.18, 0.78);
        TabPane bottom = new TabPane(
                tab("Event bus", new BusPanel(session, debugger)),
                tab("Problems", new ProblemsPanel(session, debugger)),
                tab("Log", new LogPanel(session, debugger)),
                tab("Tests", new TestsPanel(session, debugger)),
                tab("Find", new FindPanel(session, debugger)));
        session.onShow(panel -> Stream.of(centre, bottom)
                .forEach(tabs -> tabs.getTabs().stream()
                        .filter(tab -> tab.getText().equals(panel.title()))
                        .forEach(tabs.getSelectionModel()::select)));
        SplitPane all = new SplitPane(top, bottom);
        all.setOrientation(Orientation.VERTICAL);
        all.setDividerPositions(0.7);
        Label status = new Label();
        session.onNotice(notice -> {
            status.setText(notice.text());
            if (notice.kind() == Notice.Kind.ERROR) {
                Dialogs.error(session, notice.text(), notice.detail());
            }
        });
        RunBar runBar = new RunBar(session, debugger);
        MenuBar menus = new MenuBar();
        menus.getMenus().addAll(Menus.of(session.actions()));
        root.setTop(new VBox(menus, runBar));
        root.setCenter(all);
        root.setBottom(status);
        stage.setOnCloseRequest(event -> {
            if (!files.mayClose()) {
                event.consume();
            }
        });
        stage.setOnHidden(event -> session.close());
    }

    private static Tab tab(String title, Node content) {
        Tab tab = new Tab(title, content);
        tab.setClosable(false);
        return tab;
    }

    void show() {
        stage.show();
        stage.setWidth(1500);
        stage.setHeight(850);
    }

    public Stage stage() {
        return stage;
    }

    public Session session() {
        return session;
    }

    public Debugger debugger() {
        return debugger;
    }

    public FileCommands files() {
        return files;
    }
}
