package dev.tickwire.ui.canvas.tiles;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.geometry.Camera;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javafx.scene.Group;
import javafx.scene.canvas.GraphicsContext;

/**
 * Shows a picture of any size as cached tiles. During a zoom the tiles at hand are stretched, and sharp ones take their
 * place a few each frame.
 */
public final class TileCache extends Group {
    private static final int TILES_PER_ZOOMING_FRAME = 5;
    private static final int SCREENS_KEPT = 3;
    /** How far tiles may be stretched or shrunk while the zoom goes on, before others are begun. */
    private static final double MOST_STRETCH = 1.6;

    private final Painter painter;
    /** The tiles of the current scale, least recently shown first. */
    private final Map<Tile, SharpCanvas> current = new LinkedHashMap<>(16, 0.75f, true);
    /** Tiles of earlier scales, which stand in until they are covered. */
    private final Map<Tile, SharpCanvas> standIns = new HashMap<>();

    private final Deque<SharpCanvas> spare = new ArrayDeque<>();
    private double scale = 1;
    private double outputScale = 1;

    /** Draws a part of the picture, in canvas units. */
    @FunctionalInterface
    public interface Painter {
        /** @return false if there was nothing to draw */
        boolean paint(GraphicsContext graphics, Box area, double scale);
    }

    public TileCache(Painter painter) {
        this.painter = painter;
        setManaged(false);
        setAutoSizeChildren(false);
    }

    /** Forgets the tiles whose areas pass a test, so that they are painted again when next shown. */
    public void invalidate(Predicate<Box> stale) {
        discard(current, tile -> stale.test(tile.area()));
        discard(standIns, tile -> stale.test(tile.area()));
    }

    /**
     * Brings the tiles up to date for a view.
     *
     * @param zooming whether the scale is still changing
     * @return whether all is sharp; if not, call again in the next frame
     */
    public boolean show(Camera camera, double width, double height, double screenScale, boolean zooming) {
        if (screenScale != outputScale) {
            outputScale = screenScale;
            invalidate(area -> true);
        }
        double stretch = Math.max(camera.scale() / scale, scale / camera.scale());
        if (stretch > (zooming && !current.isEmpty() ? MOST_STRETCH : 1)) {
            changeScale(camera.scale());
        }
        Box view = camera.visible(width, height);
        List<Tile> wanted = Tile.covering(view, scale);
        List<Tile> missing = new ArrayList<>(
                wanted.stream().filter(tile -> current.get(tile) == null).toList());
        missing = paintSome(missing, view.centre(), zooming || !standIns.isEmpty());
        List<Box> holes =
                missing.stream().map(tile -> tile.area().grown(-1 / scale)).toList();
        discard(
                standIns,
                tile -> !tile.area().intersects(view) || holes.stream().noneMatch(tile.area()::intersects));
        trimTo(wanted.size() * SCREENS_KEPT);
        current.forEach((tile, picture) -> tile.place(picture, camera));
        standIns.forEach((tile, picture) -> tile.place(picture, camera));
        return missing.isEmpty() && scale == camera.scale();
    }

    private void changeScale(double next) {
        scale = next;
        current.forEach((tile, picture) -> {
            SharpCanvas older = standIns.put(tile, picture);
            if (older != null) {
                release(older);
            }
        });
        current.clear();
    }

    /** Paints bare ground first, then from the middle outwards, and gives the tiles that must wait. */
    private List<Tile> paintSome(List<Tile> missing, Point centre, boolean rationed) {
        int count = rationed ? Math.min(missing.size(), TILES_PER_ZOOMING_FRAME) : missing.size();
        if (count < missing.size()) {
            missing.sort(Comparator.comparing(this::hasStandIn)
                    .thenComparingDouble(tile -> tile.area().centre().distanceTo(centre)));
        }
        for (Tile tile : missing.subList(0, count)) {
            SharpCanvas picture = spare.isEmpty() ? newPicture() : spare.pop();
            GraphicsContext graphics = picture.begin(Tile.SIDE, Tile.SIDE, outputScale, tile.camera());
            picture.setVisible(painter.paint(graphics, tile.area(), scale));
            picture.toFront();
            current.put(tile, picture);
        }
        return missing.subList(count, missing.size());
    }

    private boolean hasStandIn(Tile tile) {
        Point centre = tile.area().centre();
        return standIns.keySet().stream().anyMatch(old -> old.area().contains(centre));
    }

    private SharpCanvas newPicture() {
        SharpCanvas picture = new SharpCanvas();
        getChildren().add(picture);
        return picture;
    }

    private void trimTo(int size) {
        Iterator<SharpCanvas> oldest = current.values().iterator();
        while (current.size() > size) {
            release(oldest.next());
            oldest.remove();
        }
    }

    private void discard(Map<Tile, SharpCanvas> tiles, Predicate<Tile> unwanted) {
        tiles.entrySet().removeIf(entry -> {
            boolean goes = unwanted.test(entry.getKey());
            if (goes) {
                release(entry.getValue());
            }
            return goes;
        });
    }

    private void release(SharpCanvas picture) {
        picture.setVisible(false);
        spare.push(picture);
    }
}
