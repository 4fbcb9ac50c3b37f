package dev.tickwire.ui.canvas.state;

import dev.tickwire.edit.Box;
import dev.tickwire.ui.canvas.geometry.Camera;
import java.util.stream.Stream;

/**
 * A part of the view in which something is to be shown.
 *
 * @param box in the view's coordinates
 */
record ViewArea(Box box) {
    /** The largest parts of it on each side of a control that covers some of it. */
    Stream<ViewArea> beside(Box cover) {
        return Stream.of(
                        new Box(box.x(), box.y(), box.width(), cover.y() - box.y()),
                        new Box(box.x(), cover.bottom(), box.width(), box.bottom() - cover.bottom()),
                        new Box(box.x(), box.y(), cover.x() - box.x(), box.height()),
                        new Box(cover.right(), box.y(), box.right() - cover.right(), box.height()))
                .filter(part -> part.width() > box.width() / 3 && part.height() > box.height() / 3)
                .map(ViewArea::new);
    }

    Camera framing(Box area) {
        return Camera.framing(area, box.width(), box.height()).panned(box.x(), box.y());
    }

    Camera including(Box area, Camera from) {
        return from.panned(-box.x(), -box.y())
                .including(area, box.width(), box.height())
                .panned(box.x(), box.y());
    }
}
