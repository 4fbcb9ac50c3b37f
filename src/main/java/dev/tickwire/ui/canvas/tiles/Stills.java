package dev.tickwire.ui.canvas.tiles;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.geometry.Camera;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;

/** Snapshots of tiles, shown stretched during a zoom and until sharp tiles cover them. */
final class Stills {
    /** Without a graphics card, smoothing a screenful takes longer than a whole frame may. */
    private static final boolean SMOOTH = Platform.isSupported(ConditionalFeature.SCENE3D);

    private final SharpCanvas canvas = new SharpCanvas();
    /** From the back to the front. */
    private final Map<Tile, Image> images = new LinkedHashMap<>();

    private final SnapshotParameters transparent = new SnapshotParameters();

    Stills() {
        transparent.setFill(Color.TRANSPARENT);
    }

    Node node() {
        return canvas;
    }

    /** @param picture outside any scene, as a snapshot would otherwise lay out the whole window */
    void add(Tile tile, SharpCanvas picture, double outputScale) {
        picture.place(0, 0, outputScale);
        images.remove(tile);
        images.put(tile, picture.snapshot(transparent, null));
    }

    boolean isEmpty() {
        return images.isEmpty();
    }

    boolean has(Tile tile) {
        return images.containsKey(tile);
    }

    boolean covers(Point point) {
        return images.keySet().stream().anyMatch(tile -> tile.area().contains(point));
    }

    void discard(Predicate<Tile> unwanted) {
        images.keySet().removeIf(unwanted);
    }

    void show(Camera camera, double width, double height, double outputScale) {
        canvas.setVisible(!images.isEmpty());
        if (images.isEmpty()) {
            return;
        }
        GraphicsContext graphics = canvas.begin(width, height, outputScale, Camera.HOME);
        canvas.place(0, 0, 1);
        graphics.setImageSmoothing(SMOOTH);
        images.forEach((tile, image) -> {
            Box place = camera.toScreen(tile.area());
            double x = Math.rint(place.x());
            double y = Math.rint(place.y());
            graphics.drawImage(image, x, y, Math.rint(place.right()) - x, Math.rint(place.bottom()) - y);
        });
    }
}
