package dev.tickwire.ui.scene;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.model.Vec;
import dev.tickwire.ui.scene.perspective.Lens;
import java.util.Comparator;
import java.util.List;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Finds what is at a point of the screen, and what a ray meets. */
record Picking(SceneViewModel scene, Region surface) {
    private static final double SMALL_IN_REACHES = 16;

    /** In pixels of the screen. */
    private static final double REACH = 5;

    /** Of several, the smallest, so that nothing hides behind a floor or inside a zone. */
    @Nullable
    Sprite spriteAt(Point onScreen) {
        return scene.isInPerspective() ? inPerspective(onScreen) : inFlatView(onScreen);
    }

    /** In perspective, the first ground there; without any, a place as far away as the camera's target. */
    Vec placeAt(Point onScreen) {
        if (!scene.isInPerspective()) {
            Point point = scene.camera.get().toCanvas(onScreen);
            return scene.grid.place(scene.viewpoint.get().lift(point), false);
        }
        Lens lens = lens();
        Vec ray = lens.ray(onScreen.x(), onScreen.y());
        double depth = toGround(scene.sprites(), lens.eye(), ray);
        return scene.grid.place(
                lens.eye()
                        .plus(ray.times(
                                Double.isFinite(depth)
                                        ? depth
                                        : scene.orbit.get().distance())),
                false);
    }

    /** A plane is found at its origin only. */
    private @Nullable Sprite inFlatView(Point onScreen) {
        Point point = scene.camera.get().toCanvas(onScreen);
        double reach = REACH / scene.camera.get().scale();
        Sprite found = null;
        for (Sprite sprite : scene.sprites()) {
            boolean hit = sprite.kind().isMarked()
                    ? Box.around(sprite.at(), 1.5 * reach).contains(point)
                    : sprite.isAt(point, reach);
            if (hit && (found == null || weight(sprite, reach) <= weight(found, reach))) {
                found = sprite;
            }
        }
        return found;
    }

    /** A marker that is nowhere yields to small shapes at the origin. */
    private double weight(Sprite sprite, double reach) {
        if (!sprite.isSomewhere()) {
            return Math.pow(SMALL_IN_REACHES * reach, 2);
        }
        return scene.isRunning() && sprite.kind() == Figure.Kind.PLAYER ? -1 : sprite.cover();
    }

    /** Only what shows counts: the nearest ground, and what is in front of that. */
    private @Nullable Sprite inPerspective(Point onScreen) {
        Lens lens = lens();
        Vec ray = lens.ray(onScreen.x(), onScreen.y());
        double ground = Math.min(Double.MAX_VALUE, toGround(scene.sprites(), lens.eye(), ray));
        return scene.sprites().stream()
                .filter(Sprite::isSomewhere)
                .filter(sprite -> {
                    Point at = sprite.kind() == Figure.Kind.MARKER ? lens.project(sprite.position()) : null;
                    boolean near = at != null && at.distanceTo(onScreen) <= REACH;
                    double depth = near ? lens.see(sprite.position()).z() : distanceTo(sprite, lens.eye(), ray);
                    return depth <= ground;
                })
                .min(Comparator.comparingDouble(sprite -> sprite.figure().solid().reach))
                .orElse(null);
    }

    /** How many lengths of its direction a ray goes until it meets something to stand on; infinite if it never does. */
    static double toGround(List<Sprite> sprites, Vec from, Vec direction) {
        return sprites.stream()
                .filter(sprite -> sprite.kind().isGround())
                .mapToDouble(sprite -> distanceTo(sprite, from, direction))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** The same in 2D, on the canvas. */
    static double toFlatGround(List<Sprite> sprites, Point from, Point direction) {
        double nearest = Double.POSITIVE_INFINITY;
        for (Sprite sprite : sprites) {
            for (List<Point> outline :
                    sprite.kind().isGround() ? sprite.figure().outlines() : List.<List<Point>>of()) {
                for (int i = 0; i < outline.size(); i++) {
                    Point start = outline.get(i).plus(sprite.at()).minus(from);
                    Point edge = outline.get((i + 1) % outline.size()).minus(outline.get(i));
                    double distance = cross(start, edge) / cross(direction, edge);
                    double share = cross(start, direction) / cross(direction, edge);
                    nearest = distance >= 0 && share >= 0 && share <= 1 ? Math.min(nearest, distance) : nearest;
                }
            }
        }
        return nearest;
    }

    private static double cross(Point one, Point other) {
        return one.x() * other.y() - one.y() * other.x();
    }

    private static double distanceTo(Sprite sprite, Vec from, Vec direction) {
        Solid solid = sprite.figure().solid();
        return sprite.position().minus(from).across(direction.unit()).length() > solid.reach
                ? Double.POSITIVE_INFINITY
                : solid.finest().distanceAlong(from, direction, sprite.figure().frameAt(sprite.position()));
    }

    private Lens lens() {
        return scene.orbit.get().lens(surface.getWidth(), surface.getHeight());
    }
}
