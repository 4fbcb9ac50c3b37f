package dev.tickwire.ui.canvas.state;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.geometry.Camera;
import dev.tickwire.ui.canvas.geometry.Geometry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The camera and the size of the view. Each blueprint keeps its own camera, and is first seen whole or from its first event. */
public final class CanvasView {
    private static final double MARGIN = 48;
    /** What is revealed is brought to at least this scale, if it fits. */
    private static final double READABLE_SCALE = 0.5;

    /** No graph opens at a smaller scale, as its settings would be hard to read. */
    private static final double OPENING_SCALE = 0.75;

    private final ObjectProperty<Camera> camera = new SimpleObjectProperty<>(Camera.HOME);
    private final Map<Object, Camera> cameras = new HashMap<>();

    private final List<Function<Camera, Optional<Box>>> covers = new ArrayList<>();
    private @Nullable Object blueprint;
    private @Nullable Geometry geometry;
    private @Nullable Runnable waiting;
    private boolean framed = true;
    private double width;
    private double height;

    public ObjectProperty<Camera> cameraProperty() {
        return camera;
    }

    public Camera camera() {
        return camera.get();
    }

    public double width() {
        return width;
    }

    public double height() {
        return height;
    }

    public Box visible() {
        return camera().visible(width, height);
    }

    public void resize(double newWidth, double newHeight) {
        width = newWidth;
        height = newHeight;
        catchUp();
    }

    /** @param cover gives the part of the view that a floating control would hide under some camera */
    public void keepClearOf(Function<Camera, Optional<Box>> cover) {
        covers.add(cover);
    }

    public void pan(double dx, double dy) {
        camera.set(camera().panned(dx, dy));
    }

    public void zoomToActualSize() {
        camera.set(Camera.HOME.centredOn(visible().centre(), width, height));
    }

    /** Zooms at the middle of the view. */
    public void zoom(double factor) {
        camera.set(camera().zoomed(factor, new Point(width / 2, height / 2)));
    }

    public void centreOn(Point point) {
        camera.set(camera().centredOn(point, width, height));
    }

    public void frame(Box area) {
        camera.set(clearOfCovers(area, room -> Camera.framing(area, room)));
    }

    /** Pans as little as it takes to show an area with some room around it. */
    public void include(Box area) {
        if (!shows(area)) {
            camera.set(clearOfCovers(area, room -> camera().including(area.grown(MARGIN), room)));
        }
    }

    private boolean shows(Box area) {
        return visible().contains(area) && coverOf(area, camera()).isEmpty();
    }

    private Optional<Box> coverOf(Box area, Camera seenBy) {
        return covers.stream()
                .flatMap(cover -> cover.apply(seenBy).stream())
                .filter(seenBy.toScreen(area)::intersects)
                .findFirst();
    }

    /** Shows an area in the whole view, or else beside what would cover it: on the side that shrinks and shifts it least. */
    private Camera clearOfCovers(Box area, Function<Box, Camera> showing) {
        Box room = new Box(0, 0, width, height);
        Point wanted = showing.apply(room).toScreen(area.centre());
        Comparator<Camera> best = Comparator.comparingDouble(
                each -> each.toScreen(area.centre()).distanceTo(wanted) / width - Math.log(each.scale()));
        for (int tries = 0; tries < covers.size(); tries++) {
            room = partsBeside(room, coverOf(area, showing.apply(room)))
                    .min(Comparator.comparing(showing, best))
                    .orElse(room);
        }
        return showing.apply(room);
    }

    /** The largest parts of some room on each side of a control that covers some of it; none if nothing does. */
    private static Stream<Box> partsBeside(Box room, Optional<Box> covered) {
        return covered.stream()
                .flatMap(cover -> Stream.of(
                        Box.ofEdges(room.x(), room.y(), room.right(), cover.y()),
                        Box.ofEdges(room.x(), cover.bottom(), room.right(), room.bottom()),
                        Box.ofEdges(room.x(), room.y(), cover.x(), room.bottom()),
                        Box.ofEdges(cover.right(), room.y(), room.right(), room.bottom())))
                .filter(part -> part.width() > room.width() / 3 && part.height() > room.height() / 3);
    }

    /** Leaves the view alone if an area can be read in it, and otherwise puts that area in the middle. */
    void reveal(Box area) {
        if (camera().scale() < READABLE_SCALE
                || area.width() > visible().width()
                || area.height() > visible().height()) {
            frame(area);
        } else if (!shows(area)) {
            centreOn(area.centre());
            include(area);
        }
    }

    /** Runs a move of the camera once the view has a size and the graph is loaded and arranged. A later one replaces it. */
    public void whenReady(Runnable move) {
        waiting = move;
        catchUp();
    }

    /**
     * @param open what tells the blueprint from all others of the window
     * @param shown null while it is loading
     */
    void follow(@Nullable Object open, @Nullable Geometry shown) {
        if (!Objects.equals(open, blueprint)) {
            if (blueprint != null && framed) {
                cameras.put(blueprint, camera());
            }
            blueprint = open;
            waiting = null;
            framed = cameras.containsKey(open);
            camera.set(cameras.getOrDefault(open, Camera.HOME));
        }
        geometry = shown;
        catchUp();
    }

    /** Starts afresh, on another document. */
    void forgetOthers() {
        cameras.clear();
        framed = false;
        catchUp();
    }

    private void open(Geometry shown) {
        Box all = shown.bounds().orElse(null);
        if (all == null) {
            camera.set(Camera.HOME);
            return;
        }
        Camera whole = clearOfCovers(all, room -> Camera.framing(all, room));
        if (whole.scale() >= OPENING_SCALE) {
            camera.set(whole);
            return;
        }
        Box start = shown.firstEvent().orElse(Box.at(all.corner(), 0, 0));
        camera.set(new Camera(
                offset(all.x(), all.right(), start.x(), width),
                offset(all.y(), all.bottom(), start.y(), height),
                OPENING_SCALE));
        include(start);
    }

    /** Along one axis: centres a graph that fits, and else begins shortly before its start, wasting no room beyond its end. */
    private static double offset(double least, double most, double start, double room) {
        double seen = room / OPENING_SCALE;
        double edge = most - least + MARGIN <= seen
                ? (least + most - seen) / 2
                : Math.max(least - MARGIN / 2, Math.min(start - 2 * MARGIN, most + MARGIN / 2 - seen));
        return -edge * OPENING_SCALE;
    }

    private void catchUp() {
        if (geometry == null || geometry.hasUnplaced() || width <= 0 || height <= 0) {
            return;
        }
        if (!framed) {
            framed = true;
            open(geometry);
        }
        Runnable move = waiting;
        waiting = null;
        if (move != null) {
            move.run();
        }
    }
}
