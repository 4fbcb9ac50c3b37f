package dev.tickwire.ui.canvas.command;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Comment;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.CommentEdits;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.runtime.types.Input;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.canvas.geometry.DrawnLink;
import dev.tickwire.ui.canvas.geometry.DrawnNode;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import dev.tickwire.ui.canvas.gesture.Prompts;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.canvas.state.Landing;
import dev.tickwire.ui.canvas.state.NodeChoice;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Adds nodes, terminals and comments where the user is working. */
public final class Adding {
    /** Kept in view beside a chain's newest node, for it to grow into and for the minimap. */
    private static final double ROOM_AHEAD = 200;

    private static final double NODE_WIDTH = 160;
    private static final double NODE_HEIGHT = 96;
    private static final double LINK_LENGTH = 80;
    /** How far below its top most nodes have their first pin. */
    private static final double FIRST_PIN = NodeMetrics.HEADER_WITH_KEY + NodeMetrics.ROW / 2;

    private final CanvasModel model;
    private final Prompts prompts;
    private final Supplier<Optional<Point>> pointer;

    /** @param pointer where on the canvas the mouse is, if it is in the view */
    public Adding(CanvasModel model, Prompts prompts, Supplier<Optional<Point>> pointer) {
        this.model = model;
        this.prompts = prompts;
        this.pointer = pointer;
    }

    /**
     * Puts a choice on the canvas, selects it and brings it into view. If the keyboard was on a pin or link, it goes on
     * to the far side of the new node, so that a chain is built by repeating the command. An event node starts a chain.
     *
     * @param landed gets the new item
     */
    public static void land(CanvasModel model, Landing landing, NodeChoice choice, Consumer<DrawnNode> landed) {
        Optional<Side> side = model.pin().map(DrawnPin::side);
        String verb = landing instanceof Landing.InPlaceOf ? "Replace with " : "Add ";
        model.add(
                verb + choice.label(),
                graph -> landing.receive(graph, choice),
                () -> model.onlyNode().ifPresent(added -> {
                    Box box = added.box();
                    model.view().include(side.isPresent() ? box.union(box.movedBy(ROOM_AHEAD, 0)) : box);
                    boolean startsChain = !added.isTerminal()
                            && added.metrics().inputs().stream().noneMatch(pin -> pin.role() == Input.Role.TRIGGER);
                    side.or(() -> Optional.of(Side.OUT).filter(out -> startsChain))
                            .flatMap(added::firstPin)
                            .ifPresent(model::select);
                    landed.accept(added);
                }));
    }

    void install(Commands commands) {
        commands.on(Action.ADD_NODE, () -> prompts.searchNode(landing()));
        commands.onThe(
                Action.REPLACE_NODE,
                () -> model.onlySelected()
                        .filter(item -> item.kind() == Item.Kind.NODE)
                        .map(model.geometry()::node),
                node -> prompts.searchNode(new Landing.InPlaceOf(node.box().corner(), node.item())));
        commands.on(Action.ADD_INPUT, () -> addTerminal(NodeChoice.OfTerminal.INPUT));
        commands.on(Action.ADD_OUTPUT, () -> addTerminal(NodeChoice.OfTerminal.OUTPUT));
        commands.on(Action.ADD_COMMENT, this::addComment);
    }

    public void add(NodeChoice choice, Consumer<DrawnNode> landed) {
        Landing landing = landing();
        land(model, landing.takes(model.graph(), choice) ? landing : new Landing.OnGround(freePlace()), choice, landed);
    }

    private void addTerminal(NodeChoice terminal) {
        add(terminal, added -> added.firstPin(Side.OUT).ifPresent(model::select));
    }

    private Landing landing() {
        return model.onlyLink()
                .map(this::within)
                .or(() -> model.pin().map(this::beside))
                .orElseGet(() -> new Landing.OnGround(freePlace()));
    }

    /** In a link too short for a node, which makes room for it; in a longer one, in free ground. */
    private Landing within(DrawnLink link) {
        Point corner = link.middle().plus(-NODE_WIDTH / 2, -FIRST_PIN);
        double length = link.to().centre().x() - link.from().centre().x();
        return new Landing.InLink(
                length >= 0 && length < NODE_WIDTH + 2 * LINK_LENGTH ? corner : freePlace(corner), link);
    }

    /** A link's length from a pin, and further down if another node is in the way. */
    private Landing beside(DrawnPin pin) {
        double x = pin.centre().x() + (pin.side() == Side.OUT ? LINK_LENGTH : -LINK_LENGTH);

        Point corner = freePlace(new Point(
                pin.side() == Side.OUT ? x : x - NODE_WIDTH, pin.centre().y() - FIRST_PIN));
        return new Landing.FromPin(new Point(x, corner.y() + FIRST_PIN), pin);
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
                () -> model.onlySelected().ifPresent(prompts::editInPlace));
    }
}
