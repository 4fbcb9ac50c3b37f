package dev.tickwire.ui.canvas.paint;

import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.geometry.Card;
import java.util.List;
import java.util.stream.Stream;

/** Writes a node's settings that have no pin on its lower edge, so that they make no node larger. */
final class NotePainter {
    private static final String SEPARATOR = " · ";
    /** How far a line may reach beyond each side of its card. */
    private static final double OVERHANG = 12;

    private NotePainter() {}

    static void paint(Pen pen, Card card) {
        Point centre = new Point(card.box().centre().x(), card.box().bottom());
        for (String line : lines(card)) {
            pen.note(line, centre, room(card), CardPainter.headerColour(pen.palette(), card));
            centre = centre.plus(0, Pen.CHIP_HEIGHT);
        }
    }

    /** How far down the card reaches with its notes. */
    static double bottom(Card card) {
        return card.box().bottom() + Math.max(0, lines(card).size() - 0.5) * Pen.CHIP_HEIGHT;
    }

    /** What does not fit on the first line goes on a second. */
    private static List<String> lines(Card card) {
        List<String> notes = card.metrics().notes();
        int fitting = notes.size();
        while (fitting > 1 && Pen.labelWidth(String.join(SEPARATOR, notes.subList(0, fitting))) > room(card)) {
            fitting--;
        }
        return notes.isEmpty()
                ? notes
                : Stream.of(notes.subList(0, fitting), notes.subList(fitting, notes.size()))
                        .filter(line -> !line.isEmpty())
                        .map(line -> String.join(SEPARATOR, line))
                        .toList();
    }

    private static double room(Card card) {
        return card.box().width() + 2 * OVERHANG;
    }
}
