package dev.tickwire.ui.canvas.gesture;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Port;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.edit.graph.WiringRule;
import dev.tickwire.ui.canvas.geometry.DrawnNode;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import dev.tickwire.ui.canvas.geometry.Hit;
import dev.tickwire.ui.canvas.geometry.HitTest;
import dev.tickwire.ui.canvas.paint.Ink;
import dev.tickwire.ui.canvas.paint.LinkPainter;
import dev.tickwire.ui.canvas.paint.Pen;
import dev.tickwire.ui.canvas.paint.PinPainter;
import dev.tickwire.ui.canvas.paint.Preview;
import dev.tickwire.ui.canvas.state.CanvasModel;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Drags the loose ends of links whose other ends stay on their pins: finds the pin that would take them, and draws them. */
abstract class LooseEnds implements Gesture {
    /** Of a hub's links only so many are drawn and tried; the edit itself tries them all. */
    private static final int MOST_PREVIEWED = 32;

    final CanvasModel model;
    private final List<DrawnPin> anchors;
    private final Side side;
    private final @Nullable DrawnPin home;
    private final Preview preview;
    private Point at;
    private Hit hit = new Hit.Ground();
    private @Nullable DrawnPin target;
    private @Nullable String refusal;

    /**
     * @param anchors where the links stay, all on one side
     * @param home the pin that the loose ends were taken from, which takes them back
     * @param hidden the links as they were
     */
    LooseEnds(CanvasModel model, List<DrawnPin> anchors, @Nullable DrawnPin home, Set<GraphLink> hidden) {
        this.model = model;
        this.anchors = anchors.subList(0, Math.min(anchors.size(), MOST_PREVIEWED));
        this.home = home;
        side = anchors.get(0).side().opposite();
        at = anchors.get(0).centre();
        preview = new Preview(Set.of(), hidden, pin -> !pin.isSameAs(anchors.get(0)) && refusalOf(pin) != null);
    }

    private @Nullable String refusalOf(DrawnPin pin) {
        if (pin.side() != side) {
            return "A link goes from an output to an input.";
        }
        if (home != null && pin.isSameAs(home)) {
            return null;
        }
        return anchors.stream()
                .flatMap(anchor -> Stream.ofNullable(WiringRule.refusal(model.graph(), anchor.linkTo(pin))))
                .findFirst()
                .orElse(null);
    }

    @Override
    public void moveTo(Pointer pointer) {
        at = pointer.at();
        hit = HitTest.at(model.geometry(), at, model.view().camera().scale());
        DrawnPin aimed =
                hit instanceof Hit.OnPin on ? on.pin() : hit instanceof Hit.OnNode on ? pinOf(on.node()) : null;
        if (aimed != null && aimed.isSameAs(anchors.get(0))) {
            target = null;
            refusal = null;
            return;
        }
        refusal = aimed != null
                ? refusalOf(aimed)
                : hit instanceof Hit.OnNode on && !isAnchoredAt(on.node())
                        ? "It has no " + (side == Side.IN ? "input" : "output") + " that takes this link."
                        : null;
        target = refusal == null ? aimed : null;
    }

    private boolean isAnchoredAt(DrawnNode node) {
        return node.item().equals(anchors.get(0).port().item());
    }

    /** Over a node's body the pin in that row is meant, else the first that fits. */
    private @Nullable DrawnPin pinOf(DrawnNode node) {
        if (isAnchoredAt(node)) {
            return null;
        }
        for (DrawnPin pin : node.pinsLevelWith(Box.around(at, 0))) {
            if (pin.side() == side) {
                return pin;
            }
        }
        Port fit = WiringRule.firstFit(
                model.graph(), node.item(), side, anchors.get(0).port());
        return fit == null ? null : node.pin(side, fit);
    }

    /** The ends were let go on a pin that takes them. */
    abstract void dropOn(DrawnPin pin);

    /** They were let go where there is no node. */
    abstract void dropAt(Point point);

    @Override
    public void commit() {
        if (target != null) {
            dropOn(target);
        } else if (refusal != null) {
            model.shell().notifyWarning(refusal);
        } else if (isOverNoNode()) {
            dropAt(at);
        }
    }

    /** Why what is under the pointer will not take them. */
    @Override
    public String hint() {
        return Objects.requireNonNullElse(refusal, "");
    }

    boolean isOverNoNode() {
        return !(hit instanceof Hit.OnNode || hit instanceof Hit.OnPin);
    }

    @Override
    public void paint(Pen pen, Box visible) {
        Point end = target == null ? at : target.centre();
        anchors.forEach(anchor -> LinkPainter.loose(pen, anchor, end, refusal != null));
        if (target != null) {
            PinPainter.halo(pen, target, Ink.ADDED);
        }
    }

    @Override
    public Preview preview() {
        return preview;
    }
}
