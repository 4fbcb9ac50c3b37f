package dev.tickwire.ui.canvas.paint;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.FormulaLine;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.edit.graph.Pin;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.runtime.types.Category;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.canvas.geometry.DrawnNode;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import dev.tickwire.ui.canvas.paint.Layer.Marked;
import java.util.List;
import java.util.function.Predicate;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.kordamp.ikonli.feather.Feather;

/** Draws a node or terminal. */
public final class NodePainter {
    private static final double RADIUS = 7;
    private static final double PADDING = 11;
    private static final double ICON_ROOM = 19;
    private static final double FIELD_INSET = 6;
    private static final double FIELD_HEIGHT = 17;
    private static final double SHADOW_DEPTH = 5;

    private static final double UNREACHABLE_VEIL = 0.45;

    /** Down to here a node that is too small for pins still shows its key setting, which tells it from others of its type. */
    private static final double SMALLEST_KEY_SCALE = 0.33;

    private NodePainter() {}

    static Color headerColour(Palette palette, DrawnNode node) {
        Category category = node.category();
        return category != null ? palette.of(category) : palette.of(node.isTerminal() ? Ink.TERMINAL : Ink.MISSING);
    }

    /** @param area outside which pins are left out */
    static void paint(Pen pen, Marked<DrawnNode> marked, Predicate<DrawnPin> dimmed, Box area) {
        DrawnNode node = marked.thing();
        Ink accent = marked.accent();
        if (accent == Ink.REMOVED) {
            removed(pen, node);
            return;
        }
        Box box = node.box();
        List<DrawnPin> pins = pen.isLegible() ? node.pinsLevelWith(area) : List.of();
        if (pen.isLegible()) {
            shadow(pen, node);
        }
        if (node.isTerminal()) {
            terminal(pen, node);
        } else if (pen.isLegible()) {
            node(pen, node);
            pins.forEach(pin -> label(pen, node.metrics(), pin, dimmed.test(pin)));
        } else {
            smallNode(pen, node);
        }

        if (accent != null) {
            outline(pen, node, accent);
        } else if (node.isMissing() || node.assumed()) {
            pen.dashed(() -> pen.outline(box, RADIUS, pen.colour(node.isMissing() ? Ink.ERROR : Ink.FAINT_TEXT), 1.2));
        }
        if (marked.badge().isUnreachable()) {
            pen.fill(box, pen.isLegible() ? RADIUS : 0, Pen.faded(pen.colour(Ink.GROUND), UNREACHABLE_VEIL));
        }
        if (pen.isLegible()) {
            pins.forEach(pin -> PinPainter.paint(pen, pin, dimmed.test(pin)));
            NotePainter.paint(pen, node);
        }
        badge(pen, marked);
    }

    private static void outline(Pen pen, DrawnNode node, Ink ink) {
        pen.outline(node.box().grown(1), radius(node) + 1, pen.colour(ink), 2);
    }

    /** An outline that shines. It goes over the cached node, so what stands on the node's edge is drawn again above it. */
    public static void glow(Pen pen, DrawnNode node, Highlights highlights, Ink ink) {
        pen.outline(node.box().grown(4), radius(node) + 4, Pen.faded(pen.colour(ink), 0.28), 7);
        outline(pen, node, ink);
        if (pen.isLegible()) {
            node.pins().forEach(pin -> PinPainter.paint(pen, pin, false));
            NotePainter.paint(pen, node);
        }
        badge(pen, highlights.marked(node, node.item()));
    }

    private static void badge(Pen pen, Marked<DrawnNode> marked) {
        Box box = marked.thing().box();
        marked.badge().paint(pen, new Point(box.right() - 3, box.y() + 1));
    }

    /** The trace of a node that the saved file has and the document has not. */
    private static void removed(Pen pen, DrawnNode node) {
        Color ink = pen.colour(Ink.REMOVED);
        pen.fill(node.box(), radius(node), Pen.faded(ink, 0.12));
        pen.dashed(() -> pen.outline(node.box(), radius(node), ink, 1.5));
        centredTitle(pen, node, Typeface.TITLE, Ink.REMOVED);
    }

    /** A shadow shows only below the node, and a round shape costs in proportion to its height. */
    private static void shadow(Pen pen, DrawnNode node) {
        Box box = node.box();
        double radius = radius(node) + 1;
        pen.fill(
                new Box(box.x() - 1, box.bottom() + SHADOW_DEPTH - 2 * radius, box.width() + 2, 2 * radius),
                radius,
                pen.colour(Ink.SHADOW));
    }

    private static double radius(DrawnNode node) {
        return node.isTerminal() ? node.box().height() / 2 : RADIUS;
    }

    private static void terminal(Pen pen, DrawnNode node) {
        Box box = node.box();
        pen.fill(box, radius(node), headerColour(pen.palette(), node));
        pen.centred(node.metrics().title(), box.width() - 2 * PADDING, box.centre(), Typeface.TITLE, Ink.TITLE);
    }

    private static void node(Pen pen, DrawnNode node) {
        Box box = node.box();
        Box header = node.header();
        Color colour = headerColour(pen.palette(), node);
        pen.fill(box.grown(1), RADIUS + 1, pen.colour(Ink.NODE_EDGE));
        pen.fill(
                Box.ofEdges(box.x(), header.bottom() - RADIUS, box.right(), box.bottom()),
                RADIUS,
                pen.colour(Ink.NODE));
        pen.fill(header, RADIUS, colour);
        pen.fill(new Box(box.x(), header.bottom() - RADIUS, box.width(), RADIUS), 0, colour);
        title(pen, node);
        formulas(pen, node);
    }

    /** A line of wide letters is squeezed, as its breaks were chosen without a font. */
    private static void formulas(Pen pen, DrawnNode node) {
        List<FormulaLine> lines = node.metrics().formulas();
        if (lines.isEmpty()) {
            return;
        }
        Box all = node.formulaLine(0).union(node.formulaLine(lines.size() - 1));
        pen.fill(
                Box.ofEdges(all.x() + FIELD_INSET, all.y() - 1, all.right() - FIELD_INSET, all.bottom() + 2),
                4,
                pen.colour(Ink.GROUND));
        for (int i = 0; i < lines.size(); i++) {
            Box line = node.formulaLine(i);
            String text = lines.get(i).text();
            double squeeze = Math.min(1, (line.width() - 2 * NodeMetrics.FORMULA_MARGIN) / Typeface.BODY.width(text));
            pen.graphics().save();
            pen.graphics()
                    .translate(
                            line.x() + NodeMetrics.FORMULA_MARGIN, line.centre().y());
            pen.graphics().scale(squeeze, 1);
            pen.text(text, Point.ORIGIN, TextAlignment.LEFT, Typeface.BODY, pen.colour(Ink.TEXT));
            pen.graphics().restore();
        }
    }

    /** Square corners are far cheaper to draw, and at this size hardly differ. */
    private static void smallNode(Pen pen, DrawnNode node) {
        pen.fill(node.box().grown(1 / pen.scale()), 0, pen.colour(Ink.NODE_EDGE));
        pen.fill(node.box(), 0, pen.colour(Ink.NODE));
        pen.fill(node.header(), 0, headerColour(pen.palette(), node));
        centredTitle(pen, node, Typeface.DISTANT, Ink.TITLE);
        String keyText = node.metrics().keyText();
        if (keyText != null && pen.scale() >= SMALLEST_KEY_SCALE) {
            Box box = node.box();
            Point middle = new Point(box.centre().x(), (node.header().bottom() + box.bottom()) / 2);
            pen.centred(keyText, box.width() - PADDING, middle, Typeface.DISTANT_BODY, Ink.TEXT);
        }
    }

    private static void centredTitle(Pen pen, DrawnNode node, Typeface face, Ink ink) {
        Box header = node.header();
        pen.centred(node.metrics().title(), node.box().width() - PADDING, header.centre(), face, ink);
    }

    private static void title(Pen pen, DrawnNode node) {
        Box box = node.box();
        String keyText = node.metrics().keyText();
        Category category = node.category();
        Feather icon = category == null ? Feather.HELP_CIRCLE : Views.icon(category);
        Point start = box.corner().plus(PADDING, keyText == null ? node.header().height() / 2 : 14);
        String glyph = Character.toString(icon.getCode());
        pen.text(glyph, start.plus(0, 0.5), TextAlignment.LEFT, Typeface.ICONS, pen.colour(Ink.SUBTITLE));
        double room = box.width() - 1.5 * PADDING - ICON_ROOM;
        pen.from(node.metrics().title(), room, start.plus(ICON_ROOM, 0), Typeface.TITLE, pen.colour(Ink.TITLE));
        if (keyText != null) {
            Box field = new Box(box.x() + FIELD_INSET, node.keyLine().y(), box.width() - 2 * FIELD_INSET, FIELD_HEIGHT);
            pen.fill(field, 4, pen.colour(Ink.FIELD));
            boolean cramped = Typeface.BODY.width(node.placeholder()) > box.width() - 2 * PADDING;
            String shown = !keyText.isEmpty()
                    ? keyText
                    : cramped ? node.placeholder().replaceFirst("^the ", "") : node.placeholder();
            Color ink = Pen.faded(pen.colour(Ink.SUBTITLE), keyText.isEmpty() ? 0.5 : 1);
            pen.from(
                    shown,
                    box.width() - 2 * PADDING,
                    new Point(start.x(), field.centre().y()),
                    Typeface.BODY,
                    ink);
        }
    }

    /** A pin's name and value may take all of its row that the name opposite does not need, and at least half. */
    static double roomBeside(DrawnPin pin, NodeMetrics metrics) {
        int row = metrics.row(pin.side(), pin.port().pin());
        List<Pin> opposite = metrics.pins(pin.side().opposite());
        double whole = metrics.width() - PADDING;
        double taken =
                row < opposite.size() ? PinPainter.labelWidth(opposite.get(row).label()) : 0;
        return Math.max(whole / 2, whole - taken);
    }

    private static void label(Pen pen, NodeMetrics metrics, DrawnPin pin, boolean dimmed) {
        double room = roomBeside(pin, metrics);
        PinPainter.label(
                pen,
                pin,
                metrics.pins(pin.side())
                        .get(metrics.row(pin.side(), pin.port().pin()))
                        .label(),
                room,
                dimmed);
        String value = metrics.pinTexts().get(pin.port().pin());
        if (value != null && pin.side() == Side.IN && !dimmed) {
            PinPainter.value(pen, pin, value, room);
        }
    }
}
