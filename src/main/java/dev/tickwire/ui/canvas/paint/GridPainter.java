package dev.tickwire.ui.canvas.paint;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.graph.NodeMetrics;

/** Draws the ground. The grid gets coarser with distance, so that its lines keep apart. */
final class GridPainter {
    private static final int FINE_LINES_PER_STRONG = 8;
    private static final double CLOSEST_PIXELS = 11;

    private GridPainter() {}

    static void paint(Pen pen, Box area) {
        pen.fill(area.grown(1 / pen.scale()), 0, pen.colour(Ink.GROUND));
        double step = NodeMetrics.GRID;
        while (step * pen.scale() < CLOSEST_PIXELS) {
            step *= 2;
        }
        lines(pen, area, step, Ink.GRID);
        lines(pen, area, step * FINE_LINES_PER_STRONG, Ink.GRID_STRONG);
    }

    private static void lines(Pen pen, Box area, double step, Ink ink) {
        double pixel = 1 / pen.scale();
        pen.graphics().setFill(pen.colour(ink));
        for (long line = (long) Math.floor(area.x() / step); line * step < area.right(); line++) {
            pen.graphics().fillRect(Math.rint(line * step / pixel) * pixel, area.y(), pixel, area.height());
        }
        for (long line = (long) Math.floor(area.y() / step); line * step < area.bottom(); line++) {
            pen.graphics().fillRect(area.x(), Math.rint(line * step / pixel) * pixel, area.width(), pixel);
        }
    }
}
