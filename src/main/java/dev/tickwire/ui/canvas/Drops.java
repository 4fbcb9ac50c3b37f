package dev.tickwire.ui.canvas;

import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.edit.level.EntityFinder;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.ui.Drags;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.canvas.state.Landing;
import dev.tickwire.ui.canvas.state.NodeChoice;
import dev.tickwire.ui.forms.ContextMenus;
import java.util.List;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.input.DataFormat;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import javafx.scene.input.TransferMode;

/** Takes node types, variables, entities, templates and blueprints that are dragged in from other panels. */
record Drops(CanvasModel model, Node canvas) {

    private static final Set<DataFormat> TAKEN =
            Set.of(Drags.NODE_TYPE, Drags.VARIABLE, Drags.ENTITY, Drags.BLUEPRINT, Drags.TEMPLATE);

    void install() {
        canvas.setOnDragOver(event -> {
            if (model.isOpen() && TAKEN.stream().anyMatch(event.getDragboard()::hasContent)) {
                event.acceptTransferModes(TransferMode.COPY);
                event.consume();
            }
        });
        canvas.setOnDragDropped(event -> {
            if (TAKEN.stream().anyMatch(event.getDragboard()::hasContent)) {
                drop(event);
                event.setDropCompleted(true);
                event.consume();
            }
        });
    }

    private void drop(DragEvent event) {
        Point at = model.view().camera().toCanvas(new Point(event.getX(), event.getY()));
        Landing under = Landing.under(model, at);
        Landing ground = new Landing.OnGround(under.point());
        Graph graph = model.graph();
        Dragboard board = event.getDragboard();
        canvas.requestFocus();
        if (board.getContent(Drags.NODE_TYPE) instanceof String type) {
            land(under, NodeChoice.ofType(graph.catalog().nodeType(type)));
        } else if (board.getContent(Drags.BLUEPRINT) instanceof String name) {
            land(ground, NodeChoice.ofBlueprint(graph, name));
        } else if (board.getContent(Drags.TEMPLATE) instanceof String name) {
            land(ground, NodeChoice.ofTemplate(graph, name));
        } else if (board.getContent(Drags.ENTITY) instanceof String name) {
            int index = Program.entityNames(
                            model.editing().levelName(), model.editing().content())
                    .indexOf(name);
            model.add("Add node for " + name, now -> EntityFinder.add(now, index, ground.point()));
        } else if (board.getContent(Drags.VARIABLE) instanceof String name) {
            dropVariable(NodeChoice.ofVariable(graph, name), at, event);
        }
    }

    /** A parameter can only get a variable, and an output is taken to set it. Elsewhere a key decides, or else a menu. */
    private void dropVariable(List<NodeChoice> getAndSet, Point at, DragEvent event) {
        Landing under = Landing.under(model, at);
        if (model.hitAt(at) instanceof DrawnPin pin
                && (pin.side() == Side.OUT || pin.shape() == DrawnPin.Shape.PARAMETER)) {
            land(Landing.beside(model, pin), getAndSet.get(pin.side() == Side.OUT ? 1 : 0));
        } else if (event.getDragboard().getContent(Drags.SETS) instanceof Boolean sets) {
            land(under, getAndSet.get(sets ? 1 : 0));
        } else {
            List<MenuItem> items = getAndSet.stream()
                    .map(choice -> Views.menuItem(choice.label(), null, () -> land(under, choice)))
                    .toList();
            ContextMenus.show(canvas, items, event.getScreenX(), event.getScreenY());
        }
    }

    private void land(Landing landing, NodeChoice choice) {
        landing.land(model, choice, added -> {});
    }
}
