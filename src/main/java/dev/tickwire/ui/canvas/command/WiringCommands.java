package dev.tickwire.ui.canvas.command;

import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.LinkEdits;
import dev.tickwire.edit.graph.SettingEdits;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.edit.graph.WiringRule;
import dev.tickwire.model.GraphNode;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.canvas.geometry.Cable;
import dev.tickwire.ui.canvas.geometry.Card;
import dev.tickwire.ui.canvas.geometry.Socket;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.canvas.state.Descriptions;
import dev.tickwire.ui.palette.Picker;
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
        commands.onItems(Action.BREAK_LINKS, 1, this::breakLinks);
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
    private Optional<Socket> source() {
        Optional<Card> card = model.onlySelected().map(model.geometry()::card);
        return model.pin()
                .or(() -> card.flatMap(one -> one.firstSocket(Side.OUT)))
                .or(() -> card.flatMap(one -> one.firstSocket(Side.IN)));
    }

    private void pickTarget(Socket source) {
        Graph graph = model.graph();
        List<Socket> targets = model.geometry().cards().stream()
                .sorted(Comparator.comparing(
                                (Card card) -> card.item().equals(source.port().item()))
                        .thenComparingDouble(card -> card.box().centre().distanceTo(source.centre())))
                .flatMap(card -> card.sockets().stream())
                .filter(socket ->
                        socket.side() != source.side() && WiringRule.refusal(graph, source.linkTo(socket)) == null)
                .limit(MOST_TARGETS)
                .toList();
        Picker.show(
                model.session().shell(),
                "Link " + Descriptions.name(source.port(), graph) + " to",
                targets,
                socket -> Descriptions.name(socket.port(), graph),
                socket -> socket.type().label(),
                target -> model.apply("Link", now -> LinkEdits.connect(now, source.linkTo(target))));
    }

    private void breakLinks() {
        List<Cable> cables = model.pin()
                .map(model.geometry()::cablesOf)
                .orElseGet(() -> model.selected().stream()
                        .flatMap(model.geometry()::cablesOf)
                        .toList());
        model.applyInBackground(
                "Break links",
                graph -> LinkEdits.disconnect(
                        graph, cables.stream().map(Cable::link).toList()));
    }

    private Optional<GraphLink> orderedLink() {
        return model.onlyLink()
                .map(model.geometry()::cable)
                .filter(cable -> !cable.order().isEmpty() && !cable.link().to().isTerminal())
                .map(Cable::link);
    }

    private void reorder(GraphLink link, int by) {
        model.apply(
                "Change firing order",
                graph -> LinkEdits.reorder(
                        graph, link, graph.links(link.from(), Side.OUT).indexOf(link) + by));
    }

    private Optional<GraphNode> nodeWithNumberedPins() {
        Graph graph = model.graph();
        return model.onlySelected()
                .map(graph::node)
                .filter(node ->
                        Stream.of(Side.values()).anyMatch(side -> SettingEdits.hasNumberedPins(graph, node, side)));
    }

    private Optional<Socket> removablePin() {
        return model.pin().filter(pin -> SettingEdits.isRemovable(model.graph(), pin.port(), pin.side()));
    }
}
