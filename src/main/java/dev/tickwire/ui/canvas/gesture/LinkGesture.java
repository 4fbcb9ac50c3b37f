package dev.tickwire.ui.canvas.gesture;

import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.LinkEdits;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import dev.tickwire.ui.canvas.popup.Popups;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.canvas.state.Landing;
import java.util.List;
import java.util.Set;

/** Draws a new link from a pin. Dropped on empty canvas, it asks for a node to end on. */
final class LinkGesture extends LooseEnds {
    private final Popups popups;
    private final DrawnPin source;

    LinkGesture(CanvasModel model, Popups popups, DrawnPin source) {
        super(model, List.of(source), null, Set.of());
        this.popups = popups;
        this.source = source;
    }

    @Override
    void dropOn(DrawnPin pin) {
        model.apply("Link", graph -> LinkEdits.connect(graph, source.linkTo(pin)));
    }

    @Override
    void dropAt(Point point) {
        if (model.view().visible().contains(point)) {
            popups.searchNode(new Landing.FromPin(point, source));
        }
    }
}
