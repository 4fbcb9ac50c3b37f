package dev.tickwire.ui.canvas.tiles;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.geometry.Camera;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.scene.Group;
import javafx.scene.canvas.GraphicsContext;

/**
 * Shows a picture of any size as cached tiles. During a zoom the tiles at hand are stretched, and sharp ones take their
 * place a few each frame.
 */
public final class TileCache extends Group {
    private static final int TILES_PER_ZOOMING_FRAME = 3;
    private static final int TILES_PER_SHARPENING_FRAME = 5;
    private static final int SCREENS_KEPT = 3;
    /** How far tiles may be stretched or shrunk while the zoom goes on, before others are begun. */
    private static final double MOST_STRETCH = 1.6;

    private final Painter painter;
    /** The tiles of the camera's very scale, least recently shown first. */
    private final Map<Tile, SharpCanvas> sharp = new LinkedHashMap<>(16, 0.75f, true);

    private final Stills stills = new Stills();
    private final Deque<SharpCanvas> spare = new ArrayDeque<>();
    /** The scale at which tiles are painted, which lags behind the camera's during a zoom. */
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
        getChildren().add(stills.node());
    }

    /** Forgets the tiles whose areas pass a test, so that they are painted again when next shown. */
    public void invalidate(Predicate<Box> stale) {
        sharp.keySet().stream().filter(tile -> stale.test(tile.area())).toList().forEach(this::release);
        stills.discard(tile -> stale.test(tile.area()));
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
        Box view = camera.visible(width, height);
        if (camera.scale() != scale) {
            freeze(view);
            boolean lagging = zooming
                    && !stills.isEmpty()
                    && Math.max(camera.scale() / scale, scale / camera.scale()) <= MOST_STRETCH;
            scale = lagging ? scale : camera.scale();
        }
        boolean exact = scale == camera.scale();
        List<Tile> wanted = Tile.covering(view, scale);
        List<Tile> missing = wanted.stream()
                .filter(tile -> exact ? sharp.get(tile) == null : !stills.has(tile))
                .toList();
        int ration = stills.isEmpty() ? missing.size() : zooming ? TILES_PER_ZOOMING_FRAME : TILES_PER_SHARPENING_FRAME;
        List<Box> holes = paintSome(missing, ration, view.centre());
        if (!exact) {
            freeze(view);
        }
        stills.discard(tile -> !tile.area().intersects(view)
                || ((exact || tile.scale() != scale) && holes.stream().noneMatch(tile.area()::intersects)));
        stills.show(camera, width, height, outputScale);
        sharp.keySet().stream()
                .limit(Math.max(0, sharp.size() - wanted.size() * SCREENS_KEPT))
                .toList()
                .forEach(this::release);
        sharp.forEach((tile, picture) -> picture.place(
                camera.x() - tile.camera().x(), camera.y() - tile.camera().y(), 1));
        return exact && holes.isEmpty();
    }

    /** Turns the sharp tiles that are in view into stills, and drops the rest. */
    private void freeze(Box view) {
        Map.copyOf(sharp).forEach((tile, picture) -> {
            release(tile);
            if (picture.isVisible() && tile.area().intersects(view)) {
                stills.add(tile, picture, outputScale);
            }
        });
    }

    /** Paints bare ground first, then from the middle outwards, and gives the areas that must wait. */
    private List<Box> paintSome(List<Tile> missing, int ration, Point centre) {
        List<Tile> queue = new ArrayList<>(missing);
        if (ration < queue.size()) {
            Set<Tile> covered = queue.stream()
                    .filter(tile -> stills.covers(tile.area().centre()))
                    .collect(Collectors.toSet());
            queue.sort(Comparator.<Tile, Boolean>comparing(covered::contains)
                    .thenComparingDouble(tile -> tile.area().centre().distanceTo(centre)));
        }
        queue.stream().limit(ration).forEach(this::paint);
        return queue.stream()
                .skip(ration)
                .map(tile -> tile.area().grown(-1 / scale))
                .toList();
    }

    private void paint(Tile tile) {
        SharpCanvas picture = spare.isEmpty() ? new SharpCanvas() : spare.pop();
        picture.setVisible(
                painter.paint(picture.begin(Tile.SIDE, Tile.SIDE, outputScale, tile.camera()), tile.area(), scale));
        getChildren().add(picture);
        sharp.put(tile, picture);
    }

    private void release(Tile tile) {
        SharpCanvas picture = Objects.requireNonNull(sharp.remove(tile));
        getChildren().remove(picture);
        spare.push(picture);
    }
}
