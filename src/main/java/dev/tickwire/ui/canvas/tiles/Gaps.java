package dev.tickwire.ui.canvas.tiles;

import dev.tickwire.edit.Box;
import java.util.ArrayList;
import java.util.List;

/** What is left of some rectangles as others are laid over them. */
final class Gaps {
    /** Anything thinner is an error of rounding. */
    private static final double THINNEST = 0.01;

    private final List<Box> open;

    /** @param open none of which overlaps another */
    Gaps(List<Box> open) {
        this.open = new ArrayList<>(open);
    }

    /** Closes what a cover lies on, and gives the parts that were open until now. */
    List<Box> fill(Box cover) {
        List<Box> filled = new ArrayList<>();
        for (int i = open.size() - 1; i >= 0; i--) {
            Box gap = open.get(i);
            if (!gap.intersects(cover)) {
                continue;
            }
            open.remove(i);
            Box part = gap.within(cover);
            add(filled, part.x(), part.y(), part.right(), part.bottom());
            add(open, gap.x(), gap.y(), gap.right(), part.y());
            add(open, gap.x(), part.bottom(), gap.right(), gap.bottom());
            add(open, gap.x(), part.y(), part.x(), part.bottom());
            add(open, part.right(), part.y(), gap.right(), part.bottom());
        }

        return filled;
    }

    boolean areClosed() {
        return open.isEmpty();
    }

    private static void add(List<Box> boxes, double left, double top, double right, double bottom) {
        if (right - left > THINNEST && bottom - top > THINNEST) {
            boxes.add(Box.ofEdges(left, top, right, bottom));
        }
    }
}
