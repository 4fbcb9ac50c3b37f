package dev.tickwire.ui.canvas;

import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.edit.level.NamedNodes;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.ui.Drags;
import dev.tickwire.ui.canvas.command.Adding;
import dev.tickwire.ui.canvas.geometry.Camera;
import dev.tickwire.ui.canvas.geometry.Hit;
import dev.tickwire.ui.canvas.geometry.HitTest;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.canvas.state.Landing;
import dev.tickwire.ui.canvas.state.NodeChoice;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import javafx.scene.input.TransferMode;

/** Takes node types, variables, entities, templates and blueprints that are dragged in from other panels. */
final class Drops {
    /** From the pointer to the new node's corner, so that it arrives held by its header. */
    private static final Point GRIP = new Point(-48, -16);

    private final CanvasModel model;
    private final Node canvas;

    private Drops(CanvasModel model, Node canvas) {
        this.model = model;
        this.canvas = canvas;
    }

    static void install(CanvasModel model, Node canvas) {
        Drops drops = new Drops(model, canvas);
        canvas.setOnDragOver(event -> {
            if (drops.takes(event)) {
                event.acceptTransferModes(TransferMode.COPY);
                event.consume();
            }
        });
        canvas.setOnDragDropped(event -> {
            if (drops.takes(event)) {
                drops.drop(event);
                event.setDropCompleted(true);
                event.consume();
            }
        });
    }

    private boolean takes(DragEvent event) {
        return model.isOpen()
                && Stream.of(Drags.NODE_TYPE, Drags.VARIABLE, Drags.ENTITY, Drags.BLUEPRINT, Drags.TEMPLATE)
                        .anyMatch(event.getDragboard()::hasContent);
    }

    private void drop(DragEvent event) {
        Camera camera = model.view().camera();
        Point at = camera.toCanvas(new Point(event.getX(), event.getY()));
        Point corner = NodeMetrics.snapped(at.plus(GRIP.x(), GRIP.y()));
        Landing landing = HitTest.at(model.geometry(), at, camera.scale()) instanceof Hit.OnLink on
                ? new Landing.InLink(corner, on.link())
                : new Landing.OnGround(corner);
        Dragboard board = event.getDragboard();
        canvas.requestFocus();
        if (board.getContent(Drags.NODE_TYPE) instanceof String type) {
            Adding.land(
                    model, landing, NodeChoice.ofType(model.graph().catalog().nodeType(type)), added -> {});
        } else if (board.getContent(Drags.BLUEPRINT) instanceof String name) {
            model.add("Add subgraph", graph -> NamedNodes.blueprint(graph, name, corner));
        } else if (board.getContent(Drags.TEMPLATE) instanceof String name) {
            model.add("Add node for " + name, graph -> NamedNodes.template(graph, name, corner));
        } else if (board.getContent(Drags.ENTITY) instanceof String name) {
            model.add("Add node for " + name, graph -> NamedNodes.entity(graph, indexOf(name), corner));
        } else if (board.getContent(Drags.VARIABLE) instanceof String name) {
            ContextMenu menu = new ContextMenu(
                    variableItem("Get " + name, name, false, corner), variableItem("Set " + name, name, true, corner));
            menu.show(canvas.getScene().getWindow(), event.getScreenX(), event.getScreenY());
        }
    }

    private MenuItem variableItem(String label, String name, boolean setting, Point corner) {
        return ContextItems.item(
                label,
                null,
                () -> model.add("Add " + label, graph -> NamedNodes.variable(graph, name, setting, corner)));
    }

    /** Past the last entity if there is none of that name. */
    private int indexOf(String name) {
        List<String> names =
                Program.entityNames(model.editing().levelName(), model.editing().content());
        int index = names.indexOf(name);
        return index < 0 ? names.size() : index;
    }
}
