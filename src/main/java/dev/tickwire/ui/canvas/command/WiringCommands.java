package dev.tickwire.ui.canvas.command;

import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.graph.Feeding;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.LinkEdits;
import dev.tickwire.edit.graph.SettingEdits;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.edit.graph.WiringRule;
import dev.tickwire.model.GraphNode;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.canvas.geometry.DrawnLink;
import dev.tickwire.ui.canvas.geometry.DrawnNode;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.canvas.state.Descriptions;
import dev.tickwire.ui.palette.Picker;
import dev.tickwire.ui.palette.Picker.Choice;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;

/** Making, breaking and ordering links, and adding and removing pins. */
record WiringCommands(CanvasModel model) {
    /** The list of pins to link to holds this many, the nearest first and the node's own last. */
    private static final int MOST_TARGETS = 2000;

    void install(Commands commands) {
        commands.onThe(Action.LINK, this::source, pin -> Platform.runLater(() -> pickTarget(pin)));
        commands.on(Action.BREAK_LINKS, () -> !model.selected().isEmpty(), this::breakLinks);
        commands.onThe(Action.FIRE_EARLIER, this::orderedLink, link -> reorder(link, -1));
        commands.onThe(Action.FIRE_LATER, this::orderedLink, link -> reorder(link, 1));
        commands.onThe(
                Action.ADD_PIN,
                this::nodeWithNumberedPins,
                node -> model.apply("Add pin", graph -> SettingEdits.addPin(graph, node.id())));
        commands.onThe(
                Action.REMOVE_PIN,
                this::removablePin,
                pin -> model.apply("Remove pin", graph -> SettingEdits.removePin(graph, pin.port(), pin.side())));
    }

    /** The keyboard's pin, else the selected node's first output, else its first input. */
    private Optional<DrawnPin> source() {
        Optional<DrawnNode> node = model.onlyNode();
        return model.pin()
                .or(() -> node.flatMap(one -> one.firstPin(Side.OUT)))
                .or(() -> node.flatMap(one -> one.firstPin(Side.IN)));
    }

    private void pickTarget(DrawnPin source) {
        Graph graph = model.graph();
        Stream<Choice> targets = model.geometry().nodes().stream()
                .sorted(Comparator.comparing((DrawnNode node) -> node.item().equals(source.item()))
                        .thenComparingDouble(node -> node.box().centre().distanceTo(source.centre())))
                .flatMap(node -> node.pins().stream())
                .filter(pin -> pin.side() != source.side() && WiringRule.refusal(graph, source.linkTo(pin)) == null)
                .limit(MOST_TARGETS)
                .map(pin -> new Choice(
                        Descriptions.name(pin.port(), graph),
                        pin.type().label(),
                        () -> model.apply("Link", now -> Feeding.connect(now, source.linkTo(pin)))));
        Picker.show(model.shell(), "Link " + Descriptions.name(source.port(), graph) + " to", targets);
    }

    private void breakLinks() {
        Stream<DrawnLink> drawn = model.pin()
                .map(pin -> model.geometry().linksOf(pin).stream())
                .orElseGet(() -> model.selected().stream().flatMap(model.geometry()::linksOf));
        List<GraphLink> links = drawn.map(DrawnLink::id).toList();
        model.apply("Break links", graph -> LinkEdits.disconnect(graph, links));
    }

    private Optional<GraphLink> orderedLink() {
        return model.onlyLink()
                .filter(link -> !link.order().isEmpty() && !link.id().to().isTerminal())
                .map(DrawnLink::id);
    }

    private void reorder(GraphLink link, int by) {
        int rank = model.graph().links(link.from(), Side.OUT).indexOf(link) + by;
        model.apply("Change firing order", graph -> LinkEdits.reorder(graph, link, rank));
    }

    private Optional<GraphNode> nodeWithNumberedPins() {
        Graph graph = model.graph();
        return model.onlySelected()
                .map(graph::node)
                .filter(node ->
                        Stream.of(Side.values()).anyMatch(side -> SettingEdits.hasNumberedPins(graph, node, side)));
    }

    private Optional<DrawnPin> removablePin() {
        return model.pin().filter(pin -> SettingEdits.isRemovable(model.graph(), pin.port(), pin.side()));
    }
}
