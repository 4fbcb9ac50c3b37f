package dev.tickwire.ui.scene;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Frame;
import dev.tickwire.sim.explore.Exploration.Survey;
import dev.tickwire.ui.canvas.paint.Ink;
import dev.tickwire.ui.canvas.paint.Palette;
import dev.tickwire.ui.scene.perspective.Lens;
import dev.tickwire.ui.scene.perspective.Mesh;
import dev.tickwire.ui.scene.perspective.Orbit;
import dev.tickwire.ui.scene.perspective.Raster;
import dev.tickwire.ui.scene.perspective.Shading;
import java.nio.IntBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;

/** Draws the perspective view at one size. It keeps its pixels from frame to frame. */
final class PerspectivePainter {
    /** A larger view is drawn more coarsely and enlarged, so that a frame takes no longer. */
    private static final double MOST_PIXELS = 1_600_000;

    private static final int GRID_LINES = 20;

    /** How far the plumb line under a Player reaches where there is no ground, in metres. */
    private static final double LONGEST_DROP = 50;

    /** In pixels. */
    private static final double LARGE = 60;

    private static final int SAMPLES = 5;
    private static final Vec DOWN = new Vec(0, 0, -1);
    private static final int NOTHING = 0;

    private final SceneViewModel scene;
    private final Palette inks;
    private final Box screen;
    private final double outputScale;
    private final double density;
    private final Raster raster;
    private final Shading shading;
    private final PixelBuffer<IntBuffer> pixels;
    private final Image image;

    PerspectivePainter(SceneViewModel scene, Palette inks, Box screen, double outputScale) {
        this.scene = scene;
        this.inks = inks;
        this.screen = screen;
        this.outputScale = outputScale;
        density = Math.min(outputScale, Math.sqrt(MOST_PIXELS / (screen.width() * screen.height())));
        int width = (int) Math.ceil(screen.width() * density);
        int height = (int) Math.ceil(screen.height() * density);
        raster = new Raster(width, height);
        shading = new Shading(raster);
        pixels = new PixelBuffer<>(
                width, height, IntBuffer.allocate(width * height), PixelFormat.getIntArgbPreInstance());
        image = new WritableImage(pixels);
    }

    boolean fits(Box area, double scale) {
        return screen.equals(area) && outputScale == scale;
    }

    /** @param overlays what lies over the view */
    void paint(GraphicsContext graphics, List<Box> overlays) {
        Orbit orbit = scene.orbit.get();
        Color ground = inks.of(Ink.SCENE_HALO);
        raster.clear(orbit, argb(ground.interpolate(inks.of(Ink.SCENE_SELECTION), 0.28), 1), argb(ground, 1));
        Lens lens = raster.lens();
        // The nearest first, so that few pixels are written twice.
        List<Sprite> shown = scene.sprites().stream()
                .filter(sprite -> sprite.isSomewhere() && lens.mayShow(sprite.position(), reachOf(sprite)))
                .sorted(Comparator.comparingDouble(
                        sprite -> lens.see(sprite.position()).z() + reachOf(sprite)))
                .toList();
        shown.stream().filter(sprite -> sprite.kind().isGround()).forEach(sprite -> fill(sprite, 1));
        scene.player().ifPresent(this::shadow);
        shown.stream()
                .filter(sprite -> sprite.kind().compareTo(Figure.Kind.TRIGGER) > 0)
                .forEach(sprite -> fill(sprite, 1));
        grid(orbit);
        shown.stream().filter(sprite -> sprite.kind() == Figure.Kind.TRIGGER).forEach(sprite -> fill(sprite, 0.2));
        shown.forEach(this::outline);
        scene.explored().ifPresent(this::footprints);
        Color missed = inks.of(Ink.SCENE_MISSED);
        scene.missed(shown)
                .forEach(sprite -> shading.edges(
                        meshOf(sprite), frameOf(sprite), argb(missed, 1), argb(missed, 0.5), 2.5 * density));
        JumpArcs.of(scene).ifPresent(jump -> jump.arcs().forEach(this::arc));

        pixels.updateBuffer(buffer -> {
            buffer.getBuffer().put(0, raster.colours());
            return null;
        });
        graphics.setImageSmoothing(density != outputScale);
        graphics.drawImage(image, 0, 0, raster.width() / density, raster.height() / density);
        Lens onScreen = orbit.lens(screen.width(), screen.height());
        List<Box> covered = new GuidePainter(graphics, scene, inks, screen, onScreen::project).paint();
        covered.addAll(overlays);
        new LabelPainter(graphics, scene, inks, screen, covered)
                .paint(
                        shown,
                        sprite -> occupant(sprite, onScreen),
                        sprite -> raster.shows(sprite.position(), reachOf(sprite)));
    }

    private void fill(Sprite sprite, double opacity) {
        if (sprite.look().visible()) {
            shading.faces(meshOf(sprite), frameOf(sprite), argb(colourOf(sprite), opacity));
        }
    }

    /** What is selected or pointed at, and the Player, show faintly through what hides them. */
    private void outline(Sprite sprite) {
        Color colour = colourOf(sprite);
        if (scene.isSelected(sprite) || scene.isPointedAt(sprite)) {
            Color ink = inks.of(scene.isSelected(sprite) ? Ink.SCENE_SELECTION : Ink.SCENE_HOVER);
            shading.edges(meshOf(sprite), frameOf(sprite), argb(ink, 1), argb(ink, 0.4), 2 * density);
        } else if (!sprite.look().visible()) {
            shading.edges(meshOf(sprite), frameOf(sprite), argb(inks.of(Ink.SCENE_MARKER), 0.45), NOTHING, density);
        } else if (raster.lens().pixels(reachOf(sprite), sprite.position()) > 4) {
            Color edge = sprite.kind() == Figure.Kind.TRIGGER ? colour : colour.interpolate(Color.BLACK, 0.55);
            int hidden = sprite.kind() == Figure.Kind.PLAYER ? argb(colour, 0.8) : NOTHING;
            shading.edges(meshOf(sprite), frameOf(sprite), argb(edge, 1), hidden, 1.2 * density);
        }
    }

    /** With a plumb line, since a shadow alone does not tell how high it is, nor anything over a pit. */
    private void shadow(Sprite player) {
        double drop = Math.min(LONGEST_DROP, Picking.toGround(scene.sprites(), player.position(), DOWN));
        Vec size = player.bounds().size();
        shading.shadow(player.position(), size.x() * 0.6, drop);
        Color ink = inks.of(Ink.SCENE_LABEL);
        Vec below = player.position().plus(DOWN.times(drop));
        shading.line(player.position(), below, argb(ink, 0.6), NOTHING, 1.2 * density);
    }

    /** The plane z = 0 around the target, fading outwards. Its cells grow tenfold as the camera draws back. */
    private void grid(Orbit orbit) {
        double cell = Math.pow(10, Math.floor(Math.log10(orbit.distance() / 5)));
        Vec middle = new Vec(
                Math.rint(orbit.target().x() / cell), Math.rint(orbit.target().y() / cell), 0);
        Color ink = inks.of(Ink.SCENE_MARKER);
        for (int line = -GRID_LINES; line <= GRID_LINES; line++) {
            for (int from = -GRID_LINES; from < GRID_LINES; from += 2) {
                double opacity = 0.3 * (1 - Math.hypot(line, from + 1) / GRID_LINES);
                if (opacity > 0) {
                    for (Vec along : List.of(Frame.IDENTITY.x(), Frame.IDENTITY.y())) {
                        Vec start = middle.plus(along.times(from))
                                .plus(along.cross(DOWN).times(line));
                        Vec end = start.plus(along.times(2));
                        shading.line(start.times(cell), end.times(cell), argb(ink, opacity), NOTHING, density);
                    }
                }
            }
        }
    }

    /** A cross wherever the Player has stood, as all the air that it has passed through would hide the level. */
    private void footprints(Survey survey) {
        int ink = argb(inks.of(Ink.SCENE_VISITED), 0.9);
        double arm = survey.square() / 6;
        for (Vec feet : survey.stood()) {
            Vec at = feet.minus(DOWN.times(arm / 4));
            for (Vec along : List.of(new Vec(arm, 0, 0), new Vec(0, arm, 0))) {
                shading.line(at.minus(along), at.plus(along), ink, NOTHING, 2 * density);
            }
        }
    }

    private void arc(JumpArcs.Arc arc) {
        int shown = argb(inks.of(arc.ink()), 1);
        int hidden = argb(inks.of(arc.ink()), 0.25);
        for (int i = 1; i < arc.points().size(); i++) {
            shading.line(arc.points().get(i - 1), arc.points().get(i), shown, hidden, 2 * density);
        }
        for (Vec arm : List.of(new Vec(0.2, 0, 0), new Vec(0, 0.2, 0))) {
            shading.line(arc.landing().minus(arm), arc.landing().plus(arm), shown, hidden, 2 * density);
        }
    }

    /** Of something large, whose box is mostly empty when it is seen at a slant, rays tell what it takes. */
    private static Labels.Occupant occupant(Sprite sprite, Lens lens) {
        Mesh mesh = sprite.figure().solid().mesh(0);
        Frame frame = frameOf(sprite);
        Box area = Optional.ofNullable(lens.project(mesh, frame))
                .or(() ->
                        Optional.ofNullable(sprite.kind() == Figure.Kind.PLANE ? null : lens.project(sprite.bounds())))
                .orElse(Box.around(Point.ORIGIN, 0))
                .grown(1);
        Predicate<Point> isOver =
                point -> Double.isFinite(mesh.distanceAlong(lens.eye(), lens.ray(point.x(), point.y()), frame));
        return new Labels.Occupant(
                area,
                box -> Math.min(area.width(), area.height()) < LARGE
                        || samplesOf(box.grown(2)).anyMatch(isOver));
    }

    private static Stream<Point> samplesOf(Box box) {
        return IntStream.range(0, SAMPLES * SAMPLES)
                .mapToObj(i -> box.corner()
                        .plus(
                                box.width() * (i % SAMPLES) / (SAMPLES - 1),
                                box.height() * Math.floorDiv(i, SAMPLES) / (SAMPLES - 1)));
    }

    private Mesh meshOf(Sprite sprite) {
        return sprite.figure().solid().mesh(raster.lens().pixels(reachOf(sprite), sprite.position()));
    }

    private static Frame frameOf(Sprite sprite) {
        return sprite.figure().frameAt(sprite.position());
    }

    private static double reachOf(Sprite sprite) {
        return sprite.figure().solid().reach;
    }

    /** A plane without a colour fades towards the background, so that the grid and grey bodies show on it. */
    private Color colourOf(Sprite sprite) {
        double faded = sprite.kind() == Figure.Kind.PLANE ? 0.6 : 0;
        return Objects.requireNonNullElse(
                sprite.figure().colour(), inks.of(sprite.kind().ink).interpolate(inks.of(Ink.SCENE_HALO), faded));
    }

    private static int argb(Color colour, double opacity) {
        return (int) (opacity * 255) << 24
                | (int) (colour.getRed() * 255) << 16
                | (int) (colour.getGreen() * 255) << 8
                | (int) (colour.getBlue() * 255);
    }
}
