package dev.tickwire.ui.scene;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.paint.Ink;
import dev.tickwire.ui.canvas.paint.Palette;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;

/**
 * Writes the names of entities over a view.
 *
 * @param covered what lies over the view, in pixels of the screen
 */
record LabelPainter(GraphicsContext graphics, SceneViewModel scene, Palette inks, Box screen, List<Box> covered) {
    private static final int MOST_LABELS = 120;
    private static final double LETTER = 6.2;
    private static final double HEIGHT = 14;

    /** A label that is further than this from its entity has a line to it. */
    private static final double BESIDE = 8;

    private static final Font FONT = Font.font(11);

    /**
     * What is pointed at comes first, then the selection. A small view labels only what is pointed at.
     *
     * @param shown all that is in view
     * @param visible whether one of them is not hidden by another
     */
    void paint(List<Sprite> shown, Function<Sprite, Labels.Occupant> occupant, Predicate<Sprite> visible) {
        boolean roomy = screen.width() >= ScenePanel.COMPACT_WIDTH;
        boolean fewSelected = roomy && shown.stream().filter(scene::isSelected).count() <= MOST_LABELS;
        boolean few = roomy && shown.size() <= MOST_LABELS;
        Predicate<Sprite> usual = sprite -> (!sprite.look().animation().isEmpty()
                        || (sprite.deservesLabel() && !(scene.isRunning() && sprite.kind() == Figure.Kind.PLAYER)))
                && visible.test(sprite);
        List<Sprite> labelled = shown.stream()
                .filter(sprite -> scene.isPointedAt(sprite)
                        || (scene.isSelected(sprite) ? fewSelected : few && usual.test(sprite)))
                .sorted(Comparator.comparing((Sprite sprite) -> !scene.isPointedAt(sprite))
                        .thenComparing(sprite -> !scene.isSelected(sprite))
                        .thenComparing(sprite -> sprite.kind() != Figure.Kind.PLAYER))
                .toList();
        if (labelled.isEmpty()) {
            return;
        }
        List<Labels.Occupant> occupants = shown.stream().map(occupant).toList();
        Labels labels = new Labels(screen, occupants, covered);
        for (Sprite sprite : labelled) {
            Labels.Occupant owner = occupants.get(shown.indexOf(sprite));
            labels.place(
                            owner,
                            sprite.caption().length() * LETTER + 6,
                            HEIGHT,
                            scene.isPointedAt(sprite) || scene.isSelected(sprite))
                    .ifPresent(place -> draw(sprite.caption(), place, labels.shown(owner)));
        }
    }

    private void draw(String text, Box place, Box body) {
        Point from = Labels.within(body, place.centre());
        Point to = Labels.within(place, from);
        if (from.distanceTo(to) > BESIDE) {
            graphics.setLineWidth(1);
            graphics.setStroke(inks.of(Ink.SCENE_MARKER));
            graphics.strokeLine(from.x(), from.y(), to.x(), to.y());
        }
        graphics.setFill(inks.of(Ink.SCENE_HALO));
        graphics.fillRoundRect(place.x(), place.y(), place.width(), place.height(), 5, 5);
        graphics.setFont(FONT);
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setTextBaseline(VPos.CENTER);
        graphics.setFill(inks.of(Ink.SCENE_LABEL));
        graphics.fillText(text, place.centre().x(), place.centre().y(), place.width() - 2);
    }
}
