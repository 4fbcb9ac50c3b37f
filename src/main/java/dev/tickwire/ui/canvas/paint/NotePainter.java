package dev.tickwire.ui.canvas.paint;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.geometry.DrawnNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.text.TextAlignment;

/** Writes a node's settings that have no pin on its lower edge, so that they make no node larger. */
final class NotePainter {
    private static final String SEPARATOR = " · ";
    /** How far a line may reach beyond each side of its node. */
    private static final double OVERHANG = 12;

    private NotePainter() {}

    static void paint(Pen pen, DrawnNode node) {
        Point centre = new Point(node.box().centre().x(), node.box().bottom());
        for (List<String> line : lines(node)) {
            String text = Pen.fitted(text(node, line), room(node));
            pen.label(text, centre, TextAlignment.CENTER, 4, NodePainter.headerColour(pen.palette(), node), Ink.TITLE);
            centre = centre.plus(0, Pen.CHIP_HEIGHT);
        }
    }

    /** Where each note is written, from the left. */
    static List<SettingLabel> labels(DrawnNode node) {
        List<SettingLabel> labels = new ArrayList<>();
        double top = node.box().bottom() - Pen.CHIP_HEIGHT / 2;
        for (List<String> line : lines(node)) {
            double width = Math.min(room(node), Pen.labelWidth(text(node, line)));
            double left = node.box().centre().x() - width / 2;
            double start = 0;
            for (int i = 0; i < line.size(); i++) {
                double end = Math.min(width, Pen.labelWidth(text(node, line.subList(0, i + 1))));
                labels.add(new SettingLabel(
                        node.item(), line.get(i), new Box(left + start, top, end - start, Pen.CHIP_HEIGHT)));
                start = end;
            }
            top += Pen.CHIP_HEIGHT;
        }
        return labels;
    }

    /** How far down the node reaches with its notes. */
    static double bottom(DrawnNode node) {
        return node.box().bottom() + Math.max(0, lines(node).size() - 0.5) * Pen.CHIP_HEIGHT;
    }

    /** The names of the settings on each line. What does not fit on the first goes on a second. */
    private static List<List<String>> lines(DrawnNode node) {
        List<String> names = List.copyOf(node.metrics().notes().keySet());
        int fitting = names.size();
        while (fitting > 1 && Pen.labelWidth(text(node, names.subList(0, fitting))) > room(node)) {
            fitting--;
        }
        return Stream.of(names.subList(0, fitting), names.subList(fitting, names.size()))
                .filter(line -> !line.isEmpty())
                .toList();
    }

    private static String text(DrawnNode node, List<String> names) {
        return names.stream().map(node.metrics().notes()::get).collect(Collectors.joining(SEPARATOR));
    }

    private static double room(DrawnNode node) {
        return node.box().width() + 2 * OVERHANG;
    }
}
