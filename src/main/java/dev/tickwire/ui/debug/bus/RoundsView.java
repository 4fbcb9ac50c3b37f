package dev.tickwire.ui.debug.bus;

import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.sim.timeline.inspection.Happening;
import dev.tickwire.sim.timeline.replay.RunPosition;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.debug.rows.LineList;
import dev.tickwire.ui.forms.FormLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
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

    private final Debugger debugger;
    private final BusViewModel model;
    private final HBox strip = new HBox();
    private final List<RoundColumn> columns = new ArrayList<>();
    private final Path lines = new Path();
    private final Path chosenLines = new Path();
    private boolean stale;

    /** Where the run stood, and how wide the view was, when it last scrolled by itself. */
    private List<Object> revealedAt = List.of();

    RoundsView(Debugger debugger, BusViewModel model) {
        this.debugger = debugger;
        this.model = model;
        new FormLayout("rounds")
                .put("strip", strip)
                .put("lines", lines)
                .put("chosenLines", chosenLines)
                .loadInto(this);
        model.rounds.subscribe(this::show);
        model.selected.subscribe(() -> show(model.rounds.get()));
        widthProperty().subscribe(width -> stale = true);
        // Rows have their places only once the lists are laid out.
        Runnable afterLayout = this::afterLayout;
        sceneProperty().addListener((property, old, scene) -> {
            Optional.ofNullable(old).ifPresent(left -> left.removePostLayoutPulseListener(afterLayout));
            Optional.ofNullable(scene).ifPresent(joined -> joined.addPostLayoutPulseListener(afterLayout));
        });
    }

    private void show(List<Round> rounds) {
        while (columns.size() < rounds.size()) {
            RoundColumn column = new RoundColumn(new LineList<>(debugger, model::row), () -> stale = true);
            columns.add(column);
            strip.getChildren().add(column);
        }
        for (int i = 0; i < columns.size(); i++) {
            Views.showIf(columns.get(i), i < rounds.size());
            columns.get(i).show(i < rounds.size() ? rounds.get(i) : Round.NONE, model.selected.get());
        }
        stale = true;
        requestLayout();
    }

    private void afterLayout() {
        if (stale) {
            stale = false;
            drawLines();
            reveal(model.rounds.get());
        }
    }

    /**
     * At a new position, brings into view the running round and the one that it feeds, or else the dropped one. When the side
     * pane takes room, it is the round that the user has picked from.
     */
    private void reveal(List<Round> rounds) {
        Moment moment = debugger.moment().get();
        // While the run plays on, the rounds of an earlier tick stay on show.
        RunPosition shown = moment.outline().tick() == moment.position().tick()
                ? moment.position()
                : RunPosition.endOf(moment.outline().tick());
        List<Object> now = List.of(shown, getWidth());
        double hidden = strip.getWidth() - getViewportBounds().getWidth();
        if (!now.equals(revealedAt) && hidden > 0 && !rounds.isEmpty()) {
            int wanted = 0;
            for (int i = 0; i < rounds.size(); i++) {
                wanted = rounds.get(i).dropped() || rounds.get(i).status() == Happening.Status.RUNNING
                        ? Math.min(i + 1, rounds.size() - 1)
                        : wanted;
            }
            RoundColumn column = columns.stream()
                    .filter(each -> revealedAt.contains(shown) && each.rowOf(model.selected.get()) >= 0)
                    .findFirst()
                    .orElse(columns.get(wanted));
            double right =
                    column.getBoundsInParent().getMaxX() + strip.getInsets().getRight();
            setHvalue(Math.max(0, right - getViewportBounds().getWidth()) / hidden);
        }
        revealedAt = now;
    }

    private void drawLines() {
        Happening selected = model.selected.get();
        List<Happening> ancestry =
                Stream.iterate(selected, Objects::nonNull, Happening::cause).toList();
        lines.getElements().clear();
        chosenLines.getElements().clear();
        for (int i = 1; i < columns.size(); i++) {
            RoundColumn left = columns.get(i - 1);
            RoundColumn right = columns.get(i);
            for (Happening effect : right.inView()) {
                int cause = left.rowOf(effect.cause());
                if (cause >= 0) {
                    Path path =
                            ancestry.contains(effect) || Objects.equals(effect.cause(), selected) ? chosenLines : lines;
                    Point2D from = left.localToParent(left.getWidth(), left.heightOf(cause));
                    path.getElements().addAll(arrow(from, right.localToParent(0, right.heightOf(right.rowOf(effect)))));
                }
            }
        }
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
