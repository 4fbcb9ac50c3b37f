package dev.tickwire.ui.scene;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.level.Route;
import dev.tickwire.model.Vec;
import dev.tickwire.sim.Rays;
import dev.tickwire.ui.canvas.paint.Ink;
import dev.tickwire.ui.canvas.paint.Palette;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;

/**
 * Draws what has no body over any view: routes with their waypoints, and the rays of a run.
 *
 * @param projection gives the two ends of a line on the screen, or none if it is out of sight
 */
record GuidePainter(
        GraphicsContext graphics,
        SceneViewModel scene,
        Palette inks,
        Box screen,
        BiFunction<Vec, Vec, List<Point>> projection) {
    private static final double WAYPOINT = 7;
    private static final double DOT = 3;
    private static final Font FONT = Font.font(9);

    /** Gives the places that labels should keep clear of. */
    List<Box> paint() {
        List<Box> covered = new ArrayList<>();
        graphics.save();
        Waypoints waypoints = new Waypoints(scene);
        Set<List<Vec>> drawn = new HashSet<>();
        scene.routes().stream()
                .sorted(Comparator.comparing(waypoints::isInHand))
                .filter(route -> drawn.add(route.places()) || waypoints.isInHand(route))
                .forEach(route -> route(route, waypoints, covered));
        scene.rays().forEach(this::ray);
        graphics.restore();
        return covered;
    }

    private void route(Route route, Waypoints waypoints, List<Box> covered) {
        boolean detailed =
                waypoints.isInHand(route) && !scene.isRunning() && screen.width() >= ScenePanel.COMPACT_WIDTH;
        List<Vec> places = route.places();
        graphics.setStroke(inks.of(Ink.SCENE_PATH));
        graphics.setGlobalAlpha(detailed ? 1 : 0.7);
        graphics.setLineWidth(detailed ? 2 : 1.5);
        for (int i = 1; i < places.size() + (route.closed() && places.size() > 2 ? 1 : 0); i++) {
            line(places.get(i - 1), places.get(i % places.size()));
        }
        if (detailed && route.traveller() >= 0 && !places.isEmpty()) {
            graphics.setLineWidth(1);
            line(route.start(), places.get(0));
        }
        for (int i = 0; i < places.size(); i++) {
            disc(places.get(i), detailed ? WAYPOINT : DOT, Ink.SCENE_PATH, detailed ? String.valueOf(i) : "", covered);
        }
        if (detailed) {
            waypoints.of(route).stream()
                    .filter(Waypoints.Handle::adds)
                    .forEach(handle -> disc(handle.place(), WAYPOINT - 1, Ink.SCENE_HALO, "+", covered));
        }
    }

    /** It fades with its age, and goes on faintly behind what it hit. */
    private void ray(Rays.Ray ray) {
        double strength = 1 - (scene.tick() - ray.tick()) / (double) Rays.TICKS_SHOWN;
        Vec stop = ray.stop();
        graphics.setStroke(inks.of(stop == null ? Ink.SCENE_MARKER : Ink.SCENE_RAY));
        graphics.setLineWidth(1.5);
        graphics.setGlobalAlpha(strength);
        line(ray.from(), stop == null ? ray.to() : stop);
        if (stop != null) {
            disc(stop, DOT, Ink.SCENE_RAY, "", new ArrayList<>());
            graphics.setGlobalAlpha(strength / 4);
            line(stop, ray.to());
        }
    }

    private void line(Vec from, Vec to) {
        List<Point> ends = projection.apply(from, to);
        if (!ends.isEmpty()) {
            // An edge in the background's colour keeps it clear on a floor of any.
            graphics.save();
            graphics.setStroke(inks.of(Ink.SCENE_HALO));
            graphics.setLineWidth(graphics.getLineWidth() + 2);
            graphics.strokeLine(
                    ends.get(0).x(),
                    ends.get(0).y(),
                    ends.get(1).x(),
                    ends.get(1).y());
            graphics.restore();
            graphics.strokeLine(
                    ends.get(0).x(),
                    ends.get(0).y(),
                    ends.get(1).x(),
                    ends.get(1).y());
        }
    }

    private void disc(Vec place, double radius, Ink ink, String text, List<Box> covered) {
        projection.apply(place, place).stream()
                .limit(1)
                .filter(screen.grown(radius)::contains)
                .forEach(at -> {
                    Box box = Box.around(at, radius);
                    graphics.setFill(inks.of(ink).deriveColor(0, 1, 1, 2));
                    graphics.fillOval(box.x(), box.y(), box.width(), box.height());
                    if (!text.isEmpty()) {
                        graphics.setLineWidth(1);
                        graphics.strokeOval(box.x(), box.y(), box.width(), box.height());
                        graphics.setFont(FONT);
                        graphics.setTextAlign(TextAlignment.CENTER);
                        graphics.setTextBaseline(VPos.CENTER);
                        graphics.setFill(inks.of(ink == Ink.SCENE_PATH ? Ink.SCENE_HALO : Ink.SCENE_PATH)
                                .deriveColor(0, 1, 1, 2));
                        graphics.fillText(text, at.x(), at.y(), 2 * radius - 2);
                        covered.add(box);
                    }
                });
    }
}
