package dev.tickwire.ui.scene;

import dev.tickwire.edit.Point;
import dev.tickwire.edit.level.Route;
import dev.tickwire.model.Vec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The handles of the level's routes, in a flat view while nothing runs: one for each waypoint, and some that add one. */
record Waypoints(SceneViewModel scene) {
    /** In pixels. */
    static final double REACH = 8;

    private static final double BEYOND_THE_END = 44;

    /** @param adds whether it makes a new waypoint at that index, and is not the one that is there */
    record Handle(Route route, int index, Vec place, boolean adds) {
        String describe() {
            return adds
                    ? "Click or drag to add a waypoint."
                    : "Waypoint " + index + ". Drag to move it, or right-click to remove it.";
        }
    }

    /** One whose entity is selected, or that has none to select, is the one being worked on. */
    boolean isInHand(Route route) {
        return route.traveller() < 0 || scene.isSelected(route.traveller());
    }

    List<Handle> of(Route route) {
        List<Handle> handles = new ArrayList<>();
        List<Vec> places = route.places();
        if (scene.isRunning() || scene.isInPerspective() || route.source() == null) {
            return handles;
        }
        IntStream.range(0, places.size())
                .filter(route::canMove)
                .forEach(i -> handles.add(new Handle(route, i, places.get(i), false)));
        if (isInHand(route)) {
            for (int i = 1; i < places.size(); i++) {
                if (onScreen(places.get(i - 1)).distanceTo(onScreen(places.get(i))) > 5 * REACH) {
                    handles.add(new Handle(
                            route, i, places.get(i - 1).plus(places.get(i)).times(0.5), true));
                }
            }
            handles.add(new Handle(route, places.size(), beyond(route), true));
        }
        return handles;
    }

    /** A little further along the last leg, or to the right where that has no direction in this view. */
    private Vec beyond(Route route) {
        Viewpoint view = scene.viewpoint.get();
        List<Vec> places = route.places();
        Vec last = places.isEmpty() ? route.start() : places.get(places.size() - 1);
        Vec way = last.minus(places.size() > 1 ? places.get(places.size() - 2) : route.start())
                .across(view.inwards());
        Vec right = view.lift(new Point(BEYOND_THE_END / scene.camera.get().scale(), 0));
        return last.plus(way.length() > 0 ? way.unit().times(right.length()) : right);
    }

    /** @param under the entity at that point, which goes before the waypoints of a route that is not in hand */
    Optional<Handle> at(Point point, @Nullable Sprite under) {
        return scene.routes().stream()
                .filter(route -> isInHand(route) || under == null || under.index() != route.traveller())
                .flatMap(route -> of(route).stream())
                .filter(handle -> onScreen(handle.place()).distanceTo(point) <= REACH)
                .min(Comparator.comparing((Handle handle) -> !isInHand(handle.route()))
                        .thenComparingDouble(handle -> onScreen(handle.place()).distanceTo(point)));
    }

    private Point onScreen(Vec place) {
        return scene.camera.get().toScreen(scene.viewpoint.get().project(place));
    }
}
