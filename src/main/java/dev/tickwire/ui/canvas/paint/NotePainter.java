package dev.tickwire.ui.canvas.paint;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.geometry.Card;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a node's settings that have no pin on its lower edge, so that they make no node larger. */
final class NotePainter {
    private static final String SEPARATOR = " · ";
    /** How far a line may reach beyond each side of its card. */
    private static final double OVERHANG = 12;

    private NotePainter() {}

    static void paint(Pen pen, Card card) {
        Point centre = new Point(card.box().centre().x(), card.box().bottom());
        for (List<String> line : lines(card)) {
            pen.note(text(card, line), centre, room(card), CardPainter.headerColour(pen.palette(), card));
            centre = centre.plus(0, Pen.CHIP_HEIGHT);
        }
    }

    /** Where each note is written, from the left. */
    static List<SettingLabel> labels(Card card) {
        List<SettingLabel> labels = new ArrayList<>();
        double top = card.box().bottom() - Pen.CHIP_HEIGHT / 2;
        for (List<String> line : lines(card)) {
            double width = Math.min(room(card), Pen.labelWidth(text(card, line)));
            double left = card.box().centre().x() - width / 2;
            double start = 0;
            for (int i = 0; i < line.size(); i++) {
                double end = Math.min(width, Pen.labelWidth(text(card, line.subList(0, i + 1))));
                labels.add(new SettingLabel(
                        card.item(), line.get(i), new Box(left + start, top, end - start, Pen.CHIP_HEIGHT)));
                start = end;
            }
            top += Pen.CHIP_HEIGHT;
        }
        return labels;
    }

    /** How far down the card reaches with its notes. */
    static double bottom(Card card) {
        return card.box().bottom() + Math.max(0, lines(card).size() - 0.5) * Pen.CHIP_HEIGHT;
    }

    /** The names of the settings on each line. What does not fit on the first goes on a second. */
    private static List<List<String>> lines(Card card) {
        List<String> names = List.copyOf(card.metrics().notes().keySet());
        int fitting = names.size();
        while (fitting > 1 && Pen.labelWidth(text(card, names.subList(0, fitting))) > room(card)) {
            fitting--;
        }
        return Stream.of(names.subList(0, fitting), names.subList(fitting, names.size()))
                .filter(line -> !line.isEmpty())
                .toList();
    }

    private static String text(Card card, List<String> names) {
        return names.stream().map(card.metrics().notes()::get).collect(Collectors.joining(SEPARATOR));
    }

    private static double room(Card card) {
        return card.box().width() + 2 * OVERHANG;
    }
}
