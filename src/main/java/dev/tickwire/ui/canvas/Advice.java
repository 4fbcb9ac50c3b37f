package dev.tickwire.ui.canvas;

import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.canvas.geometry.Geometry;
import dev.tickwire.ui.canvas.state.Arranging;
import dev.tickwire.ui.canvas.state.CanvasModel;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** Says what to do next while the canvas has nothing to show. */
final class Advice {
    private enum State {
        NO_BLUEPRINT,
        LOADING,
        ARRANGING,
        UNARRANGED,
        EMPTY,
        DRAWN
    }

    private Advice() {}

    static void show(CanvasModel model, StackPane holder) {
        Arranging arranging = new Arranging(model);
        ObjectProperty<State> state = new SimpleObjectProperty<>(stateOf(model, arranging));
        model.onGraphChange(() -> state.set(stateOf(model, arranging)));
        arranging.running().subscribe(running -> state.set(stateOf(model, arranging)));
        state.subscribe(now -> {
            holder.getChildren().setAll(content(now, model.shell().actions(), arranging));
            holder.setMouseTransparent(now != State.NO_BLUEPRINT && now != State.UNARRANGED);
        });
    }

    private static State stateOf(CanvasModel model, Arranging arranging) {
        Geometry geometry = model.geometry();
        if (!model.isOpen()) {
            return model.isLoading() ? State.LOADING : State.NO_BLUEPRINT;
        }
        if (geometry.hasUnplaced()) {
            return !arranging.running().get()
                    ? State.UNARRANGED
                    : geometry.nodes().isEmpty() ? State.ARRANGING : State.DRAWN;
        }
        return geometry.nodes().isEmpty() && geometry.comments().isEmpty() ? State.EMPTY : State.DRAWN;
    }

    private static List<Node> content(State state, Actions actions, Arranging arranging) {
        return switch (state) {
            case NO_BLUEPRINT ->
                List.of(Views.emptyState(
                        Feather.SHARE_2,
                        "Open a blueprint in the Level panel, or add one.",
                        button(Action.ADD_BLUEPRINT.label(), () -> actions.run(Action.ADD_BLUEPRINT))));
            case LOADING -> List.of(Views.emptyState(Feather.SHARE_2, "Drawing the graph…"));
            case ARRANGING -> List.of(Views.emptyState(Feather.GIT_MERGE, "Arranging the graph…"));
            case UNARRANGED ->
                List.of(Views.emptyState(
                        Feather.GIT_MERGE,
                        "Some nodes have no place on the canvas yet.",
                        button("Arrange them", arranging::start)));
            case EMPTY ->
                List.of(
                        Views.emptyState(
                                Feather.PLUS_SQUARE,
                                "Right-click or press Tab to add a node, or drag one in from Nodes.\nPress I to add the input that a binding fires."));
            case DRAWN -> List.of();
        };
    }

    private static Button button(String label, Runnable run) {
        Button button = new Button(label);
        button.setOnAction(event -> run.run());
        return button;
    }
}
