package dev.tickwire.ui.window;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Assembly;
import dev.tickwire.ui.FrameBudget;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.canvas.GraphEditor;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.scene.ScenePanel;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The canvas and the scene, under their tabs and the trail. */
final class CentreArea extends VBox {
    private static final double USUAL_BESIDE = 480;
    private static final double BESIDE_SHARE = 0.52;

    private final Session session;
    private final Debugger debugger;
    private final OpenTabs model;
    private final GraphEditor canvas;
    private final StackPane stack;
    private final Dock beside;
    private final BooleanProperty sceneBeside = new SimpleBooleanProperty();
    private final BooleanProperty sceneInFront = new SimpleBooleanProperty();
    private final BooleanProperty loaded = new SimpleBooleanProperty();
    private final ObservableValue<Boolean> showsScene;
    private @Nullable Node scene;

    CentreArea(Session session, Debugger debugger) {
        this.session = session;
        this.debugger = debugger;
        canvas = new GraphEditor(session, debugger);
        model = new OpenTabs(
                session.editing(), session.navigation(), session.shell().actions(), debugger::isIn);
        stack = new StackPane(canvas);
        beside = new Dock(Side.RIGHT, () -> new ScenePanel(session, debugger), this);
        layOut();
        showsScene = sceneInFront.or(beside.open);
        beside.restore(new Dock.Saved(USUAL_BESIDE, false));
        session.shell().actions().handleToggle(Action.SCENE_BESIDE, sceneBeside);
        sceneBeside.subscribe((was, now) -> share(now));

        // A file that is being loaded passes through its scene, which would be built for nothing.
        model.spot.when(loaded).subscribe((old, now) -> showCurrent());
        session.editing().onLoad(() -> {
            if (model.current.getValue() == null && scene == null) {
                // Building the scene and styling it are both slow.
                FrameBudget.later(this::buildScene);
                FrameBudget.later(this::showLoaded);
            } else {
                showLoaded();
            }
        });
    }

    private void showLoaded() {
        loaded.set(true);
        showCurrent();
        Platform.runLater(() -> Views.focusFirstIn(shown()));
    }

    private void layOut() {
        getStyleClass().add("centre-area");
        setMinSize(0, 0);
        stack.setMinSize(0, 0);
        stack.setPrefWidth(0);
        HBox.setHgrow(stack, Priority.ALWAYS);
        HBox views = new HBox(stack, beside);
        views.setMinSize(0, 0);
        views.setPrefHeight(0);
        setVgrow(views, Priority.ALWAYS);
        getChildren().addAll(Assembly.roomFor("centre-header"), views);
        session.shell().assembly().add(() -> {
            getChildren().set(0, new CentreHeader(session, debugger, model, () -> Views.focusFirstIn(shown())));
            Trail trail = new Trail(model, session.editing(), session.navigation(), debugger);
            getChildren().add(1, trail);
            Views.addOnceShown(trail);
        });
    }

    /** The canvas or the scene, whichever is on show. */
    Node shown() {
        return scene != null && scene.getParent() != null && scene.isVisible() ? scene : canvas;
    }

    ObservableValue<Boolean> showsScene() {
        return showsScene;
    }

    /** Divides the room about evenly, and fits the graph into its part. A window that is still being built has no room yet. */
    private void share(boolean withScene) {
        if (withScene && getWidth() > 0) {
            session.navigation().show(Panel.GRAPH);
            beside.restore(new Dock.Saved(BESIDE_SHARE * getWidth(), false));
        }
        showBeside();
        if (canvas.isVisible() && getWidth() > 0) {
            getScene().getRoot().applyCss();
            getScene().getRoot().layout();
            canvas.requestFocus();
            session.shell().actions().run(Action.FRAME_ALL);
            if (beside.open.get() && debugger.playing().get()) {
                beside.content().requestFocus();
            }
        }
    }

    private void showBeside() {
        boolean open = sceneBeside.get() && model.current.getValue() != null;
        if (open) {
            beside.content();
        }
        beside.open.set(open);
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

    @CanIgnoreReturnValue
    private Node buildScene() {
        if (scene == null) {
            scene = new ScenePanel(session, debugger);
        }
        return scene;
    }

    private void showCurrent() {
        boolean focused = Views.hasFocusIn(this);
        boolean graph = model.current.getValue() != null;
        if (!graph && buildScene().getParent() == null) {
            stack.getChildren().add(buildScene());
        }
        Views.showIf(canvas, graph);
        if (scene != null) {
            Views.showIf(scene, !graph);
        }
        showBeside();
        sceneInFront.set(!graph);
        session.shell().actions().refreshAll();
        if (focused) {
            Views.focusFirstIn(shown());
        }
    }
}
