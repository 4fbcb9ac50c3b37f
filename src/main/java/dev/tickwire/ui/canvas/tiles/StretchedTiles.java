package dev.tickwire.ui.canvas.tiles;

import dev.tickwire.edit.Box;
import dev.tickwire.ui.canvas.geometry.Camera;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;

/** Snapshots of tiles, shown stretched during a zoom and until sharp tiles cover them. */
final class StretchedTiles {

    /** A graphics card stretches a screenful smoothly in no time; without one, that takes longer than a frame. */
    private static final boolean SMOOTH = Platform.isSupported(ConditionalFeature.SCENE3D);

    private final SharpCanvas canvas = new SharpCanvas();
    /** From the front to the back. */
    private final Deque<Still> stills = new ArrayDeque<>();

    /** Images to draw again while a zoom lasts, as filling fresh memory is slow. */
    private final Deque<WritableImage> spare = new ArrayDeque<>();

    private record Still(Tile tile, WritableImage image) {
        /** Draws a piece of the tile, which as a whole is at {@code place}. */
        void draw(GraphicsContext graphics, Box place, Box piece) {
            double across = image.getWidth() / place.width();
            double down = image.getHeight() / place.height();
            graphics.drawImage(
                    image,
                    (piece.x() - place.x()) * across,
                    (piece.y() - place.y()) * down,
                    piece.width() * across,
                    piece.height() * down,
                    piece.x(),
                    piece.y(),
                    piece.width(),
                    piece.height());
        }
    }

    Node node() {
        return canvas;
    }

    /** @param picture outside any scene, as a snapshot would otherwise lay out the whole window */
    void add(Tile tile, SharpCanvas picture, double outputScale) {
        SnapshotParameters transparent = new SnapshotParameters();
        transparent.setFill(Color.TRANSPARENT);
        picture.place(0, 0, outputScale);
        picture.setVisible(true);
        stills.addFirst(new Still(tile, picture.snapshot(transparent, spare.poll())));
        picture.setVisible(false);
    }

    boolean isEmpty() {
        return stills.isEmpty();
    }

    boolean has(Tile tile) {
        return stills.stream().anyMatch(still -> still.tile.equals(tile));
    }

    boolean covers(Box area) {
        Gaps gaps = new Gaps(List.of(area));
        stills.forEach(still -> gaps.fill(still.tile.area()));
        return gaps.areClosed();
    }

    void clear() {
        stills.clear();
        spare.clear();
    }

    /**
     * Fills each pixel of some holes from the frontmost still that has it, as stretching is dear. Stills that fill
     * nothing are dropped.
     *
     * @param holes in the view's own coordinates
     */
    void show(List<Box> holes, Camera camera, double width, double height, double outputScale) {
        canvas.setVisible(!holes.isEmpty() && !stills.isEmpty());
        if (!canvas.isVisible()) {
            clear();
            return;
        }
        GraphicsContext graphics = canvas.begin(width, height, outputScale, Camera.HOME);
        graphics.setImageSmoothing(SMOOTH);
        Gaps gaps =
                new Gaps(holes.stream().map(hole -> onPixels(hole, outputScale)).toList());
        for (Iterator<Still> next = stills.iterator(); next.hasNext(); ) {
            Still still = next.next();
            Box place = onPixels(camera.toScreen(still.tile.area()), outputScale);
            List<Box> pieces = gaps.fill(place);
            pieces.forEach(piece -> still.draw(graphics, place, piece));
            if (pieces.isEmpty()) {
                next.remove();
                spare.push(still.image);
            }
        }
    }

    private static Box onPixels(Box box, double outputScale) {
        DoubleUnaryOperator snap = edge -> Math.rint(edge * outputScale) / outputScale;
        return Box.ofEdges(
                snap.applyAsDouble(box.x()),
                snap.applyAsDouble(box.y()),
                snap.applyAsDouble(box.right()),
                snap.applyAsDouble(box.bottom()));
    }
}
