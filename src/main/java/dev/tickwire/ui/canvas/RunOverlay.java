package dev.tickwire.ui.canvas;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.model.Phrases;
import dev.tickwire.runtime.StateMachine;
import dev.tickwire.runtime.Words;
import dev.tickwire.sim.timeline.Breakpoint;
import dev.tickwire.sim.timeline.replay.Tally.Firing;
import dev.tickwire.ui.canvas.geometry.DrawnLink;
import dev.tickwire.ui.canvas.geometry.DrawnNode;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import dev.tickwire.ui.canvas.geometry.Hit;
import dev.tickwire.ui.canvas.paint.Ink;
import dev.tickwire.ui.canvas.paint.LinkPainter;
import dev.tickwire.ui.canvas.paint.NodePainter;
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
record RunOverlay(CanvasModel model, Debugger debugger) implements Overlay {
    /** A glow fades over this many ticks. */
    private static final double AFTERGLOW_TICKS = 30;
    /** With more nodes than this in view, only the running ones are marked. */
    private static final int MOST_NODES = 400;

    /** Links are lit until together they are this many times as long as the view is wide. */
    private static final double MOST_LIT_WIDTHS = 40;

    /** For the value of an output that its node's latest run has not fired. */
    private static final double SUPERSEDED_OPACITY = 0.4;

    private static final double STATE_OPACITY = 0.18;

    RunOverlay {
        debugger.moment().subscribe(moment -> model.repaint());
        debugger.playing().subscribe(playing -> model.repaint());
        debugger.marks().subscribe(all -> model.repaint());
    }

    private Activity activity() {
        return debugger.activity();
    }

    private boolean hasActivity() {
        return activity().isOf(model.graph().name());
    }

    private Map<String, Breakpoint> breakpoints() {
        return debugger.marks().get().onNodesOf(model.graph().name());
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
        if (hit instanceof DrawnPin pin) {
            return activity().ofPin(pin.port(), pin.side() == Side.OUT);
        }
        if (hit instanceof DrawnNode node) {
            return node.isTerminal() ? null : activity().ofNode(node.item().id());
        }
        return hit instanceof Hit.OnLink on ? activity().of(on.link().id()) : null;
    }

    @Override
    public void paint(Pen pen, Box visible) {
        if (hasActivity()) {
            List<DrawnNode> nodes = pen.isDistant()
                    ? List.of()
                    : model.geometry().nodesIn(visible).stream()
                            .filter(this::isAtRest)
                            .toList();
            if (!nodes.isEmpty() && nodes.size() <= MOST_NODES) {
                paintRecent(pen, visible, nodes);
            }
            activity()
                    .machines()
                    .forEach(machine ->
                            node(machine.site().node()).ifPresent(node -> paintState(pen, node, machine.state())));
            paintRunning(pen, visible);
            if (pen.isLegible()) {
                List<Box> written = new ArrayList<>();
                nodes.forEach(node -> paintFigures(pen, node, visible, written));
            }
        }
        breakpoints().forEach((id, breakpoint) -> node(id).ifPresent(node -> paintBreakpoint(pen, node, breakpoint)));
    }

    private boolean isAtRest(DrawnLink link) {
        return model.preview().shows(link.id(), true);
    }

    private boolean isAtRest(DrawnNode node) {
        return model.preview().shows(node.item(), true);
    }

    private Optional<DrawnNode> node(String id) {
        return Optional.ofNullable(model.geometry().node(Item.node(id))).filter(this::isAtRest);
    }

    private void paintRecent(Pen pen, Box visible, List<DrawnNode> nodes) {
        Color ink = pen.colour(Ink.RUNNING);
        List<DrawnLink> lit = litLinks(visible);
        lit.forEach(link ->
                pen.curves(link.curves(), Pen.faded(ink, freshness(activity().of(link.id()))), LinkPainter.WIDTH));
        if (pen.isLegible()) {
            lit.forEach(link -> LinkPainter.uncoverOrder(pen, link));
        }
        for (DrawnNode node : nodes) {
            Box inside = node.box().grown(-1);
            if (lit.stream().anyMatch(link -> link.crosses(inside))) {
                pen.erase(node.box());
            }
            double freshness = freshness(firing(node));
            if (freshness > 0) {
                Box header = node.header();
                pen.fill(new Box(header.x(), header.bottom() - 1, header.width(), 3), 0, Pen.faded(ink, freshness));
            }
        }
    }

    private List<DrawnLink> litLinks(Box visible) {
        List<DrawnLink> lit = new ArrayList<>();
        double widths = 0;
        for (DrawnLink link : model.geometry().linksIn(visible, MOST_LIT_WIDTHS)) {
            if (widths < MOST_LIT_WIDTHS
                    && isAtRest(link)
                    && freshness(activity().of(link.id())) > 0) {
                lit.add(link);
                widths += link.shareOf(visible);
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
                .flatMap(id -> model.geometry().linksOf(Item.node(id)))
                .distinct()
                .filter(link -> activity().isRunning(link.id()) && isAtRest(link) && link.crosses(visible))
                .forEach(link -> LinkPainter.glow(pen, link, Ink.RUNNING));
        Optional.ofNullable(activity().runningNode())
                .flatMap(this::node)
                .ifPresent(node -> NodePainter.glow(pen, node, model.highlights(), Ink.RUNNING));
    }

    /** Names the state above the node, and lights the rows of its three outputs. */
    private static void paintState(Pen pen, DrawnNode node, String state) {
        Box box = node.box();
        int row = node.metrics().row(Side.OUT, StateMachine.ENTER + state);
        if (row >= 0) {
            Point corner = box.corner().plus(box.width() / 2, node.metrics().rowCentre(row) - NodeMetrics.ROW / 2);
            pen.fill(
                    Box.at(corner, box.width() / 2 - 1, 3 * NodeMetrics.ROW),
                    0,
                    Pen.faded(pen.colour(Ink.RUNNING), STATE_OPACITY));
        }
        pen.unshrunk(box.corner().plus(12, 2), near -> near.state(state));
    }

    private void paintFigures(Pen pen, DrawnNode node, Box visible, List<Box> written) {
        Firing runs = firing(node);
        if (runs != null && runs.count() > 0) {
            String count = "×" + runs.count() + (activity().countsAreWhole() ? "" : "+");
            pen.count(count, new Point(node.box().right() - 14, node.box().y() - 2));
        }
        ValueTags tags = new ValueTags(pen, model.geometry(), node, written);
        for (DrawnPin pin : node.pinsLevelWith(visible.grown(Pen.CHIP_HEIGHT))) {
            Firing last = pin.side() == Side.OUT || pin.shape() == DrawnPin.Shape.PARAMETER ? firing(pin) : null;
            if (last != null && !last.value().isNull()) {
                boolean superseded = pin.side() == Side.OUT && runs != null && last.tick() < runs.tick();
                pen.withOpacity(
                        superseded ? SUPERSEDED_OPACITY : 1,
                        () -> tags.write(pin, debugger.labelled(Words.of(last.value()))));
            }
        }
    }

    private static void paintBreakpoint(Pen pen, DrawnNode node, Breakpoint breakpoint) {
        pen.unshrunk(node.box().corner().plus(2, 1), near -> {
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
