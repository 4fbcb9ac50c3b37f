package dev.tickwire.ui.canvas;

import dev.tickwire.edit.Box;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.canvas.command.Adding;
import dev.tickwire.ui.canvas.command.Commands;
import dev.tickwire.ui.canvas.gesture.Gestures;
import dev.tickwire.ui.canvas.gesture.Hover;
import dev.tickwire.ui.canvas.gesture.Scrolling;
import dev.tickwire.ui.canvas.popup.Popups;
import dev.tickwire.ui.canvas.state.Arranging;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.canvas.state.CanvasView;
import dev.tickwire.ui.canvas.state.ChangesSinceSaved;
import dev.tickwire.ui.canvas.state.NodeChoice;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.forms.FormLayout;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.AnchorPane;
import javafx.scene.layout.HBox;

/** The canvas on which the open blueprint is shown and edited, with the controls that float above it. */
public final class GraphEditor extends AnchorPane {

    private static final double MARGIN = 10;

    private final CanvasModel model;
    private final Viewport viewport;
    private final Adding adding;

    public GraphEditor(Session session, Debugger debugger) {
        model = new CanvasModel(session.editing(), session.navigation(), session.shell());
        viewport = new Viewport(model);
        Popups popups = new Popups(model, viewport);
        RunOverlay run = new RunOverlay(model, debugger);
        Hover hover = new Hover(model, viewport, run::describe);
        viewport.addOverlays(run, popups, hover, new Gestures(model, viewport, popups, hover));
        adding = new Adding(model, popups, hover::point);
        Commands commands = new Commands(model, viewport);
        commands.install(adding, popups);
        new Pictures(model, viewport.palette()).install(commands);
        new Drops(model, viewport).install();
        new ChangesSinceSaved(model);
        Scrolling scrolling = new Scrolling(model.view().cameraProperty(), viewport);
        model.shell().actions().handleToggle(Action.SCROLL_PANS, scrolling.alwaysPans());
        layOut(new Minimap(model, viewport), hover.hint(), model.shell().actions());
    }

    /** The map and the tools have their places from the start, as the graph is first shown clear of them. */
    private void layOut(Minimap minimap, Label hint, Actions actions) {
        getStyleClass().add("graph-editor");
        setMinSize(0, 0);
        HBox tools = new HBox();
        tools.getStyleClass().add("graph-tools");
        getChildren().addAll(viewport, minimap, tools);
        setLeftAnchor(tools, MARGIN);
        setBottomAnchor(tools, MARGIN);
        setRightAnchor(minimap, MARGIN);
        setBottomAnchor(minimap, MARGIN);
        CanvasView view = model.view();
        view.keepClearOf(camera -> boxOf(minimap).filter(box -> minimap.isUseful(camera)));
        view.keepClearOf(camera -> boxOf(tools));
        Arranging arranging = new Arranging(model);
        ObservableValue<String> advice = Advice.following(model, arranging).map(Advice::name);
        model.shell().assembly().add(() -> {
            new FormLayout("graph-editor")
                    .put("hint", hint)
                    .follow("advice", advice)
                    .follow("changesShown", actions.toggle(Action.SHOW_CHANGES))
                    .buttons(actions)
                    .on("arrange", arranging::start)
                    .loadInto(this);
            Node legend = lookup(".legend");
            view.keepClearOf(camera -> boxOf(legend).filter(box -> legend.isVisible()));
        });
        model.shell()
                .assembly()
                .add(() -> new FormLayout("graph-tools")
                        .follow("advice", advice)
                        .follow(
                                "zoom",
                                view.cameraProperty()
                                        .map(camera -> Math.max(1, Math.round(camera.scale() * 100)) + "%"))
                        .buttons(actions)
                        .loadInto(tools));
    }

    private static Optional<Box> boxOf(Node control) {
        Bounds box = control.getBoundsInParent();
        return Optional.of(new Box(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight()));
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
