package dev.tickwire.ui.canvas.paint;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.Curve;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;

/** Boxes and thin lines written straight into pixels: a hundred times cheaper than shapes, for when there are thousands. */
final class Sketch {
    private static final double PIXELS_PER_CHORD = 12;
    private static final int MOST_CHORDS = 24;

    private final Box area;
    private final double scale;
    private final int width;
    private final int height;
    private final int[] pixels;

    public Sketch(Box area, double scale) {
        this.area = area;
        this.scale = scale;
        width = Math.max(1, (int) Math.round(area.width() * scale));
        height = Math.max(1, (int) Math.round(area.height() * scale));
        pixels = new int[width * height];
    }

    /** Fills at least one pixel, so that nothing vanishes with distance. */
    public void box(Box box, Color colour) {
        double x = Math.floor(x(box.x()));
        double y = Math.floor(y(box.y()));
        int left = (int) Math.max(0, x);
        int right = (int) Math.min(width, x + Math.max(1, Math.rint(box.width() * scale)));
        int bottom = (int) Math.min(height, y + Math.max(1, Math.rint(box.height() * scale)));
        int argb = opaque(colour);
        for (int row = (int) Math.max(0, y); row < bottom && left < right; row++) {
            Arrays.fill(pixels, row * width + left, row * width + right, argb);
        }
    }

    public void curves(List<Curve> curves, Color colour) {
        int argb = opaque(colour);
        for (Curve curve : curves) {
            int chords =
                    (int) Math.min(MOST_CHORDS, 1 + curve.from().distanceTo(curve.to()) * scale / PIXELS_PER_CHORD);
            Point last = curve.from();
            for (int i = 1; i <= chords; i++) {
                Point next = curve.at((double) i / chords);
                line(x(last.x()), y(last.y()), x(next.x()) - x(last.x()), y(next.y()) - y(last.y()), argb);
                last = next;
            }
        }
    }

    /** Steps only along the part of a line that is inside the picture. */
    private void line(double x, double y, double dx, double dy, int argb) {
        double enters = Math.max(0, Math.max(entry(x, dx, width), entry(y, dy, height)));
        double leaves = Math.min(1, Math.min(1 - entry(x + dx, -dx, width), 1 - entry(y + dy, -dy, height)));
        double steps = Math.ceil(Math.max(1, Math.max(Math.abs(dx), Math.abs(dy))));
        double first = Math.floor(enters * steps);
        int count = (int) Math.min(width + height, Math.ceil(leaves * steps) - first);
        double across = dx / steps;
        double down = dy / steps;
        for (int step = 0; step <= count; step++) {
            double column = x + across * (first + step);
            double row = y + down * (first + step);
            if (column >= 0 && column < width && row >= 0 && row < height) {
                pixels[((int) row) * width + (int) column] = argb;
            }
        }
    }

    /** The share of a move after which it is between 0 and {@code size}; above 1 if it never is. */
    private static double entry(double start, double move, int size) {
        double gap = start < 0 ? -start : start > size ? size - start : 0;
        return gap == 0 ? 0 : gap * move > 0 ? gap / move : 2;
    }

    public void drawWith(Pen pen) {
        PixelBuffer<IntBuffer> buffer =
                new PixelBuffer<>(width, height, IntBuffer.wrap(pixels), PixelFormat.getIntArgbPreInstance());
        pen.graphics().setImageSmoothing(false);
        pen.graphics().drawImage(new WritableImage(buffer), area.x(), area.y(), width / scale, height / scale);
    }

    private double x(double canvasX) {
        return (canvasX - area.x()) * scale;
    }

    private double y(double canvasY) {
        return (canvasY - area.y()) * scale;
    }

    private static int opaque(Color colour) {
        return 0xFF000000
                | (int) (colour.getRed() * 255) << 16
                | (int) (colour.getGreen() * 255) << 8
                | (int) (colour.getBlue() * 255);
    }
}
