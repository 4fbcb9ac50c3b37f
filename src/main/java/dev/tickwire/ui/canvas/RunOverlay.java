package dev.tickwire.ui.canvas;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.model.Phrases;
import dev.tickwire.sim.timeline.Breakpoint;
import dev.tickwire.sim.timeline.Tally.Firing;
import dev.tickwire.sim.timeline.Words;
import dev.tickwire.ui.canvas.geometry.Cable;
import dev.tickwire.ui.canvas.geometry.Card;
import dev.tickwire.ui.canvas.geometry.Hit;
import dev.tickwire.ui.canvas.geometry.Socket;
import dev.tickwire.ui.canvas.paint.CablePainter;
import dev.tickwire.ui.canvas.paint.CardPainter;
import dev.tickwire.ui.canvas.paint.Ink;
import dev.tickwire.ui.canvas.paint.Overlay;
import dev.tickwire.ui.canvas.paint.Pen;
import dev.tickwire.ui.canvas.paint.Typeface;
import dev.tickwire.ui.canvas.paint.ValueTags;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.debug.Activity;
import dev.tickwire.ui.debug.Debugger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** Shows the run on the graph: what is running, what fired lately, run counts, last values and breakpoints. */
final class RunOverlay implements Overlay {
    /** A glow fades over this many ticks. */
    private static final double AFTERGLOW_TICKS = 30;
    /** With more cards than this in view, only the running ones are marked. */
    private static final int MOST_CARDS = 400;

    /** Links are lit until together they are this many times as long as the view is wide. */
    private static final double MOST_LIT_WIDTHS = 40;

    /** For the value of an output that its node's latest run has not fired. */
    private static final double SUPERSEDED_OPACITY = 0.4;

    private final CanvasModel model;
    private final Debugger debugger;

    RunOverlay(CanvasModel model, Debugger debugger, Runnable repaint) {
        this.model = model;
        this.debugger = debugger;
        debugger.activity().subscribe(activity -> repaint.run());
        debugger.playing().subscribe(playing -> repaint.run());
        debugger.breakpoints().all().subscribe(all -> repaint.run());
    }

    private Activity activity() {
        return debugger.activity().get();
    }

    private boolean hasActivity() {
        return activity().isOf(model.graph().name());
    }

    private Map<String, Breakpoint> breakpoints() {
        return debugger.breakpoints().onNodesOf(model.graph().name());
    }

    @Override
    public boolean isBlank() {
        return !hasActivity() && breakpoints().isEmpty();
    }

    /** The lines that the run adds to a tooltip. */
    String describe(Hit hit) {
        Firing firing = hasActivity() ? firing(hit) : null;
        return firing == null
                ? ""
                : "\n\nFired " + Phrases.count(firing.count(), "time") + ", last in tick " + firing.tick() + " with "
                        + debugger.labelled(Words.of(firing.value()));
    }

    private @Nullable Firing firing(Hit hit) {
        if (hit instanceof Hit.OnSocket on) {
            return firing(on.socket());
        }
        if (hit instanceof Hit.OnCard on) {
            return firing(on.card());
        }
        return hit instanceof Hit.OnCable on ? activity().of(on.cable().link()) : null;
    }

    private @Nullable Firing firing(Socket socket) {
        return socket.side() == Side.IN
                ? activity().ofInput(socket.port())
                : activity().ofOutput(socket.port());
    }

    private @Nullable Firing firing(Card card) {
        return card.isTerminal() ? null : activity().ofNode(card.item().id());
    }

    @Override
    public void paint(Pen pen, Box visible) {
        if (hasActivity()) {
            List<Card> cards = pen.isDistant()
                    ? List.of()
                    : model.geometry().cardsIn(visible).stream()
                            .filter(card -> isAtRest(card.item()))
                            .toList();
            if (!cards.isEmpty() && cards.size() <= MOST_CARDS) {
                paintRecent(pen, visible, cards);
            }
            paintRunning(pen, visible);
            if (pen.isLegible()) {
                cards.forEach(card -> paintFigures(pen, card, visible));
            }
        }
        breakpoints().forEach((id, breakpoint) -> card(id).ifPresent(card -> paintBreakpoint(pen, card, breakpoint)));
    }

    private boolean isAtRest(Item item) {
        return !model.marks().lifted().contains(item);
    }

    private boolean isAtRest(Cable cable) {
        return isAtRest(cable.link().from().item())
                && isAtRest(cable.link().to().item());
    }

    private Optional<Card> card(String id) {
        return Optional.ofNullable(model.geometry().card(Item.node(id))).filter(card -> isAtRest(card.item()));
    }

    private void paintRecent(Pen pen, Box visible, List<Card> cards) {
        Color ink = pen.colour(Ink.RUNNING);
        List<Cable> lit = litCables(visible);
        lit.forEach(cable ->
                pen.curves(cable.curves(), Pen.faded(ink, freshness(activity().of(cable.link()))), CablePainter.WIDTH));
        if (pen.isLegible()) {
            lit.forEach(cable -> CablePainter.uncoverOrder(pen, cable));
        }
        for (Card card : cards) {
            Box inside = card.box().grown(-1);
            if (lit.stream().anyMatch(cable -> cable.crosses(inside))) {
                pen.erase(card.box());
            }
            double freshness = freshness(firing(card));
            if (freshness > 0) {
                Box header = card.header();
                pen.fill(new Box(header.x(), header.bottom() - 1, header.width(), 3), 0, Pen.faded(ink, freshness));
            }
        }
    }

    private List<Cable> litCables(Box visible) {
        List<Cable> lit = new ArrayList<>();
        double widths = 0;
        for (Cable cable : model.geometry().cablesIn(visible, MOST_LIT_WIDTHS)) {
            if (widths < MOST_LIT_WIDTHS
                    && isAtRest(cable)
                    && freshness(activity().of(cable.link())) > 0) {
                lit.add(cable);
                widths += cable.shareOf(visible);
            }
        }
        return lit;
    }

    /** How strongly a firing still shows; faint while paused, so that the running link stands out. */
    private double freshness(@Nullable Firing firing) {
        return firing == null
                ? 0
                : (debugger.playing().get() ? 0.9 : 0.4)
                        * Math.max(0, 1 - activity().age(firing) / AFTERGLOW_TICKS);
    }

    private void paintRunning(Pen pen, Box visible) {
        activity().runningNodes().stream()
                .flatMap(id -> model.geometry().cablesOf(Item.node(id)))
                .distinct()
                .filter(cable -> activity().isRunning(cable.link()) && isAtRest(cable) && cable.crosses(visible))
                .forEach(cable -> CablePainter.glow(pen, cable, Ink.RUNNING));
        Optional.ofNullable(activity().runningNode())
                .flatMap(this::card)
                .ifPresent(card -> CardPainter.glow(pen, card, Ink.RUNNING));
    }

    private void paintFigures(Pen pen, Card card, Box visible) {
        Firing runs = firing(card);
        if (runs != null) {
            String count = "×" + runs.count() + (activity().countsAreWhole() ? "" : "+");
            pen.count(count, new Point(card.box().right() - 14, card.box().y() - 2));
        }
        ValueTags tags = new ValueTags(pen, model.geometry(), card);
        for (Socket socket : card.socketsLevelWith(visible.grown(Pen.CHIP_HEIGHT))) {
            Firing last = socket.side() == Side.OUT || socket.shape() == Socket.Shape.PARAMETER ? firing(socket) : null;
            if (last != null && !last.value().isNull()) {
                boolean superseded = socket.side() == Side.OUT && runs != null && last.tick() < runs.tick();
                pen.withOpacity(
                        superseded ? SUPERSEDED_OPACITY : 1,
                        () -> tags.write(socket, debugger.labelled(Words.of(last.value()))));
            }
        }
    }

    private static void paintBreakpoint(Pen pen, Card card, Breakpoint breakpoint) {
        pen.unshrunk(card.box().corner().plus(2, 1), near -> {
            near.disc(Point.ORIGIN, 8.5, near.colour(Ink.GROUND));
            near.ring(Point.ORIGIN, 6, near.colour(Ink.BREAKPOINT), 2);
            if (breakpoint.enabled()) {
                near.disc(Point.ORIGIN, 6, near.colour(Ink.BREAKPOINT));
                near.text(
                        breakpoint.condition().isBlank() ? "" : "?",
                        Point.ORIGIN,
                        TextAlignment.CENTER,
                        Typeface.SMALL,
                        near.colour(Ink.TITLE));
            }
        });
    }
}
