package dev.tickwire.ui.canvas.gesture;

import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.LinkEdits;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.ui.canvas.geometry.DrawnLink;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import dev.tickwire.ui.canvas.state.CanvasModel;
import java.util.List;
import java.util.stream.Collectors;

/** Carries all the links of a pin to another pin. Dropped on empty canvas, they are removed. */
final class RewireGesture extends LooseEnds {
    private final DrawnPin source;

    /** @param links those of {@code source}; at least one */
    RewireGesture(CanvasModel model, DrawnPin source, List<DrawnLink> links) {
        super(
                model,
                links.stream()
                        .map(source.side() == Side.IN ? DrawnLink::from : DrawnLink::to)
                        .toList(),
                source,
                links.stream().map(DrawnLink::id).collect(Collectors.toSet()));
        this.source = source;
    }

    @Override
    void dropOn(DrawnPin pin) {
        model.apply("Move links", graph -> LinkEdits.moveLinks(graph, source.side(), source.port(), pin.port()));
    }

    @Override
    void dropAt(Point point) {
        model.apply("Break links", graph -> LinkEdits.disconnect(graph, graph.links(source.port(), source.side())));
    }

    @Override
    public String hint() {
        return isOverNoNode() ? "Drop here to break the links." : super.hint();
    }
}
