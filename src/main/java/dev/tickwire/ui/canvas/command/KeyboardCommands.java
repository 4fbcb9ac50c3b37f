package dev.tickwire.ui.canvas.command;

import com.google.common.collect.Streams;
import dev.tickwire.edit.Box;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.LayoutEdits;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Arrows;
import dev.tickwire.ui.canvas.geometry.DrawnLink;
import dev.tickwire.ui.canvas.geometry.DrawnNode;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import dev.tickwire.ui.canvas.geometry.Hit;
import dev.tickwire.ui.canvas.paint.SettingLabel;
import dev.tickwire.ui.canvas.popup.Popups;
import dev.tickwire.ui.canvas.state.CanvasModel;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Moves the keyboard between nodes, pins and links, and nudges with the arrow keys. */
record KeyboardCommands(CanvasModel model, Popups popups) {
    private static final double PAN_PIXELS = 80;
    private static final int LONG_NUDGE = 4;
    /** How much worse a neighbour is for lying to the side than for lying far ahead. */
    private static final double SIDEWAYS_COST = 3;

    void install(Commands commands, Node canvas) {
        commands.onThe(Action.NEXT_PIN, this::node, node -> stepPin(node, 1));
        commands.onThe(Action.PREVIOUS_PIN, this::node, node -> stepPin(node, -1));
        commands.onThe(Action.NEXT_LINK, () -> model.pin().filter(DrawnPin::linked), this::stepLink);
        commands.onThe(Action.EDIT_ON_NODE, this::editable, this::edit);
        commands.onThe(Action.RENAME, this::editable, this::edit);
        canvas.addEventHandler(KeyEvent.KEY_PRESSED, this::press);
    }

    private Optional<DrawnNode> node() {
        return model.pin()
                .map(pin -> model.geometry().node(pin.item()))
                .or(model::onlyNode)
                .filter(node -> !node.pins().isEmpty());
    }

    private Optional<Item> editable() {
        return model.onlySelected()
                .filter(item -> item.kind() != Item.Kind.NODE
                        || model.graph().metrics(item).keyText() != null);
    }

    /** Edits the parameter that has the keyboard, or else what the item's header shows. */
    private void edit(Item item) {
        node().flatMap(node -> model.pin().flatMap(pin -> SettingLabel.beside(pin, node)))
                .ifPresentOrElse(popups.inPlace()::open, () -> popups.inPlace().open(item));
    }

    /** Forwards starts at the first output, backwards at the first input. */
    private void stepPin(DrawnNode node, int by) {
        List<DrawnPin> pins = node.pins();
        model.select(model.pin()
                .map(pin -> pins.get(Math.floorMod(pins.indexOf(pin) + by, pins.size())))
                .or(() -> node.firstPin(by > 0 ? Side.OUT : Side.IN))
                .orElse(pins.get(0)));
    }

    private void stepLink(DrawnPin pin) {
        List<DrawnLink> links = model.geometry().linksOf(pin);
        if (!links.isEmpty()) {
            int next = (model.onlyLink().map(links::indexOf).orElse(-1) + 1) % links.size();
            model.select(List.of(), Set.of(links.get(next).id()), pin);
        }
    }

    private void press(KeyEvent event) {
        Point direction = Arrows.DIRECTIONS.get(event.getCode());
        if (direction != null && !event.isAltDown()) {
            if (event.isShortcutDown()) {
                walk(direction, event.isShiftDown());
            } else {
                nudge(direction, event.isShiftDown() ? LONG_NUDGE : 1);
            }
        } else if (event.getCode() == KeyCode.ESCAPE) {
            model.select(model.pin().map(pin -> List.of(pin.item())).orElse(List.of()));
        } else if (event.getCode() == KeyCode.CONTEXT_MENU) {
            model.selectionBounds()
                    .map(Box::centre)
                    .or(() -> model.onlyLink().map(DrawnLink::middle))
                    .ifPresent(popups::showMenu);
        } else {
            return;
        }
        event.consume();
    }

    /** Moves the selection by steps of the grid; with nothing selected, the view. */
    private void nudge(Point direction, int steps) {
        if (model.selected().isEmpty()) {
            model.view().pan(-direction.x() * steps * PAN_PIXELS, -direction.y() * steps * PAN_PIXELS);
        } else {
            double distance = steps * NodeMetrics.GRID;
            List<Item> items = model.selectedPresent();
            model.apply(
                    "Nudge",
                    graph -> LayoutEdits.move(graph, items, direction.x() * distance, direction.y() * distance),
                    moved -> model.onlyNode().map(DrawnNode::box).ifPresent(model.view()::include));
        }
    }

    /** Goes along the selected link, or else to the nearest item in a direction; from nowhere, to the one in the middle. */
    private void walk(Point direction, boolean extending) {
        Optional<Point> from = Streams.findLast(model.selected().stream()).flatMap(this::placeOf);
        Point middle = model.view().visible().centre();
        Optional<Item> next = model.onlyLink()
                .map(link -> (direction.x() + direction.y() > 0 ? link.to() : link.from()).item())
                .or(() -> best(place ->
                        from.map(start -> cost(start, place, direction)).orElse(place.distanceTo(middle))));
        next.ifPresent(item -> {
            Set<Item> items = new LinkedHashSet<>(extending ? model.selected() : Set.of());
            items.remove(item);
            items.add(item);
            model.select(items);
            placeOf(item).ifPresent(place -> model.view().include(Box.around(place, NodeMetrics.HEADER)));
            Optional.ofNullable(model.geometry().node(item)).map(DrawnNode::box).ifPresent(model.view()::include);
        });
    }

    private Optional<Point> placeOf(Item item) {
        return Optional.ofNullable(model.geometry().comment(item))
                .map(Hit.OnComment::titleBar)
                .or(() -> Optional.ofNullable(model.geometry().box(item)))
                .map(Box::centre);
    }

    private Optional<Item> best(Function<Point, Double> cost) {
        return Stream.concat(model.graph().itemsWithComments().stream(), model.graph().missing().stream())
                .map(item -> Map.entry(item, placeOf(item).map(cost).orElse(Double.NaN)))
                .filter(entry -> Double.isFinite(entry.getValue()))
                .min(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }

    private static double cost(Point from, Point to, Point direction) {
        double ahead = (to.x() - from.x()) * direction.x() + (to.y() - from.y()) * direction.y();
        double aside = Math.abs((to.x() - from.x()) * direction.y() + (to.y() - from.y()) * direction.x());
        return ahead > 0 ? ahead + SIDEWAYS_COST * aside : Double.POSITIVE_INFINITY;
    }
}
