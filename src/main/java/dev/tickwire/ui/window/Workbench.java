package dev.tickwire.ui.window;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Assembly;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Preferences;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.debug.run.RunBar;
import dev.tickwire.ui.debug.run.RunCommands;
import dev.tickwire.ui.explore.Exploring;
import dev.tickwire.ui.find.FindCommands;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.level.LevelActions;
import dev.tickwire.ui.live.ConnectionBar;
import dev.tickwire.ui.scene.ScenePanel;
import dev.tickwire.ui.tests.TestsModel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.javafx.FontIcon;

/** The toolbar and all the {@link Panels} of an open document, arranged as the user last left them. */
public final class Workbench extends BorderPane {

    private static final double LOW_WINDOW = 800;

    private record Saved(
            Dock.Saved left,
            Dock.Saved right,
            Dock.Saved bottom,
            PanelStack.Saved leftPanels,
            PanelStack.Saved rightPanels,
            int bottomTab) {}

    private final PanelStack leftPanels = new PanelStack();
    private final PanelStack rightPanels = new PanelStack();
    private final TabPane bottomTabs = new TabPane();
    private final Dock left = new Dock(Side.LEFT, leftPanels::laidOut, this);
    private final Dock right = new Dock(Side.RIGHT, rightPanels::laidOut, this);
    private final Dock bottom = new Dock(Side.BOTTOM, () -> bottomTabs, this);

    private final CentreArea centre;
    private boolean ofProject;

    /** What brings each docked panel into view, and gives its content. */
    private final Map<Panel, Supplier<Node>> docked = new HashMap<>();

    private final Assembly assembly;

    public Workbench(Session session, Debugger debugger, Preferences preferences) {
        Shell shell = session.shell();
        Actions actions = shell.actions();
        actions.handleToggle(Action.SCENE_SNAPS, new SimpleBooleanProperty());
        assembly = shell.assembly();
        HBox toolbar = new HBox();
        PanelSlot runBar = new PanelSlot(() -> new RunBar(session, debugger));
        assembly.add(() -> new FormLayout("main-toolbar")
                .put("runBar", runBar)
                .buttons(actions)
                .loadInto(toolbar));
        assembly.add(runBar::view, made -> runBar.content());
        centre = new CentreArea(session, debugger);
        layOut(toolbar, new ConnectionBar(session, debugger, preferences));
        RunCommands.install(session, debugger);
        LevelActions.install(session.editing(), session.navigation(), shell);
        Panels.Parts parts = new Panels.Parts(
                session,
                debugger,
                centre,
                new TestsModel(session.editing(), session.navigation(), session.shell(), debugger),
                new Exploring(session.editing(), session.navigation(), shell, debugger),
                new FindCommands(session.editing(), session.navigation(), shell));
        for (Panels.Entry entry : Panels.ALL) {
            dock(entry.panel(), () -> entry.view().apply(parts));
            actions.handle(entry.panel(), () -> {
                session.navigation().show(entry.panel());
                focus(show(entry.panel()));
            });
        }
        ObservableValue<PanelSlot> inFront =
                bottomTabs.getSelectionModel().selectedItemProperty().map(tab -> (PanelSlot) tab.getContent());
        assembly.add(() -> inFront.getValue().view(), made -> inFront.subscribe(PanelSlot::content));
        session.editing().checks().hold(this);
        assembly.add(() -> session.editing().checks().release(this));
        // The scene at the side is only a preview; going to the scene opens its tab.
        docked.remove(Panel.SCENE);
        rightPanels.foldWhile(Panel.SCENE, centre.showsScene());
        session.navigation().onShow(this::show);
        Runnable steer = () -> {
            if (debugger.playing().get()
                    && debugger.footage().get() == null
                    && ScenePanel.isPlayedByKeys(session.editing())) {
                giveKeysToScene(session.navigation());
            }
        };
        debugger.playing().subscribe((was, playing) -> steer.run());
        // The next level may show another scene, or be the first that is played by keys.
        session.editing().played().subscribe((was, level) -> {
            if (debugger.isIn(level) && !(getScene().getFocusOwner() instanceof TextInputControl)) {
                Platform.runLater(steer);
            }
        });

        actions.handleToggle(Action.TOGGLE_LEFT, left.open);
        actions.handleToggle(Action.TOGGLE_RIGHT, right.open);
        actions.handleToggle(Action.TOGGLE_BOTTOM, bottom.open);
        actions.handle(
                Action.RESET_LAYOUT, () -> restore(usual(getScene().getWindow().getHeight())));
        Runnable restoring = () ->
                restore(preferences.get(preference(), Saved.class, usual(Placement.settledHeight(shell.window()))));
        restoring.run();
        session.editing().onUpdate(() -> {
            if (!ofProject && session.editing().projectFile() != null) {
                ofProject = true;
                restoring.run();
            }
        });
        shell.onClose(() -> preferences.put(preference(), saved()));
        showConflictsWhenTheyCome(session.editing());
        for (Action toggle : List.of(Action.MINIMAP, Action.SCROLL_PANS, Action.SCENE_SNAPS, Action.SCENE_BESIDE)) {
            BooleanProperty state = actions.toggle(toggle);
            state.set(preferences.get(toggle.name(), Boolean.class, state.get()));
            state.subscribe((was, now) -> preferences.put(toggle.name(), now));
        }
    }

    /** The order in which the parts are put in is the one in which Tab visits them. */
    private void layOut(Node toolbar, Node connection) {
        getStyleClass().add("workbench");
        setMinSize(0, 0);
        bottomTabs.setId("bottom-tabs");
        bottomTabs.setAccessibleText("Bottom panels");
        bottomTabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        BorderPane middle = new BorderPane();
        middle.setTop(connection);
        middle.setLeft(left);
        middle.setCenter(centre);
        middle.setBottom(bottom);
        middle.setMinSize(0, 0);
        toolbar.getStyleClass().add("main-toolbar");
        setTop(toolbar);
        setCenter(middle);
        setRight(right);
        Stream.of(left, right, bottom).forEach(dock -> assembly.add(dock::content));
    }

    private void showConflictsWhenTheyCome(Editing editing) {
        BooleanProperty any = new SimpleBooleanProperty();
        any.subscribe(now -> {
            if (now) {
                show(Panel.CONFLICTS);
            }
        });
        Runnable look = () -> any.set(
                editing.files().stream().anyMatch(file -> file.document().isInMidMerge()));
        editing.onUpdate(look);
        look.run();
    }

    /** A tab's view is made when it is first shown. */
    private void dock(Panel panel, Supplier<Region> view) {
        PanelSlot slot = new PanelSlot(view);
        if (panel.side() == Side.BOTTOM) {
            Tab tab = new Tab(panel.label(), slot);
            tab.setGraphic(new FontIcon(panel.icon()));
            bottomTabs.getTabs().add(tab);
            docked.put(panel, () -> {
                bottom.reveal();
                bottomTabs.getSelectionModel().select(tab);
                return slot.content();
            });
        } else if (panel.side() != null) {
            PanelStack stack = panel.side() == Side.LEFT ? leftPanels : rightPanels;
            stack.add(panel, slot);
            assembly.add(slot::view, made -> slot.content());
            docked.put(panel, () -> {
                (panel.side() == Side.LEFT ? left : right).reveal();
                stack.unfold(panel);
                return slot.content();
            });
        }
    }

    /** The centre's own panels are shown by its tabs. */
    @CanIgnoreReturnValue
    private Node show(Panel panel) {
        return docked.getOrDefault(panel, centre::shown).get();
    }

    /** To the one on show, which may be the small one; if none is, to that of the Scene tab. */
    private void giveKeysToScene(Navigation navigation) {
        assembly.finish();
        applyCss();
        Supplier<Optional<Node>> onShow = () -> lookupAll(".scene-panel").stream()
                .filter(scene -> Views.ancestry(scene).allMatch(Node::isVisible))
                .findFirst();
        if (onShow.get().isEmpty()) {
            navigation.show(Panel.SCENE);
        }
        onShow.get().ifPresent(Node::requestFocus);
    }

    private void focus(Node content) {
        applyCss();
        layout();
        Node list = content.lookup("#problem-list");
        if (list == null || !Views.focusFirstIn(list)) {
            Views.focusFirstIn(content);
        }
    }

    /** A project's tree needs more room, so its windows remember an arrangement of their own. */
    private String preference() {
        return ofProject ? "projectPanels" : "panels";
    }

    /** A low window, or a project's, has no room for both the tree and the palette, whose nodes the canvas offers too. */
    private Saved usual(double windowHeight) {
        boolean low = ofProject || windowHeight < LOW_WINDOW;
        return new Saved(
                new Dock.Saved(250, true),
                new Dock.Saved(320, true),
                new Dock.Saved(230, true),
                new PanelStack.Saved(List.of(), List.of(true, !low)),
                new PanelStack.Saved(List.of(), List.of()),
                0);
    }

    private Saved saved() {
        return new Saved(
                left.saved(),
                right.saved(),
                bottom.saved(),
                leftPanels.saved(),
                rightPanels.saved(),
                bottomTabs.getSelectionModel().getSelectedIndex());
    }

    private void restore(Saved saved) {
        left.restore(saved.left);
        right.restore(saved.right);
        bottom.restore(saved.bottom);
        leftPanels.restore(saved.leftPanels);
        rightPanels.restore(saved.rightPanels);
        bottomTabs.getSelectionModel().select(saved.bottomTab);
    }
}
