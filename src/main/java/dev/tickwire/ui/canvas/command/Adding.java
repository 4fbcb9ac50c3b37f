package dev.tickwire.ui.canvas.command;

import static dev.tickwire.ui.canvas.state.Landing.FIRST_PIN;
import static dev.tickwire.ui.canvas.state.Landing.LINK_LENGTH;
import static dev.tickwire.ui.canvas.state.Landing.NODE_HEIGHT;
import static dev.tickwire.ui.canvas.state.Landing.NODE_WIDTH;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Comment;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.CommentEdits;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.canvas.geometry.DrawnLink;
import dev.tickwire.ui.canvas.geometry.DrawnNode;
import dev.tickwire.ui.canvas.popup.Popups;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.canvas.state.Landing;
import dev.tickwire.ui.canvas.state.NodeChoice;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Adds nodes, terminals and comments where the user is working.
 *
 * @param pointer where on the canvas the mouse is, if it is in the view
 */
public record Adding(CanvasModel model, Popups popups, Supplier<Optional<Point>> pointer) {

    void install(Commands commands) {
        commands.on(Action.ADD_NODE, () -> popups.searchNode(landing()));
        commands.onThe(
                Action.REPLACE_NODE,
                () -> model.onlyNode().filter(node -> !node.isTerminal()),
                node -> popups.searchNode(new Landing.InPlaceOf(node.box().corner(), node.item())));
        commands.onThe(
                Action.PROMOTE,
                () -> model.pin().filter(pin -> pin.promotionIn(model.graph()).isPossible()),
                pin -> popups.promote(pin, Landing.beside(model, pin).point()));
        commands.on(Action.ADD_INPUT, () -> addTerminal(NodeChoice.INPUT));
        commands.on(Action.ADD_OUTPUT, () -> addTerminal(NodeChoice.OUTPUT));
        commands.on(Action.ADD_COMMENT, this::addComment);
    }

    public void add(NodeChoice choice, Consumer<DrawnNode> landed) {
        Landing wanted = landing();
        Landing landing = wanted.takes(model.graph(), choice) ? wanted : new Landing.OnGround(freePlace());
        landing.land(model, choice, landed);
    }

    private void addTerminal(NodeChoice terminal) {
        add(terminal, added -> added.firstPin(Side.OUT).ifPresent(model::select));
    }

    private Landing landing() {
        return model.onlyLink()
                .map(this::within)
                .or(() -> model.pin().map(pin -> Landing.beside(model, pin)))
                .orElseGet(() -> new Landing.OnGround(freePlace()));
    }

    /** In a link too short for a node, which makes room for it; in a longer one, in free ground. */
    private Landing within(DrawnLink link) {
        Point corner = link.middle().plus(-NODE_WIDTH / 2, -FIRST_PIN);
        double length = link.to().centre().x() - link.from().centre().x();
        return new Landing.InLink(
                length >= 0 && length < NODE_WIDTH + 2 * LINK_LENGTH ? corner : freePlace(corner), link);
    }

    /** Under the mouse if that is over the canvas, else in the middle of the view. */
    Point place() {
        return NodeMetrics.snapped(
                pointer.get().orElseGet(() -> model.view().visible().centre().plus(-NODE_WIDTH / 2, -NODE_HEIGHT / 2)));
    }

    private Point freePlace() {
        return freePlace(place());
    }

    private Point freePlace(Point wanted) {
        return model.geometry().freePlace(Box.at(wanted, NODE_WIDTH, NODE_HEIGHT));
    }

    private void addComment() {
        List<Item> items = model.selectedPresent();
        String colour = Comment.COLOURS.get(0);
        Box empty = Box.at(place(), 2 * NODE_WIDTH, 2 * NODE_HEIGHT);
        model.add(
                "Add comment",
                graph -> items.isEmpty()
                        ? CommentEdits.add(graph, empty, "Comment", colour)
                        : CommentEdits.around(graph, items, "Comment", colour),
                () -> model.onlySelected().ifPresent(popups.inPlace()::open));
    }
}
