package dev.tickwire.ui.scene;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.geometry.Camera;
import dev.tickwire.ui.scene.Inks.Ink;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** Draws one frame of the scene, in pixels of the screen. */
final class ScenePainter {
    private static final double MARKER = 6;
    private static final double SPECK = 5;
    private static final double FINEST_GRID = 24;
    private static final int MOST_LABELS = 120;
    private static final double LETTER = 6.2;
    private static final Font FONT = Font.font(11);

    private final GraphicsContext graphics;
    private final SceneViewModel scene;
    private final Inks inks;
    private final Camera camera;
    private final Box screen;

    /** A small view has small markers, and labels only what is pointed at. */
    private final boolean roomy;

    private final List<Box> labels = new ArrayList<>();

    ScenePainter(GraphicsContext graphics, SceneViewModel scene, Inks inks, double width, double height) {
        this.graphics = graphics;
        this.scene = scene;
        this.inks = inks;
        camera = scene.camera().get();
        screen = Box.at(Point.ORIGIN, width, height);
        roomy = width >= ScenePanel.COMPACT_WIDTH;
    }

    void paint() {
        grid();
        Box visible = camera.visible(screen.width(), screen.height()).grown(MARKER / camera.scale());
        List<Sprite> shown = scene.sprites().stream()
                .filter(sprite -> visible.intersects(sprite.area())
                        || scene.preview().get().names().contains(sprite.name()))
                .toList();
        shown.forEach(this::body);
        Sprite pointedAt = scene.pointedAt().get();
        if (pointedAt != null) {
            highlight(pointedAt, Ink.HOVER);
            label(pointedAt);
        }
        List<Sprite> selected = shown.stream().filter(scene::isSelected).toList();
        selected.forEach(sprite -> highlight(sprite, Ink.SELECTION));
        if (roomy && selected.size() <= MOST_LABELS) {
            selected.forEach(this::label);
        }
        if (roomy && shown.size() <= MOST_LABELS) {
            shown.stream()
                    .filter(this::deservesLabel)
                    .sorted(Comparator.comparing(sprite -> sprite.figure().kind() != Figure.Kind.PLAYER))
                    .forEach(this::label);
        }
        Box marquee = scene.marquee().get();
        if (marquee != null) {
            box(camera.toScreen(marquee), translucent(inks.of(Ink.HOVER), 0.12), inks.of(Ink.HOVER));
        }
    }

    private void grid() {
        double perUnit = camera.scale() * scene.viewpoint().get().scale();
        double gap = Math.pow(10, Math.ceil(Math.log10(FINEST_GRID / perUnit))) * perUnit;
        graphics.setFill(inks.of(Ink.GRID));
        for (double x = camera.x() % gap; x < screen.width(); x += gap) {
            graphics.fillRect(Math.floor(x), 0, 1, screen.height());
        }
        for (double y = camera.y() % gap; y < screen.height(); y += gap) {
            graphics.fillRect(0, Math.floor(y), screen.width(), 1);
        }
        graphics.setFill(inks.of(Ink.AXIS));
        graphics.fillRect(Math.floor(camera.x()), 0, 1, screen.height());
        graphics.fillRect(0, Math.floor(camera.y()), screen.width(), 1);
    }

    private void body(Sprite sprite) {
        Figure figure = sprite.figure();
        Color own = figure.colour();
        Color colour = own != null
                ? own
                : inks.of(
                        switch (figure.kind()) {
                            case TRIGGER -> Ink.TRIGGER;
                            case PLAYER -> Ink.PLAYER;
                            case MARKER -> Ink.MARKER;
                            case PLANE, SOLID -> Ink.SOLID;
                        });
        boolean zone = figure.kind() == Figure.Kind.TRIGGER || figure.kind() == Figure.Kind.PLANE;
        graphics.setLineWidth(1);
        if (figure.kind() != Figure.Kind.MARKER && size(sprite) < SPECK) {
            graphics.setFill(colour);
            Box area = onScreen(sprite);
            graphics.fillRect(area.x(), area.y(), Math.max(1.5, area.width()), Math.max(1.5, area.height()));
        } else {
            // What has no colour of its own is see-through too, so that one such body shows on another.
            boolean clear = zone || (own == null && figure.kind() == Figure.Kind.SOLID);
            outline(
                    sprite,
                    clear ? translucent(colour, zone && own == null ? 0.15 : 0.35) : colour,
                    clear ? colour : inks.of(Ink.EDGE));
        }
    }

    private void highlight(Sprite sprite, Ink ink) {
        graphics.setLineWidth(2);
        if (size(sprite) < SPECK && sprite.figure().kind() != Figure.Kind.MARKER) {
            Box area = onScreen(sprite).grown(1);
            graphics.setFill(inks.of(ink));
            graphics.fillRect(area.x(), area.y(), area.width(), area.height());
        } else {
            outline(sprite, null, inks.of(ink));
        }
        graphics.setLineWidth(1);
    }

    private void outline(Sprite sprite, @Nullable Color fill, Color edge) {
        Point at = origin(sprite);
        for (List<Point> outline : sprite.figure().outlines()) {
            polygon(outline, at, camera.scale(), fill, edge);
        }
        if (sprite.figure().kind() == Figure.Kind.MARKER || sprite.figure().kind() == Figure.Kind.PLANE) {
            polygon(
                    List.of(new Point(1, 0), new Point(0, 1), new Point(-1, 0), new Point(0, -1)),
                    at,
                    roomy ? MARKER : MARKER / 2,
                    fill,
                    edge);
        }
    }

    private void polygon(List<Point> corners, Point at, double scale, @Nullable Color fill, Color edge) {
        double[] xs = new double[corners.size()];
        double[] ys = new double[corners.size()];
        for (int i = 0; i < xs.length; i++) {
            xs[i] = at.x() + corners.get(i).x() * scale;
            ys[i] = at.y() + corners.get(i).y() * scale;
        }
        if (fill != null) {
            graphics.setFill(fill);
            graphics.fillPolygon(xs, ys, xs.length);
        }
        graphics.setStroke(edge);
        graphics.strokePolygon(xs, ys, xs.length);
    }

    private void box(Box area, Color fill, Color edge) {
        graphics.setFill(fill);
        graphics.fillRect(area.x(), area.y(), area.width(), area.height());
        graphics.setStroke(edge);
        graphics.strokeRect(area.x(), area.y(), area.width(), area.height());
    }

    /** Scenery that has no logic goes without. */
    private boolean deservesLabel(Sprite sprite) {
        boolean scenery = sprite.figure().kind().compareTo(Figure.Kind.SOLID) <= 0
                && sprite.spec().events().isEmpty();
        return !scenery;
    }

    /** Above the part of the sprite that is in view, unless another label is there. */
    private void label(Sprite sprite) {
        Box body =
                sprite.figure().kind() == Figure.Kind.MARKER || sprite.figure().kind() == Figure.Kind.PLANE
                        ? Box.around(origin(sprite), MARKER)
                        : onScreen(sprite);
        double middle = (Math.max(0, body.x()) + Math.min(screen.width(), body.right())) / 2;
        double half = sprite.label().length() * LETTER / 2 + 2;
        Box place = new Box(middle - half, body.y() - 17, 2 * half, 14);
        if (screen.intersects(place) && labels.stream().noneMatch(place::intersects)) {
            labels.add(place);
            graphics.setFill(inks.of(Ink.HALO));
            graphics.fillRoundRect(place.x(), place.y(), place.width(), place.height(), 5, 5);
            graphics.setFont(FONT);
            graphics.setTextAlign(TextAlignment.CENTER);
            graphics.setTextBaseline(VPos.CENTER);
            graphics.setFill(inks.of(Ink.LABEL));
            graphics.fillText(sprite.label(), middle, place.centre().y());
        }
    }

    private Point origin(Sprite sprite) {
        SceneViewModel.Preview preview = scene.preview().get();
        return camera.toScreen(
                preview.names().contains(sprite.name())
                        ? sprite.at().plus(preview.by().x(), preview.by().y())
                        : sprite.at());
    }

    private Box onScreen(Sprite sprite) {
        Point at = origin(sprite);
        return new Camera(at.x(), at.y(), camera.scale())
                .toScreen(sprite.figure().area());
    }

    private double size(Sprite sprite) {
        return Math.max(sprite.area().width(), sprite.area().height()) * camera.scale();
    }

    private static Color translucent(Color colour, double opacity) {
        return colour.deriveColor(0, 1, 1, opacity);
    }
}
