package dev.tickwire.ui.canvas.tiles;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.geometry.Camera;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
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
    private static final int TILES_PER_ZOOMING_FRAME = 2;
    private static final int TILES_PER_SHARPENING_FRAME = 5;
    private static final int SCREENS_KEPT = 3;
    /** How far tiles may be stretched or shrunk while the zoom goes on, before others are begun. */
    private static final double MOST_STRETCH = 1.6;

    private final Painter painter;
    /** The tiles of the camera's very scale, least recently shown first. */
    private final Map<Tile, SharpCanvas> sharp = new LinkedHashMap<>(16, 0.75f, true);

    private final Stills stills = new Stills();
    private final Deque<SharpCanvas> spare = new ArrayDeque<>();
    /** The scale at which tiles are painted, which differs from the camera's during a zoom. */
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
        if (camera.scale() != scale) {
            freeze(camera.visible(width, height));
            scale = zooming && !stills.isEmpty() ? scaleOnTheWayTo(camera.scale()) : camera.scale();
        }
        if (scale == camera.scale()) {
            return showSharp(camera, width, height, zooming);
        }
        showStretched(camera, width, height);
        return false;
    }

    private boolean showSharp(Camera camera, double width, double height, boolean zooming) {
        Box view = camera.visible(width, height);
        List<Tile> wanted = Tile.covering(view, scale);
        List<Tile> missing =
                wanted.stream().filter(tile -> sharp.get(tile) == null).toList();
        int ration = stills.isEmpty() ? missing.size() : zooming ? TILES_PER_ZOOMING_FRAME : TILES_PER_SHARPENING_FRAME;
        List<Box> holes = paintSome(missing, ration, view.centre()).stream()
                .map(tile -> camera.toScreen(tile.area()))
                .toList();
        stills.show(holes, camera, width, height, outputScale);
        sharp.keySet().stream()
                .limit(Math.max(0, sharp.size() - wanted.size() * SCREENS_KEPT))
                .toList()
                .forEach(this::release);
        sharp.forEach((tile, picture) -> picture.place(
                camera.x() - tile.camera().x(), camera.y() - tile.camera().y(), 1));
        return holes.isEmpty();
    }

    /** New stills come last, and show in the next frame: a snapshot waits for the render thread to finish the frame before. */
    private void showStretched(Camera camera, double width, double height) {
        stills.show(List.of(new Box(0, 0, width, height)), camera, width, height, outputScale);
        Box view = camera.visible(width, height);
        paintSome(
                Tile.covering(view, scale).stream()
                        .filter(tile -> !stills.has(tile))
                        .toList(),
                TILES_PER_ZOOMING_FRAME,
                view.centre());
        freeze(view);
    }

    /** A steady zoom outwards gets tiles for the scale that it will soon reach, as they cover the new ground sooner. */
    private double scaleOnTheWayTo(double shown) {
        double stretch = shown / scale;
        if (stretch > MOST_STRETCH || stretch < 1 / (MOST_STRETCH * MOST_STRETCH)) {
            return shown;
        }
        return stretch < 1 / MOST_STRETCH ? shown / MOST_STRETCH : scale;
    }

    /** Turns the sharp tiles that are in view into stills, and drops the rest. */
    private void freeze(Box view) {
        Map<Tile, SharpCanvas> pictures = new HashMap<>(sharp);
        pictures.keySet().forEach(this::release);
        pictures.entrySet()
                .removeIf(each ->
                        !each.getValue().isVisible() || !each.getKey().area().intersects(view));
        stills.add(pictures, outputScale);
    }

    /** Paints bare ground first, then from the middle outwards, and gives the tiles that must wait. */
    private List<Tile> paintSome(List<Tile> missing, int ration, Point centre) {
        List<Tile> queue = new ArrayList<>(missing);
        if (ration < queue.size()) {
            Set<Tile> covered = queue.stream()
                    .filter(tile -> stills.covers(tile.area().centre()))
                    .collect(Collectors.toSet());
            queue.sort(Comparator.<Tile, Boolean>comparing(covered::contains)
                    .thenComparingDouble(tile -> tile.area().centre().distanceTo(centre)));
        }
        queue.stream().limit(ration).forEach(this::paint);
        return queue.stream().skip(ration).toList();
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
