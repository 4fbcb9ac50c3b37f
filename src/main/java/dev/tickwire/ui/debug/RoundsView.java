package dev.tickwire.ui.debug;

import dev.tickwire.sim.timeline.Happening;
import dev.tickwire.sim.timeline.Position;
import dev.tickwire.ui.Views;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.shape.CubicCurveTo;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;

/** The rounds of a tick side by side, with a line from each event in view to the one that caused it. */
final class RoundsView extends ScrollPane {
    private static final double ARROW = 4;

    private final BusViewModel model;
    private final HBox strip = new HBox();
    private final List<RoundColumn> columns = new ArrayList<>();
    private final Path lines = linesWith("cause-lines");
    private final Path chosenLines = linesWith("chosen-cause-lines");
    private int shown;
    private boolean stale;
    private int focus;
    private int toReveal = -1;
    private Position revealedAt = Position.START;

    RoundsView(BusViewModel model) {
        this.model = model;
        getStyleClass().add("rounds");
        strip.getStyleClass().add("round-strip");
        strip.getChildren().addAll(lines, chosenLines);
        setContent(strip);
        setFitToHeight(true);
        setFitToWidth(true);
        setVbarPolicy(ScrollBarPolicy.NEVER);
        model.rounds.subscribe(this::show);
        model.selected.subscribe(() -> show(model.rounds.get()));
        // The side pane takes room from the round that the user is looking at.
        widthProperty().subscribe(width -> {
            Happening selected = model.selected.get();
            toReveal = IntStream.range(0, shown)
                    .filter(i -> selected != null && columns.get(i).has(selected))
                    .findFirst()
                    .orElse(focus);
            stale = true;
        });
        // Rows have their places only once the lists are laid out.
        Runnable afterLayout = this::afterLayout;
        sceneProperty().addListener((property, old, scene) -> {
            if (old != null) {
                old.removePostLayoutPulseListener(afterLayout);
            }
            if (scene != null) {
                scene.addPostLayoutPulseListener(afterLayout);
            }
        });
    }

    private static Path linesWith(String styleClass) {
        Path path = new Path();
        path.getStyleClass().add(styleClass);
        path.setManaged(false);
        path.setMouseTransparent(true);
        return path;
    }

    private void show(List<Round> rounds) {
        while (columns.size() < rounds.size()) {
            RoundColumn column = new RoundColumn(model, () -> stale = true);
            columns.add(column);
            strip.getChildren().add(column);
        }
        shown = rounds.size();
        focus = 0;
        for (int i = 0; i < columns.size(); i++) {
            Round round = i < shown ? rounds.get(i) : Round.NONE;
            Views.showIf(columns.get(i), i < shown);
            columns.get(i).show(round, model.selected.get());
            focus = round.dropped() || round.status() == Happening.Status.RUNNING ? Math.min(i + 1, shown - 1) : focus;
        }
        toReveal = model.position().equals(revealedAt) ? toReveal : focus;
        revealedAt = model.position();
        stale = true;
        requestLayout();
    }

    private void afterLayout() {
        if (stale) {
            stale = false;
            drawLines();
            revealRunning();
        }
    }

    /** At a new position, brings into view the running round and the one that it feeds, or else the dropped one. */
    private void revealRunning() {
        double hidden = strip.getWidth() - getViewportBounds().getWidth();
        if (toReveal >= 0 && toReveal < shown && hidden > 0) {
            double right = columns.get(toReveal).getBoundsInParent().getMaxX()
                    + strip.getInsets().getRight();
            setHvalue(Math.max(0, right - getViewportBounds().getWidth()) / hidden);
        }
        toReveal = -1;
    }

    private void drawLines() {
        Set<Happening> ancestry = new HashSet<>();
        for (Happening at = model.selected.get(); at != null; at = at.cause()) {
            ancestry.add(at);
        }
        List<PathElement> plain = new ArrayList<>();
        List<PathElement> chosen = new ArrayList<>();
        for (int i = 1; i < shown; i++) {
            RoundColumn left = columns.get(i - 1);
            RoundColumn right = columns.get(i);
            for (Happening effect : right.inView()) {
                Happening cause = effect.cause();
                if (cause != null && left.has(cause)) {
                    boolean picked = ancestry.contains(effect) || cause.equals(model.selected.get());
                    (picked ? chosen : plain)
                            .addAll(arrow(
                                    left.localToParent(left.getWidth(), left.heightOf(cause)),
                                    right.localToParent(0, right.heightOf(effect))));
                }
            }
        }
        lines.getElements().setAll(plain);
        chosenLines.getElements().setAll(chosen);
    }

    private static List<PathElement> arrow(Point2D from, Point2D to) {
        double x = to.getX() - 1;
        double y = to.getY();
        double middle = (from.getX() + x - ARROW) / 2;
        return List.of(
                new MoveTo(from.getX(), from.getY()),
                new CubicCurveTo(middle, from.getY(), middle, y, x - ARROW, y),
                new LineTo(x, y),
                new MoveTo(x - ARROW, y - ARROW),
                new LineTo(x, y),
                new LineTo(x - ARROW, y + ARROW));
    }
}
