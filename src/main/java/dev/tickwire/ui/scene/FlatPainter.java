package dev.tickwire.ui.scene;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Frame;
import dev.tickwire.model.shape.Part;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.runtime.Look;
import dev.tickwire.sim.explore.Exploration.Survey;
import dev.tickwire.ui.canvas.geometry.Camera;
import dev.tickwire.ui.canvas.paint.Ink;
import dev.tickwire.ui.canvas.paint.Palette;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** Draws one frame of a flat view, in pixels of the screen. */
final class FlatPainter {
    private static final double MARKER = 6;
    private static final double SPECK = 5;
    private static final double GRIP = 3.5;

    /** Among more shapes than this, the small ones go without an outline, which takes longer to draw than they do. */
    private static final int CROWD = 200;

    private static final double SMALL = 32;
    private static final List<Point> DIAMOND =
            List.of(new Point(1, 0), new Point(0, 1), new Point(-1, 0), new Point(0, -1));

    private final GraphicsContext graphics;
    private final SceneViewModel scene;
    private final Palette inks;
    private final Camera camera;
    private final Viewpoint view;
    private final Box screen;

    /** A small view has small markers, and no handles. */
    private final boolean roomy;

    FlatPainter(GraphicsContext graphics, SceneViewModel scene, Palette inks, Box screen) {
        this.graphics = graphics;
        this.scene = scene;
        this.inks = inks;
        this.screen = screen;
        camera = scene.camera.get();
        view = scene.viewpoint.get();
        roomy = screen.width() >= ScenePanel.COMPACT_WIDTH;
    }

    /** @param overlays what lies over the view */
    void paint(List<Box> overlays) {
        grid();
        Box visible = camera.visible(screen.width(), screen.height()).grown(MARKER / camera.scale());
        List<Sprite> shown = scene.sprites().stream()
                .filter(sprite -> visible.intersects(sprite.area())
                        || scene.dragged.get().names().contains(sprite.name()))
                .toList();
        scene.explored().ifPresent(this::shade);
        shown.forEach(sprite -> body(sprite, shown.size() > CROWD));
        scene.missed(shown).forEach(this::ring);
        shown.stream().filter(scene::isPointedAt).forEach(sprite -> highlight(sprite, Ink.SCENE_HOVER));
        shown.stream().filter(scene::isSelected).forEach(sprite -> highlight(sprite, Ink.SCENE_SELECTION));
        JumpArcs.of(scene).ifPresent(jump -> jump.arcs().forEach(this::arc));
        List<Box> covered = new ArrayList<>(overlays);
        Handles.of(scene).filter(handles -> roomy).ifPresent(handles -> handles(handles, covered));
        covered.addAll(new GuidePainter(
                        graphics,
                        scene,
                        inks,
                        screen,
                        (from, to) -> List.of(camera.toScreen(view.project(from)), camera.toScreen(view.project(to))))
                .paint());
        new LabelPainter(graphics, scene, inks, screen, covered).paint(shown, this::occupant, sprite -> true);
        Box marquee = scene.marquee.get();
        if (marquee != null) {
            Box area = camera.toScreen(marquee);
            graphics.setFill(translucent(inks.of(Ink.SCENE_HOVER), 0.12));
            graphics.fillRect(area.x(), area.y(), area.width(), area.height());
            graphics.setLineWidth(1);
            graphics.setStroke(inks.of(Ink.SCENE_HOVER));
            graphics.strokeRect(area.x(), area.y(), area.width(), area.height());
        }
    }

    private void grid() {
        double gap = scene.grid.cell() * view.scale * camera.scale();
        graphics.setFill(inks.of(Ink.SCENE_GRID));
        for (double x = camera.x() % gap; x < screen.width(); x += gap) {
            graphics.fillRect(Math.floor(x), 0, 1, screen.height());
        }
        for (double y = camera.y() % gap; y < screen.height(); y += gap) {
            graphics.fillRect(0, Math.floor(y), screen.width(), 1);
        }
        graphics.setFill(inks.of(Ink.SCENE_AXIS));
        graphics.fillRect(Math.floor(camera.x()), 0, 1, screen.height());
        graphics.fillRect(0, Math.floor(camera.y()), screen.width(), 1);
    }

    /** A square for each place where the Player has been. In 3D, those behind each other are drawn once. */
    private void shade(Survey survey) {
        graphics.setFill(translucent(inks.of(Ink.SCENE_VISITED), 0.16));
        double half = survey.square() * view.scale / 2;
        survey.visited().stream()
                .map(view::project)
                .distinct()
                .map(centre -> camera.toScreen(Box.around(centre, half)))
                .filter(screen::intersects)
                .forEach(box -> graphics.fillRect(
                        Math.rint(box.x()),
                        Math.rint(box.y()),
                        Math.rint(box.right()) - Math.rint(box.x()),
                        Math.rint(box.bottom()) - Math.rint(box.y())));
    }

    private void ring(Sprite missed) {
        Box box = onScreen(missed).grown(5);
        graphics.setLineWidth(2);
        graphics.setStroke(inks.of(Ink.SCENE_MISSED));
        graphics.strokeRoundRect(box.x(), box.y(), box.width(), box.height(), 14, 14);
    }

    private void body(Sprite sprite, boolean crowded) {
        Color own = sprite.figure().colour();
        Color colour = sprite.tinted(own != null ? own : inks.of(sprite.kind().ink));
        if (sprite.opacity() < 1) {
            ghost(sprite);
        }
        graphics.setGlobalAlpha(sprite.opacity());
        boolean zone = sprite.kind() == Figure.Kind.TRIGGER || sprite.kind() == Figure.Kind.PLANE;
        boolean bare = crowded && sizeOf(sprite) < SMALL;
        // What has no colour of its own is see-through too, so that one such body shows on another.
        boolean clear = zone
                || (own == null
                        && sprite.kind() == Figure.Kind.SOLID
                        && sprite.look().tint() == Look.WHITE);
        Color edge = clear ? colour : inks.of(Ink.SCENE_EDGE);
        double opacity = bare ? 0.7 : zone && own == null ? 0.15 : 0.35;
        draw(sprite, clear ? translucent(colour, opacity) : colour, bare ? null : edge, colour, 1);
        Vec pointer = pointerOf(sprite);
        if (pointer != null && !bare && sizeOf(sprite) > 2 * SPECK) {
            Point from = origin(sprite);
            Point to = onScreen(
                    sprite, sprite.position().plus(sprite.figure().rotation().turn(pointer)));
            graphics.strokeLine(from.x(), from.y(), to.x(), to.y());
        }
        graphics.setGlobalAlpha(1);
    }

    /** What cannot be seen still collides, so a dashed outline shows where it is. */
    private void ghost(Sprite sprite) {
        Color ink = translucent(inks.of(Ink.SCENE_MARKER), 0.7 * (1 - sprite.opacity()));
        graphics.setLineDashes(4);
        draw(sprite, null, ink, ink, 1);
        graphics.setLineDashes((double[]) null);
    }

    /** A radius that shows how something round is turned: a rolling circle, or a Player from above. */
    private @Nullable Vec pointerOf(Sprite sprite) {
        List<Part> parts = sprite.figure().solid().form.parts();
        if (sprite.kind() == Figure.Kind.PLAYER) {
            return view == Viewpoint.TOP ? Frame.IDENTITY.y().times(parts.get(0).radius()) : null;
        }
        boolean turned = !view.isThreeD() && !sprite.figure().rotation().equals(Rotation.NONE);
        return turned && parts.get(0) instanceof Part.Hull hull && hull.points().equals(List.of(Vec.ZERO))
                ? Frame.IDENTITY.x().times(hull.radius())
                : null;
    }

    private void highlight(Sprite sprite, Ink ink) {
        draw(sprite, null, inks.of(ink), inks.of(ink), 2);
    }

    /** @param speck the colour of a shape that is too small for an outline */
    private void draw(Sprite sprite, @Nullable Color fill, @Nullable Color edge, Color speck, double lineWidth) {
        if (sprite.kind() != Figure.Kind.MARKER && sizeOf(sprite) < SPECK) {
            Box area = onScreen(sprite).grown(lineWidth - 1);
            graphics.setFill(speck);
            graphics.fillRect(area.x(), area.y(), Math.max(1.5, area.width()), Math.max(1.5, area.height()));
            return;
        }
        graphics.setLineWidth(lineWidth);
        Point at = origin(sprite);
        sprite.figure().outlines().forEach(outline -> polygon(outline, at, camera.scale(), fill, edge));
        if (sprite.kind().isMarked()) {
            polygon(DIAMOND, at, roomy ? MARKER : MARKER / 2, fill, edge);
        }
    }

    /** Corners that all but meet the last one are left out, since a small circle needs few. */
    private void polygon(List<Point> corners, Point at, double scale, @Nullable Color fill, @Nullable Color edge) {
        double[] xs = new double[corners.size()];
        double[] ys = new double[corners.size()];
        int count = 0;
        for (Point corner : corners) {
            xs[count] = at.x() + corner.x() * scale;
            ys[count] = at.y() + corner.y() * scale;
            boolean needless = corners.size() > 8
                    && count > 0
                    && Math.abs(xs[count] - xs[count - 1]) + Math.abs(ys[count] - ys[count - 1]) < 3;
            count += needless ? 0 : 1;
        }
        if (fill != null) {
            graphics.setFill(fill);
            graphics.fillPolygon(xs, ys, count);
        }
        if (edge != null) {
            graphics.setStroke(edge);
            graphics.strokePolygon(xs, ys, count);
        }
    }

    private void arc(JumpArcs.Arc arc) {
        graphics.setLineWidth(1.5);
        graphics.setStroke(inks.of(arc.ink()));
        graphics.beginPath();
        arc.points().stream()
                .map(place -> camera.toScreen(view.project(place)))
                .forEach(point -> graphics.lineTo(point.x(), point.y()));
        graphics.stroke();
        dot(camera.toScreen(view.project(arc.landing())), 3, inks.of(arc.ink()));
    }

    private void handles(Handles handles, List<Box> covered) {
        Color ink = inks.of(Ink.SCENE_SELECTION);
        graphics.setLineWidth(1);
        polygon(handles.frame(), Point.ORIGIN, 1, null, translucent(ink, 0.5));
        Point knob = handles.knob();
        if (knob != null) {
            graphics.strokeLine(handles.stem().x(), handles.stem().y(), knob.x(), knob.y());
            dot(knob, GRIP + 1.5, ink);
            covered.add(Box.between(handles.stem(), knob).grown(GRIP + 2));
        }
        graphics.setFill(inks.of(Ink.SCENE_LABEL).invert());
        graphics.setStroke(ink);
        graphics.setLineWidth(1.5);
        for (Handles.Grip grip : handles.grips()) {
            Box box = Box.around(grip.at(), GRIP);
            graphics.fillRect(box.x(), box.y(), box.width(), box.height());
            graphics.strokeRect(box.x(), box.y(), box.width(), box.height());
            covered.add(box);
        }
    }

    private void dot(Point centre, double radius, Color colour) {
        graphics.setFill(colour);
        graphics.fillOval(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
    }

    private Labels.Occupant occupant(Sprite sprite) {
        Point at = origin(sprite);
        if (sprite.kind().isMarked()) {
            return new Labels.Occupant(Box.around(at, MARKER), box -> true);
        }
        double scale = camera.scale();
        Camera own = new Camera(
                at.x() - sprite.at().x() * scale, at.y() - sprite.at().y() * scale, scale);
        return new Labels.Occupant(
                onScreen(sprite),
                box -> sprite.meets(Box.at(own.toCanvas(box.corner()), box.width() / scale, box.height() / scale)));
    }

    private double sizeOf(Sprite sprite) {
        return Math.max(sprite.area().width(), sprite.area().height()) * camera.scale();
    }

    private Point origin(Sprite sprite) {
        return onScreen(sprite, sprite.position());
    }

    /** A place that goes along with a sprite while that is dragged. */
    private Point onScreen(Sprite sprite, Vec place) {
        SceneViewModel.Offset dragged = scene.dragged.get();
        Point by = dragged.names().contains(sprite.name()) ? dragged.by() : Point.ORIGIN;
        return camera.toScreen(view.project(place).plus(by));
    }

    private Box onScreen(Sprite sprite) {
        Point at = origin(sprite);
        return new Camera(at.x(), at.y(), camera.scale())
                .toScreen(sprite.figure().area());
    }

    private static Color translucent(Color colour, double opacity) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), colour.getOpacity() * opacity);
    }
}
