package dev.tickwire.ui.canvas.tiles;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.geometry.Camera;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;

/** Snapshots of tiles, shown stretched during a zoom and until sharp tiles cover them. */
final class Stills {

    /** Each snapshot waits for the render thread, so it takes several tiles, one under the other. */
    private static final int TILES_PER_SNAPSHOT = 4;

    private final Stretcher stretcher = Stretcher.quickest();
    /** From the front to the back. */
    private final Deque<Still> stills = new ArrayDeque<>();

    /** @param top where in the image the tile's square begins */
    private record Still(Tile tile, Image image, double top) {
        /** A piece of the tile, which as a whole is at {@code place}. */
        Stretcher.Part part(Box place, Box piece) {
            double across = image.getWidth() / place.width();
            double down = image.getWidth() / place.height();
            Box source = new Box(
                    (piece.x() - place.x()) * across,
                    top + (piece.y() - place.y()) * down,
                    piece.width() * across,
                    piece.height() * down);
            return new Stretcher.Part(image, source, piece);
        }
    }

    Node node() {
        return stretcher.node();
    }

    /** @param pictures outside any scene, as a snapshot would otherwise lay out the whole window */
    void add(Map<Tile, SharpCanvas> pictures, double outputScale) {
        List<Tile> tiles = List.copyOf(pictures.keySet());
        double side = Math.rint(Tile.SIDE * outputScale);
        for (int first = 0; first < tiles.size(); first += TILES_PER_SNAPSHOT) {
            List<Tile> batch = tiles.subList(first, Math.min(tiles.size(), first + TILES_PER_SNAPSHOT));
            Image image = snapshot(batch.stream().map(pictures::get).toList(), side);
            for (int i = 0; i < batch.size(); i++) {
                stills.addFirst(new Still(batch.get(i), image, i * side));
            }
        }
    }

    private static Image snapshot(List<SharpCanvas> pictures, double side) {
        for (int i = 0; i < pictures.size(); i++) {
            pictures.get(i).place(0, i * side, side / Tile.SIDE);
        }
        SnapshotParameters parameters = new SnapshotParameters();
        parameters.setFill(Color.TRANSPARENT);
        parameters.setViewport(new Rectangle2D(0, 0, side, pictures.size() * side));
        Group column = new Group(List.<Node>copyOf(pictures));
        Image image = column.snapshot(parameters, null);
        column.getChildren().clear();
        return image;
    }

    boolean isEmpty() {
        return stills.isEmpty();
    }

    boolean has(Tile tile) {
        return stills.stream().anyMatch(still -> still.tile.equals(tile));
    }

    boolean covers(Point point) {
        return stills.stream().anyMatch(still -> still.tile.area().contains(point));
    }

    void discard(Predicate<Tile> unwanted) {
        stills.removeIf(still -> unwanted.test(still.tile));
    }

    /**
     * Fills each pixel of some holes from the frontmost still that has it, as stretching is dear. Stills that fill nothing
     * are dropped.
     *
     * @param holes in the view's own coordinates
     */
    void show(List<Box> holes, Camera camera, double width, double height, double outputScale) {
        List<Stretcher.Part> parts = new ArrayList<>();
        Gaps gaps =
                new Gaps(holes.stream().map(hole -> onPixels(hole, outputScale)).toList());
        for (Iterator<Still> next = stills.iterator(); next.hasNext(); ) {
            Still still = next.next();
            Box place = onPixels(camera.toScreen(still.tile.area()), outputScale);
            List<Box> pieces = gaps.fill(place);
            pieces.forEach(piece -> parts.add(still.part(place, piece)));
            if (pieces.isEmpty()) {
                next.remove();
            }
        }
        stretcher.node().setVisible(!parts.isEmpty());
        if (!parts.isEmpty()) {
            stretcher.show(parts, width, height, outputScale);
        }
    }

    private static Box onPixels(Box box, double outputScale) {
        double x = Math.rint(box.x() * outputScale) / outputScale;
        double y = Math.rint(box.y() * outputScale) / outputScale;
        return new Box(
                x,
                y,
                Math.rint(box.right() * outputScale) / outputScale - x,
                Math.rint(box.bottom() * outputScale) / outputScale - y);
    }
}
