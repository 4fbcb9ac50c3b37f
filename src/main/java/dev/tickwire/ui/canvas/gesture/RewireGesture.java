package dev.tickwire.ui.canvas.gesture;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.graph.LinkEdits;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.ui.canvas.geometry.DrawnLink;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import dev.tickwire.ui.canvas.paint.Pen;
import dev.tickwire.ui.canvas.state.CanvasModel;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Carries all the links of a pin to another pin. Dropped on empty canvas, they are removed. */
final class RewireGesture implements Gesture {
    private final CanvasModel model;
    private final DrawnPin source;
    private final LooseEnds ends;

    /** @param links those of {@code source}; at least one */
    RewireGesture(CanvasModel model, DrawnPin source, List<DrawnLink> links) {
        this.model = model;
        this.source = source;
        ends = new LooseEnds(
                model,
                links.stream()
                        .map(link -> source.side() == Side.IN ? link.from() : link.to())
                        .toList(),
                source);
        model.highlights().hide(links.stream().map(DrawnLink::id).collect(Collectors.toSet()));
    }

    @Override
    public void moveTo(Pointer pointer) {
        ends.moveTo(pointer.at());
    }

    @Override
    public void paint(Pen pen, Box visible) {
        ends.paint(pen);
    }

    @Override
    public void end() {
        ends.end();
        model.highlights().hide(Set.of());
    }

    @Override
    public void commit() {
        ends.target()
                .filter(target -> !target.isSameAs(source))
                .ifPresent(target -> model.apply(
                        "Move links",
                        graph -> LinkEdits.moveLinks(graph, source.side(), source.port(), target.port())));
        ends.refusal().ifPresent(model.session().shell()::notifyWarning);
        if (ends.isOverNoNode()) {
            model.apply("Break links", graph -> LinkEdits.disconnect(graph, source.port(), source.side()));
        }
    }

    @Override
    public String hint() {
        return ends.refusal().orElse(ends.isOverNoNode() ? "Drop here to break the links." : "");
    }
}
