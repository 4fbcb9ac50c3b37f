package dev.tickwire.ui.canvas.tiles;

import dev.tickwire.edit.Box;
import dev.tickwire.model.shape.Part;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** Copies the nearest pixels into one picture of the view's size. */
final class PixelStretcher implements Stretcher {
    private final ImageView view = new ImageView();
    private Sheet sheet = Sheet.of(1, 1);
    /** That of the frame before, which the render thread may still be reading. */
    private Sheet last = Sheet.of(1, 1);

    /** The rows of an image that are being copied. */
    private int[] band = {};

    private record Sheet(PixelBuffer<IntBuffer> buffer, Image image) {
        static Sheet of(int width, int height) {
            PixelBuffer<IntBuffer> buffer = new PixelBuffer<>(
                    width, height, IntBuffer.allocate(width * height), PixelFormat.getIntArgbPreInstance());
            return new Sheet(buffer, new WritableImage(buffer));
        }

        int[] pixels() {
            return buffer.getBuffer().array();
        }

        int width() {
            return buffer.getWidth();
        }
    }

    PixelStretcher() {
        view.setManaged(false);
        view.setMouseTransparent(true);
    }

    @Override
    public Node node() {
        return view;
    }

    @Override
    public void show(List<Part> parts, double width, double height, double outputScale) {
        int columns = (int) Math.max(1, Math.ceil(width * outputScale));
        int rows = (int) Math.max(1, Math.ceil(height * outputScale));
        Sheet free = last;
        last = sheet;
        sheet = free.width() == columns && free.buffer.getHeight() == rows ? free : Sheet.of(columns, rows);
        view.setImage(sheet.image);
        view.setFitWidth(columns / outputScale);
        view.setFitHeight(rows / outputScale);
        sheet.buffer.updateBuffer(changed -> {
            Box whole = new Box(0, 0, columns, rows);
            Gaps bare = new Gaps(List.of(whole));
            for (Part part : parts) {
                Box target = inPixels(part.target(), outputScale);
                bare.fill(target).forEach(shown -> copy(part, target, shown));
            }
            bare.fill(whole).forEach(this::clear);
            return null;
        });
    }

    private static Box inPixels(Box box, double outputScale) {
        return new Box(
                Math.rint(box.x() * outputScale),
                Math.rint(box.y() * outputScale),
                Math.rint(box.width() * outputScale),
                Math.rint(box.height() * outputScale));
    }

    /** @param shown the part of {@code target} that is in the picture */
    private void copy(Part part, Box target, Box shown) {
        Box source = part.source();
        int[] columns = nearest(source.x(), source.width() / target.width(), shown.x() - target.x(), shown.width());
        int[] rows = nearest(source.y(), source.height() / target.height(), shown.y() - target.y(), shown.height());
        int stride = (int) part.image().getWidth();
        int lines = rows[rows.length - 1] - rows[0] + 1;
        if (band.length < stride * lines) {
            band = new int[stride * lines];
        }
        part.image()
                .getPixelReader()
                .getPixels(0, rows[0], stride, lines, PixelFormat.getIntArgbPreInstance(), band, 0, stride);
        int[] pixels = sheet.pixels();
        for (int y = 0; y < rows.length; y++) {
            int start = ((int) shown.y() + y) * sheet.width() + (int) shown.x();
            if (y > 0 && rows[y] == rows[y - 1]) {
                System.arraycopy(pixels, start - sheet.width(), pixels, start, columns.length);
            } else {
                pick(band, (rows[y] - rows[0]) * stride, columns, pixels, start);
            }
        }
    }

    private static void pick(int[] source, int row, int[] columns, int[] target, int start) {
        for (int x = 0; x < columns.length; x++) {
            target[start + x] = source[row + columns[x]];
        }
    }

    /** The source pixel under the middle of each of so many target pixels, after some that are skipped. */
    private static int[] nearest(double origin, double step, double skipped, double count) {
        int[] indexes = new int[(int) count];
        Arrays.setAll(indexes, i -> (int) (origin + (skipped + i + 0.5) * step));
        return indexes;
    }

    private void clear(Box area) {
        for (int y = (int) area.y(); y < area.bottom(); y++) {
            int start = y * sheet.width();
            Arrays.fill(sheet.pixels(), start + (int) area.x(), start + (int) area.right(), 0);
        }
    }
}
