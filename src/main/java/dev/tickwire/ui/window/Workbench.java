package dev.tickwire.ui.window;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Preferences;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.canvas.GraphEditor;
import dev.tickwire.ui.debug.BusPanel;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.debug.InstanceChooser;
import dev.tickwire.ui.debug.LogPanel;
import dev.tickwire.ui.debug.RunBar;
import dev.tickwire.ui.debug.WatchPanel;
import dev.tickwire.ui.details.DetailsPanel;
import dev.tickwire.ui.find.Finding;
import dev.tickwire.ui.level.LevelActions;
import dev.tickwire.ui.level.tree.LevelPanel;
import dev.tickwire.ui.palette.NodePalette;
import dev.tickwire.ui.problems.ChangesPanel;
import dev.tickwire.ui.problems.ProblemsPanel;
import dev.tickwire.ui.scene.ScenePanel;
import dev.tickwire.ui.tests.Tests;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.fxml.FXML;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;

/** The toolbar and all the panels of an open document, arranged as the user last left them. */
public final class Workbench extends BorderPane {
    private static final String PREFERENCE = "panels";
    private static final double LOW_WINDOW = 800;

    private static final List<Action> REMEMBERED_TOGGLES = List.of(Action.MINIMAP, Action.SCROLL_PANS);

    private final Session session;
    private final Map<Panel, Node> panels = new EnumMap<>(Panel.class);
    private final CentreArea centre;
    private final PanelStack leftPanels = new PanelStack();
    private final PanelStack rightPanels = new PanelStack();
    private final BottomTabs bottomTabs = new BottomTabs();
    private final Dock left = new Dock(Side.LEFT, leftPanels, this, 250);
    private final Dock right = new Dock(Side.RIGHT, rightPanels, this, 320);
    private final Dock bottom = new Dock(Side.BOTTOM, bottomTabs, this, 230);

    @FXML
    private HBox toolbar;

    @FXML
    private BorderPane main;

    public Workbench(Session session, Debugger debugger, Preferences preferences) {
        this.session = session;
        Views.load(this, "workbench");
        GraphEditor canvas = new GraphEditor(session, debugger);
        centre =
                new CentreArea(session, canvas, new InstanceChooser(debugger), () -> new ScenePanel(session, debugger));
        LevelActions.install(session.editing(), session.navigation(), session.shell());
        Tests tests = new Tests(session, debugger);
        Finding finding = new Finding(session);
        leftPanels.add(Panel.LEVEL, named(Panel.LEVEL, new LevelPanel(session)), 0.62);
        leftPanels.add(
                Panel.NODES,
                named(Panel.NODES, new NodePalette(session.editing(), type -> addNode(canvas, type))),
                0.38);
        rightPanels.add(Panel.DETAILS, named(Panel.DETAILS, new DetailsPanel(session, debugger)), 0.48);
        rightPanels.add(Panel.SCENE, new ScenePanel(session, debugger), 0.22);
        rightPanels.foldWhile(Panel.SCENE, centre.showsScene());
        rightPanels.add(Panel.WATCH, named(Panel.WATCH, new WatchPanel(session, debugger)), 0.3);
        bottomTabs.add(Panel.BUS, Feather.RADIO, () -> named(Panel.BUS, new BusPanel(session, debugger)));
        bottomTabs.add(Panel.PROBLEMS, Feather.ALERT_TRIANGLE, () -> named(Panel.PROBLEMS, new ProblemsPanel(session)));
        bottomTabs.add(Panel.LOG, Feather.TERMINAL, () -> named(Panel.LOG, new LogPanel(session.shell(), debugger)));
        bottomTabs.add(Panel.TESTS, Feather.CHECK_CIRCLE, () -> named(Panel.TESTS, tests.panel()));
        bottomTabs.add(Panel.FIND, Feather.SEARCH, () -> named(Panel.FIND, finding.panel()));
        bottomTabs.add(Panel.CHANGES, Feather.GIT_COMMIT, () -> named(Panel.CHANGES, new ChangesPanel(session)));
        main.setLeft(left);
        main.setCenter(centre);
        main.setBottom(bottom);
        setRight(right);
        fillToolbar(session.shell().actions(), new RunBar(session, debugger));
        handleActions(session.shell().actions());
        restore(preferences.get(PREFERENCE));
        REMEMBERED_TOGGLES.forEach(toggle -> remember(toggle, preferences));
        session.navigation().onShow(this::show);
        session.editing().onLoad(() -> Platform.runLater(() -> Views.focusFirstIn(centre.shown())));
        session.shell().onClose(() -> preferences.put(PREFERENCE, state()));
    }

    private Region named(Panel panel, Region content) {
        panels.put(panel, content);
        return content;
    }

    private void addNode(GraphEditor canvas, String type) {
        session.navigation().show(Panel.GRAPH);
        if (session.navigation().openBlueprint().get() == null) {
            session.shell()
                    .notifyWarning("Nodes go into a blueprint. Add one first, with Level › "
                            + Action.ADD_BLUEPRINT.hint() + ".");
        } else {
            canvas.addNode(type);
            Views.focusFirstIn(canvas);
        }
    }

    private void fillToolbar(Actions actions, Region runBar) {
        Button export = actions.button(Action.EXPORT);
        export.setText("Export");
        export.getStyleClass().setAll("button", "accent");
        HBox before = new HBox(actions.button(Action.SAVE), actions.button(Action.UNDO), actions.button(Action.REDO));
        HBox after = new HBox(actions.button(Action.FIND), actions.button(Action.COMMAND_PALETTE), export);
        before.getStyleClass().addAll("tool-group", "before");
        after.getStyleClass().addAll("tool-group", "after");
        Stream.of(before, after).forEach(group -> group.setMinWidth(USE_PREF_SIZE));
        HBox.setHgrow(runBar, Priority.ALWAYS);
        toolbar.getChildren().addAll(before, runBar, after);
    }

    private void handleActions(Actions actions) {
        for (Panel panel : Panel.values()) {
            Action action = panel.shownBy();
            if (action != null) {
                actions.handle(action, () -> focus(panel));
            }
        }
        actions.handleToggle(Action.TOGGLE_LEFT, left.open());
        actions.handleToggle(Action.TOGGLE_RIGHT, right.open());
        actions.handleToggle(Action.TOGGLE_BOTTOM, bottom.open());
        actions.handle(Action.RESET_LAYOUT, () -> restore(Obj.EMPTY));
    }

    private void focus(Panel panel) {
        session.navigation().show(panel);
        applyCss();
        layout();
        Node content = panels.getOrDefault(panel, centre.shown());
        Node list = panel == Panel.PROBLEMS ? content.lookup("#problem-list") : null;
        if (list == null || !Views.focusFirstIn(list)) {
            Views.focusFirstIn(content);
        }
    }

    private void show(Panel panel) {
        switch (panel) {
            case LEVEL, NODES -> {
                left.open().set(true);
                leftPanels.unfold(panel);
            }
            case DETAILS, WATCH -> {
                right.open().set(true);
                rightPanels.unfold(panel);
            }
            case BUS, PROBLEMS, LOG, TESTS, FIND, CHANGES -> {
                bottom.open().set(true);
                bottomTabs.select(panel);
            }
            case GRAPH, SCENE -> {}
        }
    }

    private void remember(Action toggle, Preferences preferences) {
        BooleanProperty state = session.shell().actions().toggle(toggle);
        if (state != null) {
            state.set(preferences.get(toggle.name()).asBool(state.get()));
            state.addListener((property, was, now) -> preferences.put(toggle.name(), Value.of(now)));
        }
    }

    private Obj state() {
        return Obj.EMPTY
                .with("left", left.state())
                .with("right", right.state())
                .with("bottom", bottom.state())
                .with("leftPanels", leftPanels.state())
                .with("rightPanels", rightPanels.state())
                .with("bottomTab", bottomTabs.state());
    }

    /** A low window has no room for both the tree and the palette, whose nodes the canvas offers too. */
    private Value usualLeftPanels() {
        boolean low =
                session.shell().window() != null && session.shell().window().getHeight() < LOW_WINDOW;
        return Obj.of("open", Arr.of(Value.of(true), Value.of(!low)));
    }

    private void restore(Value state) {
        left.restore(state.get("left"));
        right.restore(state.get("right"));
        bottom.restore(state.get("bottom"));
        leftPanels.restore(state.get("leftPanels").isNull() ? usualLeftPanels() : state.get("leftPanels"));
        rightPanels.restore(state.get("rightPanels"));
        bottomTabs.restore(state.get("bottomTab"));
    }
}
