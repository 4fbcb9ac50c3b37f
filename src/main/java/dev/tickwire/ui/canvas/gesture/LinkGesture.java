package dev.tickwire.ui.canvas.gesture;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.graph.LinkEdits;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import dev.tickwire.ui.canvas.paint.Pen;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.canvas.state.Landing;
import java.util.List;

/** Draws a new link from a pin. Dropped on empty canvas, it asks for a node to end on. */
final class LinkGesture implements Gesture {
    private final CanvasModel model;
    private final Prompts prompts;
    private final DrawnPin source;
    private final LooseEnds end;

    LinkGesture(CanvasModel model, Prompts prompts, DrawnPin source) {
        this.model = model;
        this.prompts = prompts;
        this.source = source;
        end = new LooseEnds(model, List.of(source), null);
    }

    @Override
    public void moveTo(Pointer pointer) {
        end.moveTo(pointer.at());
    }

    @Override
    public void paint(Pen pen, Box visible) {
        end.paint(pen);
    }

    @Override
    public void end() {
        end.end();
    }

    @Override
    public void commit() {
        end.target().ifPresent(target -> model.apply("Link", graph -> LinkEdits.connect(graph, source.linkTo(target))));
        end.refusal().ifPresent(model.session().shell()::notifyWarning);
        if (end.isOverNoNode() && model.view().visible().contains(end.at())) {
            prompts.searchNode(new Landing.FromPin(end.at(), source));
        }
    }

    @Override
    public String hint() {
        return end.refusal().orElse("");
    }
}
