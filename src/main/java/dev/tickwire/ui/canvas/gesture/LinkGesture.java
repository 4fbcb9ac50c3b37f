package dev.tickwire.ui.canvas.gesture;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Port;
import dev.tickwire.edit.graph.Feeding;
import dev.tickwire.edit.graph.LinkEdits;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.edit.graph.WiringRule;
import dev.tickwire.ui.canvas.geometry.DrawnLink;
import dev.tickwire.ui.canvas.geometry.DrawnNode;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import dev.tickwire.ui.canvas.geometry.Hit;
import dev.tickwire.ui.canvas.paint.Ink;
import dev.tickwire.ui.canvas.paint.LinkPainter;
import dev.tickwire.ui.canvas.paint.Pen;
import dev.tickwire.ui.canvas.paint.PinPainter;
import dev.tickwire.ui.canvas.paint.Preview;
import dev.tickwire.ui.canvas.popup.Popups;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.canvas.state.Landing;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Cursor;
import org.jspecify.annotations.Nullable;

/**
 * Drags the loose end of a new link from a pin, or else the ends of the links that the pin has. On empty canvas, a new
 * link asks for a node to end on, and old ones are removed.
 */
final class LinkGesture implements Gesture {
    /** Of a hub's links only so many are drawn and tried; the edit itself tries them all. */
    private static final int MOST_PREVIEWED = 32;

    private final CanvasModel model;
    private final Popups popups;
    private final DrawnPin source;
    private final boolean isNew;
    /** Where the links stay, all on one side. */
    private final List<DrawnPin> anchors;
    /** The side of the pins that can take the loose ends. */
    private final Side side;

    private final Preview preview;

    /** @param carried the links of {@code source}, or none to draw a new one */
    LinkGesture(CanvasModel model, Popups popups, DrawnPin source, List<DrawnLink> carried) {
        this.model = model;
        this.popups = popups;
        this.source = source;
        isNew = carried.isEmpty();
        side = isNew ? source.side().opposite() : source.side();
        anchors = isNew
                ? List.of(source)
                : carried.stream()
                        .limit(MOST_PREVIEWED)
                        .map(side == Side.IN ? DrawnLink::from : DrawnLink::to)
                        .toList();
        Set<GraphLink> hidden = carried.stream().map(DrawnLink::id).collect(Collectors.toSet());
        preview = new Preview(Set.of(), hidden, pin -> !pin.isSameAs(anchors.get(0)) && refusalOf(pin) != null);
    }

    @Override
    public Proposal at(Pointer pointer) {
        Point at = pointer.at();
        Hit hit = model.hitAt(at);
        if (hit instanceof DrawnPin pin && !pin.isSameAs(anchors.get(0))) {
            return onPin(pin, at);
        }
        if (hit instanceof DrawnNode node && !node.item().equals(anchors.get(0).item())) {
            String wanted = side == Side.IN ? "input" : "output";
            return pinOf(node, at)
                    .map(pin -> onPin(pin, at))
                    .orElseGet(() -> refused(at, "It has no " + wanted + " that takes this link."));
        }
        boolean onAnchor = hit instanceof DrawnPin || hit instanceof DrawnNode;
        String hint = onAnchor || isNew ? "" : "Drop here to break the links.";
        return proposal(hint, pen -> paint(pen, at, false), onAnchor ? () -> {} : () -> dropAt(at));
    }

    /** Over a node's body the pin in that row is meant, else the first that fits. */
    private Optional<DrawnPin> pinOf(DrawnNode node, Point at) {
        Port anchor = anchors.get(0).port();
        return node.pinsLevelWith(Box.around(at, 0)).stream()
                .filter(pin -> pin.side() == side)
                .findFirst()
                .or(() -> Optional.ofNullable(WiringRule.firstFit(model.graph(), node.item(), side, anchor))
                        .map(fit -> node.pin(side, fit)));
    }

    /** The pin that the ends were taken from always takes them back. */
    private @Nullable String refusalOf(DrawnPin pin) {
        if (pin.side() != side) {
            return "A link goes from an output to an input.";
        }
        if (pin.isSameAs(source)) {
            return null;
        }
        return anchors.stream()
                .flatMap(anchor -> Stream.ofNullable(WiringRule.refusal(model.graph(), anchor.linkTo(pin))))
                .findFirst()
                .orElse(null);
    }

    private Proposal onPin(DrawnPin pin, Point at) {
        String refusal = refusalOf(pin);
        Consumer<Pen> drawing = pen -> {
            paint(pen, pin.centre(), false);
            PinPainter.halo(pen, pin, Ink.ADDED);
        };
        return refusal == null ? proposal("", drawing, () -> dropOn(pin)) : refused(at, refusal);
    }

    private Proposal refused(Point at, String why) {
        return proposal(why, pen -> paint(pen, at, true), () -> model.shell().notifyWarning(why));
    }

    private Proposal proposal(String hint, Consumer<Pen> drawing, Runnable commit) {
        return new Proposal(Cursor.DEFAULT, preview, Point.ORIGIN, hint, (pen, visible) -> drawing.accept(pen), commit);
    }

    private void paint(Pen pen, Point end, boolean refused) {
        anchors.forEach(anchor -> LinkPainter.loose(pen, anchor, end, refused));
    }

    private void dropOn(DrawnPin pin) {
        if (isNew) {
            model.apply("Link", graph -> Feeding.connect(graph, source.linkTo(pin)));
        } else {
            model.apply("Move links", graph -> LinkEdits.moveLinks(graph, side, source.port(), pin.port()));
        }
    }

    private void dropAt(Point point) {
        if (!isNew) {
            model.apply("Break links", graph -> LinkEdits.disconnect(graph, graph.links(source.port(), side)));
        } else if (model.view().visible().contains(point)) {
            popups.searchNode(new Landing.FromPin(point, source));
        }
    }
}
