package dev.tickwire.ui.canvas;

import dev.tickwire.edit.Box;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.canvas.command.Adding;
import dev.tickwire.ui.canvas.command.Commands;
import dev.tickwire.ui.canvas.gesture.Gestures;
import dev.tickwire.ui.canvas.gesture.Hover;
import dev.tickwire.ui.canvas.gesture.Scrolling;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.canvas.state.ChangesSinceSaved;
import dev.tickwire.ui.canvas.state.Descriptions;
import dev.tickwire.ui.canvas.state.NodeChoice;
import dev.tickwire.ui.debug.Debugger;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.AnchorPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The canvas on which the open blueprint is shown and edited, with the controls that float above it. */
public final class GraphEditor extends AnchorPane {
    private static final double INSET = 10;

    private final CanvasModel model;
    private final Viewport viewport;
    private final Adding adding;

    @FXML
    private StackPane advice;

    @FXML
    private HBox legend;

    @FXML
    private HBox tools;

    @FXML
    private Button zoomLevel;

    @FXML
    private Label hint;

    public GraphEditor(Session session, Debugger debugger) {
        Views.load(this, "graph-editor");
        model = new CanvasModel(session.editing(), session.navigation(), session.shell());
        viewport = new Viewport(model);
        InPlaceEditor inPlace = new InPlaceEditor(model, viewport);
        Popups prompts = new Popups(model, viewport, inPlace);
        RunOverlay run = new RunOverlay(model, debugger, viewport::repaint);
        Hover hover = new Hover(
                model,
                viewport,
                hint,
                hit -> Descriptions.of(hit, model.highlights()) + run.describe(hit),
                viewport::repaint);
        viewport.addOverlays(run, new PinCursor(model), prompts, hover, new Gestures(model, viewport, prompts, hover));
        adding = new Adding(model, prompts, hover::point);
        Commands commands = new Commands(model, viewport);
        commands.install(adding, prompts);
        new Pictures(model, viewport.palette()).install(commands);
        Drops.install(model, viewport);
        Minimap minimap = new Minimap(model, viewport);
        setRightAnchor(minimap, INSET);
        setBottomAnchor(minimap, INSET);
        getChildren().addAll(0, List.of(viewport, minimap));
        getChildren().add(inPlace);
        model.view().keepClearOf(camera -> Optional.of(boxOf(tools)));
        model.view().keepClearOf(camera -> Optional.of(boxOf(minimap)).filter(box -> minimap.isUseful(camera)));
        model.view().keepClearOf(camera -> Optional.of(boxOf(legend)).filter(box -> legend.isVisible()));
        Advice.show(model, advice);
        fillTools(session.shell().actions());
        ChangesSinceSaved changes = new ChangesSinceSaved(model);
        legend.visibleProperty().bind(changes.shown());
        changes.shown().subscribe(shown -> {
            if (shown) {
                session.navigation().show(Panel.CHANGES);
            }
        });
        session.shell().actions().handleToggle(Action.SHOW_CHANGES, changes.shown());
        session.shell().actions().handleToggle(Action.MINIMAP, minimap.wanted());
        session.shell()
                .actions()
                .handleToggle(Action.SCROLL_PANS, new Scrolling(model.view().cameraProperty(), viewport).alwaysPans());
    }

    private static Box boxOf(Region control) {
        return new Box(control.getLayoutX(), control.getLayoutY(), control.getWidth(), control.getHeight());
    }

    private void fillTools(Actions actions) {
        zoomLevel
                .textProperty()
                .bind(model.view().cameraProperty().map(camera -> Math.max(1, Math.round(camera.scale() * 100)) + "%"));
        zoomLevel.setOnAction(event -> actions.run(Action.ZOOM_RESET));
        zoomLevel.setTooltip(new Tooltip(Action.ZOOM_RESET.hint()));
        tools.getChildren()
                .setAll(
                        actions.button(Action.ADD_NODE),
                        actions.button(Action.ADD_COMMENT),
                        actions.button(Action.ARRANGE),
                        new Separator(Orientation.VERTICAL),
                        actions.button(Action.ZOOM_OUT),
                        zoomLevel,
                        actions.button(Action.ZOOM_IN),
                        actions.button(Action.FRAME_ALL));
        tools.getChildren().forEach(tool -> tool.setFocusTraversable(false));
        tools.visibleProperty().bind(model.navigation().openBlueprint().isNotNull());
    }

    /** Adds a node where the keyboard is: wired to its pin or link, else in free ground in the view. */
    public void addNode(String type) {
        adding.add(NodeChoice.ofType(model.graph().catalog().nodeType(type)), added -> {});
    }

    /** What is on show, and where. */
    public CanvasModel model() {
        return model;
    }

    @Override
    public void requestFocus() {
        viewport.requestFocus();
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        viewport.resize(getWidth(), getHeight());
    }
}
