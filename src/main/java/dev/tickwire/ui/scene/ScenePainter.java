package dev.tickwire.ui.scene;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.geometry.Camera;
import dev.tickwire.ui.canvas.paint.Ink;
import dev.tickwire.ui.canvas.paint.Palette;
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
    private static final List<Point> DIAMOND =
            List.of(new Point(1, 0), new Point(0, 1), new Point(-1, 0), new Point(0, -1));
    private static final Font FONT = Font.font(11);

    private final GraphicsContext graphics;
    private final SceneViewModel scene;
    private final Palette inks;
    private final Camera camera;
    private final Box screen;

    /** A small view has small markers, and labels only what is pointed at. */
    private final boolean roomy;

    private final List<Box> labels = new ArrayList<>();

    ScenePainter(GraphicsContext graphics, SceneViewModel scene, Palette inks, double width, double height) {
        this.graphics = graphics;
        this.scene = scene;
        this.inks = inks;
        camera = scene.camera.get();
        screen = Box.at(Point.ORIGIN, width, height);
        roomy = width >= ScenePanel.COMPACT_WIDTH;
    }

    void paint() {
        grid();
        Box visible = camera.visible(screen.width(), screen.height()).grown(MARKER / camera.scale());
        List<Sprite> shown = scene.sprites().stream()
                .filter(sprite -> visible.intersects(sprite.area())
                        || scene.dragged.get().names().contains(sprite.name()))
                .toList();
        shown.forEach(this::body);
        Sprite pointedAt = scene.pointedAt.get();
        if (pointedAt != null) {
            highlight(pointedAt, Ink.SCENE_HOVER);
            label(pointedAt);
        }
        List<Sprite> selected = shown.stream().filter(scene::isSelected).toList();
        selected.forEach(sprite -> highlight(sprite, Ink.SCENE_SELECTION));
        if (roomy && selected.size() <= MOST_LABELS) {
            selected.forEach(this::label);
        }
        if (roomy && shown.size() <= MOST_LABELS) {
            shown.stream()
                    .filter(this::deservesLabel)
                    .sorted(Comparator.comparing(sprite -> sprite.kind() != Figure.Kind.PLAYER))
                    .forEach(this::label);
        }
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
        double gap = scene.roundLength(FINEST_GRID) * camera.scale();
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

    private void body(Sprite sprite) {
        Color own = sprite.figure().colour();
        Color colour = own != null ? own : inks.of(sprite.kind().ink);
        boolean zone = sprite.kind() == Figure.Kind.TRIGGER || sprite.kind() == Figure.Kind.PLANE;
        // What has no colour of its own is see-through too, so that one such body shows on another.
        if (zone || (own == null && sprite.kind() == Figure.Kind.SOLID)) {
            draw(sprite, translucent(colour, zone && own == null ? 0.15 : 0.35), colour, colour, 1);
        } else {
            draw(sprite, colour, inks.of(Ink.SCENE_EDGE), colour, 1);
        }
    }

    private void highlight(Sprite sprite, Ink ink) {
        draw(sprite, null, inks.of(ink), inks.of(ink), 2);
    }

    /** @param speck the colour of a shape that is too small for an outline */
    private void draw(Sprite sprite, @Nullable Color fill, Color edge, Color speck, double lineWidth) {
        Box area = onScreen(sprite);
        if (sprite.kind() != Figure.Kind.MARKER && Math.max(area.width(), area.height()) < SPECK) {
            area = area.grown(lineWidth - 1);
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

    /** Scenery that has no logic goes without. */
    private boolean deservesLabel(Sprite sprite) {
        return sprite.kind().compareTo(Figure.Kind.SOLID) > 0
                || !sprite.spec().events().isEmpty();
    }

    /** Above the part of the sprite that is in view, unless another label is there. */
    private void label(Sprite sprite) {
        Box body = sprite.kind().isMarked() ? Box.around(origin(sprite), MARKER) : onScreen(sprite);
        double middle = (Math.max(0, body.x()) + Math.min(screen.width(), body.right())) / 2;
        double half = sprite.label().length() * LETTER / 2 + 2;
        Box place = new Box(middle - half, body.y() - 17, 2 * half, 14);
        if (screen.intersects(place) && labels.stream().noneMatch(place::intersects)) {
            labels.add(place);
            graphics.setFill(inks.of(Ink.SCENE_HALO));
            graphics.fillRoundRect(place.x(), place.y(), place.width(), place.height(), 5, 5);
            graphics.setFont(FONT);
            graphics.setTextAlign(TextAlignment.CENTER);
            graphics.setTextBaseline(VPos.CENTER);
            graphics.setFill(inks.of(Ink.SCENE_LABEL));
            graphics.fillText(sprite.label(), middle, place.centre().y());
        }
    }

    private Point origin(Sprite sprite) {
        SceneViewModel.Offset dragged = scene.dragged.get();
        Point by = dragged.names().contains(sprite.name()) ? dragged.by() : Point.ORIGIN;
        return camera.toScreen(sprite.at().plus(by.x(), by.y()));
    }

    private Box onScreen(Sprite sprite) {
        Point at = origin(sprite);
        return new Camera(at.x(), at.y(), camera.scale())
                .toScreen(sprite.figure().area());
    }

    private static Color translucent(Color colour, double opacity) {
        return colour.deriveColor(0, 1, 1, opacity);
    }
}
