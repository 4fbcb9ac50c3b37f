package dev.tickwire.ui.scene;

import static dev.tickwire.Graphs.json;

import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.WindowTest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;

/** The base of tests that work in the scene, and find things there by their colours, as a user does. */
abstract class SceneTest extends WindowTest {
    static final Predicate<Color> RED = colour -> colour.getRed() > 0.3 && colour.getGreen() + colour.getBlue() < 0.1;
    static final Predicate<Color> BLUE = colour -> colour.getBlue() > 0.3 && colour.getGreen() + colour.getRed() < 0.1;

    static Level level(String... entities) {
        return new Level(
                json("{'entities':[" + String.join(",", entities) + "]}").asObj());
    }

    final void showScene(Level level) {
        open(level);
        show(Panel.SCENE);
        waitUntil(() -> surface().getWidth() > 500 && !foot(".scene-hint").isEmpty());
    }

    final Region surface() {
        return lookup(".scene-surface").queryAllAs(Region.class).stream()
                .filter(surface -> Views.ancestry(surface).allMatch(Node::isVisible))
                .max(Comparator.comparingDouble(Region::getWidth))
                .orElseThrow();
    }

    final String foot(String part) {
        return ((Label) surface().getParent().lookup(part)).getText();
    }

    /** From the middle of the scene. */
    final Point2D at(double x, double y) {
        Point2D middle = onUi(() ->
                surface().localToScreen(surface().getWidth() / 2, surface().getHeight() / 2));
        return new Point2D(Math.floor(middle.getX() + x), Math.floor(middle.getY() + y));
    }

    final void dragWithoutLettingGo(Point2D from, Point2D to) {
        moveTo(from).press(MouseButton.PRIMARY).moveTo(to);
    }

    final void dragAndLetGo(Point2D from, Point2D to) {
        dragWithoutLettingGo(from, to);
        release(MouseButton.PRIMARY);
    }

    final Entity entity(int index) {
        return document().content().asLevel().entities().get(index);
    }

    final List<Integer> selected() {
        return onUi(() -> session.navigation().selection().get() instanceof Selection.Entities some
                ? List.copyOf(some.indices())
                : List.of());
    }

    /** What the pixels of some colour span, from the middle of the scene; empty if there are none. Call it on the UI thread. */
    final Rectangle2D spanOf(Predicate<Color> wanted) {
        Image picture = surface().snapshot(null, null);
        List<Point2D> found = new ArrayList<>();
        for (int y = 0; y < picture.getHeight(); y += 2) {
            for (int x = 0; x < picture.getWidth(); x += 2) {
                if (wanted.test(picture.getPixelReader().getColor(x, y))) {
                    found.add(new Point2D(x - picture.getWidth() / 2, y - picture.getHeight() / 2));
                }
            }
        }
        var xs = found.stream().mapToDouble(Point2D::getX).summaryStatistics();
        var ys = found.stream().mapToDouble(Point2D::getY).summaryStatistics();
        return found.isEmpty()
                ? Rectangle2D.EMPTY
                : new Rectangle2D(xs.getMin(), ys.getMin(), xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin());
    }

    static Point2D middleOf(Rectangle2D span) {
        return new Point2D(span.getMinX() + span.getWidth() / 2, span.getMinY() + span.getHeight() / 2);
    }
}
