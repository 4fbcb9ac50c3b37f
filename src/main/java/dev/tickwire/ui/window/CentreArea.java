package dev.tickwire.ui.window;

import dev.tickwire.ui.Action;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.canvas.GraphEditor;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.debug.run.InstanceChooser;
import dev.tickwire.ui.scene.ScenePanel;
import java.util.Map;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Tabs and the trail over the canvas and the scene. All graphs share the one canvas, so the tabs have no content of their own. */
final class CentreArea extends VBox {
    private static final double USUAL_BESIDE = 480;
    private static final double BESIDE_SHARE = 0.52;

    /** The most of the header that the tabs give up to the chooser of instances. */
    private static final double CHOOSER_SHARE = 0.3;

    private final Session session;
    private final Debugger debugger;
    private final OpenTabs model;
    private final GraphEditor canvas;
    private final BooleanProperty sceneBeside = new SimpleBooleanProperty();
    private final BooleanProperty loaded = new SimpleBooleanProperty();
    private final BorderPane beside = new BorderPane();
    private final Dock besideDock = new Dock(Side.RIGHT, beside, this);
    private final ObservableValue<Boolean> showsScene;
    private @Nullable Node scene;
    private boolean syncing;

    @FXML
    private TabPane tabs;

    @FXML
    private Tab sceneTab;

    /** Many tabs push that of the scene out of view. */
    @FXML
    private Button toScene;

    @FXML
    private StackPane stack;

    CentreArea(Session session, Debugger debugger) {
        this.session = session;
        this.debugger = debugger;
        canvas = new GraphEditor(session, debugger);
        model = new OpenTabs(
                session.editing(), session.navigation(), session.shell().actions(), debugger::isIn);
        Trail trail = new Trail(model, session.editing(), session.navigation(), debugger);
        Region instances = new InstanceChooser(debugger);
        instances.maxWidthProperty().bind(widthProperty().multiply(CHOOSER_SHARE));
        Map<String, Node> parts =
                Map.of("canvas", canvas, "instances", instances, "trail", trail, "beside", besideDock);
        session.shell().actions().connectButtons(Views.load(this, "centre-area", parts));
        session.shell().actions().connect(toScene, Panel.SCENE);
        showsScene = sceneTab.selectedProperty().or(besideDock.open);
        besideDock.restore(new Dock.Saved(USUAL_BESIDE, false));
        session.shell().actions().handleToggle(Action.SCENE_BESIDE, sceneBeside);
        sceneBeside.subscribe((was, now) -> share(now));

        model.roots.subscribe(this::showTabs);
        // A file that is being loaded passes through its scene, which would be built for nothing.
        model.spot.when(loaded).subscribe((old, now) -> showCurrent());
        session.editing().onUpdate(this::labelTabs);
        session.editing().played().subscribe(level -> labelTabs());
        session.editing().onLoad(() -> {
            loaded.set(true);
            showCurrent();
        });
        tabs.setOnMouseClicked(event -> Views.focusFirstIn(shown()));
        tabs.getSelectionModel().selectedItemProperty().subscribe((old, tab) -> {
            if (!syncing && tab != null) {
                model.select((OpenTabs.Root) tab.getUserData());
            }
        });
    }

    /** The canvas or the scene, whichever is on show. */
    Node shown() {
        return scene != null && scene.isVisible() ? scene : canvas;
    }

    ObservableValue<Boolean> showsScene() {
        return showsScene;
    }

    /** Divides the room about evenly, and fits the graph into its part. A window that is still being built has no room yet. */
    private void share(boolean withScene) {
        if (withScene && getWidth() > 0) {
            session.navigation().show(Panel.GRAPH);
            besideDock.restore(new Dock.Saved(BESIDE_SHARE * getWidth(), false));
        }
        showBeside();
        if (canvas.isVisible() && getWidth() > 0) {
            getScene().getRoot().applyCss();
            getScene().getRoot().layout();
            canvas.requestFocus();
            session.shell().actions().run(Action.FRAME_ALL);
            if (besideDock.open.get() && debugger.playing().get()) {
                beside.getCenter().requestFocus();
            }
        }
    }

    private void showBeside() {
        boolean open = sceneBeside.get() && model.current.getValue() != null;
        if (open && beside.getCenter() == null) {
            beside.setCenter(new ScenePanel(session, debugger));
        }
        besideDock.open.set(open);
    }

    void addNode(String type) {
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

    private void showTabs() {
        syncing = true;
        tabs.getTabs().removeIf(tab -> tab.getUserData() instanceof OpenTabs.Root root && !model.roots.contains(root));
        for (int i = 0; i < model.roots.size(); i++) {
            if (i + 1 == tabs.getTabs().size()
                    || !model.roots.get(i).equals(tabs.getTabs().get(i + 1).getUserData())) {
                tabs.getTabs().add(i + 1, newTab(model.roots.get(i)));
            }
        }
        tabs.getSelectionModel().select(model.index());
        syncing = false;
        labelTabs();
    }

    /** In a project each tab says its file, and whether that has unsaved changes. */
    private void labelTabs() {
        Editing editing = session.editing();
        for (Tab tab : tabs.getTabs()) {
            OpenTabs.Root root = (OpenTabs.Root) tab.getUserData();
            OpenFile file = root == null ? editing.played().get() : root.file();
            String ofFile = editing.projectFile() == null ? "" : " · " + file.name() + (file.isModified() ? " •" : "");
            tab.setText((root == null ? "Scene" : root.blueprint()) + ofFile);
        }
    }

    private Tab newTab(OpenTabs.Root root) {
        Tab tab = new Tab();
        tab.setGraphic(new FontIcon(root.file().role() == OpenFile.Role.LIBRARY ? Feather.BOOK : Feather.SHARE_2));
        tab.setUserData(root);
        tab.setOnCloseRequest(event -> {
            event.consume();
            model.close(root);
        });
        return tab;
    }

    private void showCurrent() {
        boolean focused = Views.hasFocusIn(this);
        boolean graph = model.current.getValue() != null;
        if (!graph && scene == null) {
            scene = new ScenePanel(session, debugger);
            stack.getChildren().add(scene);
        }
        Views.showIf(canvas, graph);
        if (scene != null) {
            Views.showIf(scene, !graph);
        }
        showBeside();
        showTabs();
        session.shell().actions().refreshAll();
        if (focused) {
            Views.focusFirstIn(shown());
        }
    }
}
