package dev.tickwire.ui.canvas.paint;

import dev.tickwire.check.Problem;
import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.edit.graph.Pin;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.runtime.types.Category;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.canvas.geometry.Card;
import dev.tickwire.ui.canvas.geometry.Socket;
import java.util.List;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.kordamp.ikonli.feather.Feather;

/** Draws a node or terminal. */
public final class CardPainter {
    private static final double RADIUS = 7;
    private static final double PADDING = 11;
    private static final double ICON_ROOM = 19;
    private static final double FIELD_INSET = 6;
    private static final double FIELD_HEIGHT = 17;
    private static final double SHADOW_DEPTH = 5;

    private static final double UNREACHABLE_VEIL = 0.45;

    /** Down to here a node that is too small for pins still shows its key setting, which tells it from others of its type. */
    private static final double SMALLEST_KEY_SCALE = 0.33;

    private CardPainter() {}

    static Color headerColour(Palette palette, Card card) {
        Category category = card.category();
        return category != null ? palette.of(category) : palette.of(card.isTerminal() ? Ink.TERMINAL : Ink.MISSING);
    }

    /** @param area outside which pins are left out */
    static void paint(Pen pen, Card card, Marks marks, Box area) {
        Box box = card.box();
        List<Socket> sockets = pen.isLegible() ? card.socketsLevelWith(area) : List.of();
        if (pen.isLegible()) {
            shadow(pen, card);
        }
        if (card.isTerminal()) {
            terminal(pen, card);
        } else if (pen.isLegible()) {
            node(pen, card);
            sockets.forEach(socket -> label(pen, card.metrics(), socket, marks.isDimmed(socket)));
        } else {
            smallNode(pen, card);
        }
        List<Problem> problems = marks.findings().of(card.item());
        List<Problem> badged = Findings.badged(problems);
        Ink accent = marks.accent(card.item());
        if (accent != null) {
            outline(pen, card, accent);
        } else if (card.isMissing() || card.assumed()) {
            pen.dashed(() -> pen.outline(box, RADIUS, pen.colour(card.isMissing() ? Ink.ERROR : Ink.FAINT_TEXT), 1.2));
        }
        boolean unreachable = badged.size() < problems.size();
        if (unreachable) {
            pen.fill(box, pen.isLegible() ? RADIUS : 0, Pen.faded(pen.colour(Ink.GROUND), UNREACHABLE_VEIL));
        }
        if (pen.isLegible()) {
            sockets.forEach(socket -> PinPainter.paint(pen, socket, marks.isDimmed(socket)));
            NotePainter.paint(pen, card);
        }
        badge(pen, badged, new Point(box.right() - 3, box.y() + 1));
    }

    /** Marks a place that has problems, with their number if there are several. */
    static void badge(Pen pen, List<Problem> problems, Point centre) {
        if (!problems.isEmpty()) {
            pen.disc(centre, 9.5, pen.colour(Ink.GROUND));
            pen.disc(centre, 8, pen.colour(problems.get(0).isError() ? Ink.ERROR : Ink.WARNING));
            String text = problems.size() > 1 && problems.size() < 10 ? String.valueOf(problems.size()) : "!";
            pen.text(text, centre, TextAlignment.CENTER, Typeface.TITLE, pen.colour(Ink.ON_BADGE));
        }
    }

    public static void outline(Pen pen, Card card, Ink ink) {
        pen.outline(card.box().grown(1), radius(card) + 1, pen.colour(ink), 2);
    }

    /** An outline that shines. */
    public static void glow(Pen pen, Card card, Ink ink) {
        pen.outline(card.box().grown(4), radius(card) + 4, Pen.faded(pen.colour(ink), 0.28), 7);
        outline(pen, card, ink);
    }

    /** The trace of a card that the saved file has and the document has not. */
    static void removed(Pen pen, Card card) {
        Color ink = pen.colour(Ink.REMOVED);
        pen.fill(card.box(), radius(card), Pen.faded(ink, 0.12));
        pen.dashed(() -> pen.outline(card.box(), radius(card), ink, 1.5));
        pen.text(
                Typeface.TITLE.fitted(card.metrics().title(), card.box().width() - PADDING),
                card.header().centre(),
                TextAlignment.CENTER,
                Typeface.TITLE,
                ink);
    }

    /** A shadow shows only below the card, and a round shape costs in proportion to its height. */
    private static void shadow(Pen pen, Card card) {
        Box box = card.box();
        double radius = radius(card) + 1;
        pen.fill(
                new Box(box.x() - 1, box.bottom() + SHADOW_DEPTH - 2 * radius, box.width() + 2, 2 * radius),
                radius,
                pen.colour(Ink.SHADOW));
    }

    private static double radius(Card card) {
        return card.isTerminal() ? card.box().height() / 2 : RADIUS;
    }

    private static void terminal(Pen pen, Card card) {
        Box box = card.box();
        pen.fill(box, radius(card), headerColour(pen.palette(), card));
        String name = Typeface.TITLE.fitted(card.metrics().title(), box.width() - 2 * PADDING);
        pen.text(name, box.centre(), TextAlignment.CENTER, Typeface.TITLE, pen.colour(Ink.TITLE));
    }

    private static void node(Pen pen, Card card) {
        Box box = card.box();
        Box header = card.header();
        Color colour = headerColour(pen.palette(), card);
        pen.fill(box.grown(1), RADIUS + 1, pen.colour(Ink.NODE_EDGE));
        pen.fill(
                Box.between(new Point(box.x(), header.bottom() - RADIUS), new Point(box.right(), box.bottom())),
                RADIUS,
                pen.colour(Ink.NODE));
        pen.fill(header, RADIUS, colour);
        pen.fill(new Box(box.x(), header.bottom() - RADIUS, box.width(), RADIUS), 0, colour);
        title(pen, card);
    }

    /** Square corners are far cheaper to draw, and at this size hardly differ. */
    private static void smallNode(Pen pen, Card card) {
        pen.fill(card.box().grown(1 / pen.scale()), 0, pen.colour(Ink.NODE_EDGE));
        pen.fill(card.box(), 0, pen.colour(Ink.NODE));
        pen.fill(card.header(), 0, headerColour(pen.palette(), card));
        String title =
                Typeface.DISTANT.fitted(card.metrics().title(), card.box().width() - PADDING);
        pen.text(title, card.header().centre(), TextAlignment.CENTER, Typeface.DISTANT, pen.colour(Ink.TITLE));
        String keyText = card.metrics().keyText();
        if (keyText != null && pen.scale() >= SMALLEST_KEY_SCALE) {
            Box box = card.box();
            pen.text(
                    Typeface.DISTANT_BODY.fitted(keyText, box.width() - PADDING),
                    new Point(box.centre().x(), (card.header().bottom() + box.bottom()) / 2),
                    TextAlignment.CENTER,
                    Typeface.DISTANT_BODY,
                    pen.colour(Ink.TEXT));
        }
    }

    private static void title(Pen pen, Card card) {
        Box box = card.box();
        String keyText = card.metrics().keyText();
        Category category = card.category();
        Feather icon = category == null ? Feather.HELP_CIRCLE : Views.icon(category);
        Point start = box.corner().plus(PADDING, keyText == null ? card.header().height() / 2 : 14);
        pen.text(
                Character.toString(icon.getCode()),
                start.plus(0, 0.5),
                TextAlignment.LEFT,
                Typeface.ICONS,
                pen.colour(Ink.SUBTITLE));
        pen.text(
                Typeface.TITLE.fitted(card.metrics().title(), box.width() - 1.5 * PADDING - ICON_ROOM),
                start.plus(ICON_ROOM, 0),
                TextAlignment.LEFT,
                Typeface.TITLE,
                pen.colour(Ink.TITLE));
        if (keyText != null) {
            Box field = new Box(box.x() + FIELD_INSET, card.keyLine().y(), box.width() - 2 * FIELD_INSET, FIELD_HEIGHT);
            pen.fill(field, 4, pen.colour(Ink.FIELD));
            String shown =
                    Typeface.BODY.fitted(keyText.isEmpty() ? card.placeholder() : keyText, box.width() - 2 * PADDING);
            pen.text(
                    shown,
                    new Point(start.x(), field.centre().y()),
                    TextAlignment.LEFT,
                    Typeface.BODY,
                    Pen.faded(pen.colour(Ink.SUBTITLE), keyText.isEmpty() ? 0.5 : 1));
        }
    }

    /** A pin's name and value may take all of its row that the name opposite does not need, and at least half. */
    static double roomBeside(Socket socket, NodeMetrics metrics) {
        int row = metrics.row(socket.side(), socket.port().pin());
        List<Pin> opposite = metrics.pins(socket.side().opposite());
        double whole = metrics.width() - PADDING;
        double taken =
                row < opposite.size() ? PinPainter.labelWidth(opposite.get(row).name()) : 0;
        return Math.max(whole / 2, whole - taken);
    }

    private static void label(Pen pen, NodeMetrics metrics, Socket socket, boolean dimmed) {
        double room = roomBeside(socket, metrics);
        PinPainter.label(pen, socket, room, dimmed);
        String value = metrics.pinTexts().get(socket.port().pin());
        if (value != null && socket.side() == Side.IN && !dimmed) {
            PinPainter.value(pen, socket, value, room);
        }
    }
}
