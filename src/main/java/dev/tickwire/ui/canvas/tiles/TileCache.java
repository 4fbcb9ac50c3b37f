package dev.tickwire.ui.canvas.tiles;

import dev.tickwire.edit.Box;
import dev.tickwire.ui.FrameBudget;
import dev.tickwire.ui.canvas.geometry.Camera;
import dev.tickwire.ui.canvas.paint.Layer;
import dev.tickwire.ui.canvas.paint.Palette;
import dev.tickwire.ui.canvas.paint.Pen;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import javafx.scene.Group;

/**
 * Shows a picture of any size as cached tiles. During a zoom the tiles at hand are stretched, and sharp ones take their
 * place a few each frame.
 */
public final class TileCache extends Group {
    /** How many tiles a frame paints while the zoom goes on, and once it rests. */
    private static final Ration ZOOMING = new Ration(2, 1);

    private static final Ration SHARPENING = new Ration(5, 5);
    private static final int SCREENS_KEPT = 3;
    /** How far tiles may be stretched while the zoom goes on, before others are begun. */
    private static final double MOST_STRETCH = 1.6;
    /** And how far shrunk, which is less, as ever more of them are needed to fill the view. */
    private static final double LEAST_STRETCH = 0.8;

    private final BiFunction<Box, Double, Layer> layers;
    private final Palette palette;
    /** The tiles of the camera's very scale, least recently shown first. */
    private final Map<Tile, Painted> sharp = new LinkedHashMap<>(16, 0.75f, true);

    private final StretchedTiles stills = new StretchedTiles();
    private final Deque<SharpCanvas> spare = new ArrayDeque<>();
    private final FrameBudget.Deferral firstTile = new FrameBudget.Deferral();
    /** The scale at which tiles are painted, which differs from the camera's during a zoom. */
    private double scale = 1;

    private double outputScale = 1;

    /** Whether a new picture is coming, whose tiles may wait. Those of an edit may not, as the ground would blink. */
    private boolean filling;

    /**
     * @param bare while the stills leave ground uncovered
     * @param covered when there is only sharpness to gain
     */
    private record Ration(int bare, int covered) {}

    private record Painted(Layer layer, SharpCanvas picture) {
        /** Out of view, its picture may have gone to the {@link CanvasBudget}. */
        boolean isLost() {
            return picture.isBlank() && !layer.isEmpty();
        }
    }

    /** @param layers gives what an area of the picture shows now, at a scale */
    public TileCache(BiFunction<Box, Double, Layer> layers, Palette palette) {
        this.layers = layers;
        this.palette = palette;
        setManaged(false);
        setAutoSizeChildren(false);
        getChildren().add(stills.node());
    }

    /**
     * Forgets the tiles that no longer show what they should at this scale, so that they are painted again when next shown.
     * Those out of view go unchecked, as most will never be shown again.
     */
    public void dropStale(double shownScale, Box view) {
        stills.clear();
        Map.copyOf(sharp).forEach((tile, painted) -> {
            if (scale != shownScale
                    || !tile.area().intersects(view)
                    || !painted.layer.equals(layers.apply(tile.area(), scale))) {
                release(tile);
            }
        });
    }

    /** Lets the tiles that the next view lacks come as the {@link FrameBudget} has time for them. */
    public void fillGradually() {
        filling = true;
    }

    /** Whether some of those tiles have yet to come. */
    public boolean isFilling() {
        return filling;
    }

    public void clear() {
        stills.clear();
        List.copyOf(sharp.keySet()).forEach(this::release);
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
            clear();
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
        dropLost();
        sharp.forEach((tile, painted) -> painted.picture.setVisible(
                !painted.layer.isEmpty() && tile.area().intersects(view)));
        List<Tile> missing =
                wanted.stream().filter(tile -> sharp.get(tile) == null).toList();

        List<Box> holes = paintSome(missing, zooming ? ZOOMING : SHARPENING, view).stream()
                .map(tile -> camera.toScreen(tile.area()))
                .toList();
        stills.show(holes, camera, width, height, outputScale);
        sharp.keySet().stream()
                .limit(Math.max(0, sharp.size() - wanted.size() * SCREENS_KEPT))
                .toList()
                .forEach(this::release);
        sharp.forEach((tile, painted) -> painted.picture.place(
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
                ZOOMING,
                view);
        freeze(view);
    }

    /** A steady zoom outwards gets tiles for the scale that it will soon reach, as they cover the new ground sooner. */
    private double scaleOnTheWayTo(double shown) {
        double stretch = shown / scale;
        if (stretch > MOST_STRETCH || stretch < LEAST_STRETCH / MOST_STRETCH) {
            return shown;
        }
        return stretch < LEAST_STRETCH ? shown / MOST_STRETCH : scale;
    }

    /** Turns the sharp tiles that are in view into stills, and drops the rest. */
    private void freeze(Box view) {
        dropLost();
        Map.copyOf(sharp).forEach((tile, painted) -> {
            release(tile);
            if (!painted.layer.isEmpty() && tile.area().intersects(view)) {
                stills.add(tile, painted.picture, outputScale);
            }
        });
    }

    private void dropLost() {
        sharp.entrySet().stream()
                .filter(each -> each.getValue().isLost())
                .map(Map.Entry::getKey)
                .toList()
                .forEach(this::release);
    }

    /** Paints bare ground first, then from the middle outwards, and gives the tiles that must wait. */
    private List<Tile> paintSome(List<Tile> missing, Ration ration, Box view) {
        if (stills.isEmpty() && !filling) {
            missing.forEach(this::paint);
            return List.of();
        }
        Set<Tile> covered = missing.stream()
                .filter(tile -> stills.covers(tile.area().within(view)))
                .collect(Collectors.toSet());
        List<Tile> queue = new ArrayList<>(missing);
        queue.sort(Comparator.<Tile, Boolean>comparing(covered::contains)
                .thenComparingDouble(tile -> tile.area().centre().distanceTo(view.centre())));
        int most = stills.isEmpty() ? queue.size() : covered.size() < missing.size() ? ration.bare : ration.covered;
        int count = 0;
        while (count < Math.min(most, queue.size()) && !mustWait(count)) {
            paint(queue.get(count++));
        }
        filling &= count < queue.size();
        return queue.subList(count, queue.size());
    }

    private boolean mustWait(int paintedInFrame) {
        return filling && (paintedInFrame == 0 ? firstTile.sitsOut() : FrameBudget.isSpent());
    }

    private void paint(Tile tile) {
        SharpCanvas picture = spare.isEmpty() ? new SharpCanvas() : spare.pop();
        Layer layer = layers.apply(tile.area(), scale);
        if (!layer.isEmpty()) {
            layer.paint(new Pen(picture.begin(Tile.SIDE, Tile.SIDE, outputScale, tile.camera()), palette, scale));
        }
        picture.setVisible(!layer.isEmpty());
        getChildren().add(picture);
        sharp.put(tile, new Painted(layer, picture));
    }

    private void release(Tile tile) {
        SharpCanvas picture = Objects.requireNonNull(sharp.remove(tile)).picture;
        getChildren().remove(picture);
        picture.setVisible(false);
        spare.push(picture);
    }
}
