package dev.tickwire.ui.canvas.paint;

import com.google.common.collect.Lists;
import dev.tickwire.edit.Box;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.FormulaLine;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.ui.canvas.geometry.DrawnNode;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import dev.tickwire.ui.canvas.geometry.Geometry;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A setting of a node at the place where its value is written: beside its pin, or at the node's foot. */
public record SettingLabel(Item node, String name, Box box) {
    /** How far a pin sticks out of its node. */
    private static final double PIN_OVERHANG = 6;

    /** The one that is drawn at a point, at this scale. */
    public static Optional<SettingLabel> at(Geometry geometry, Point point, double scale) {
        if (scale < Pen.SMALLEST_LEGIBLE_SCALE) {
            return Optional.empty();
        }
        for (DrawnNode node : Lists.reverse(geometry.nodesIn(Box.around(point, 2 * Pen.CHIP_HEIGHT)))) {
            Optional<SettingLabel> found = Stream.concat(
                            Stream.concat(NotePainter.labels(node).stream(), formulasOf(node)),
                            node.pins().stream().flatMap(pin -> beside(pin, node).stream()))
                    .filter(label -> label.box.contains(point))
                    .findFirst();
            if (found.isPresent() || node.box().contains(point)) {
                return found;
            }
        }
        return Optional.empty();
    }

    private static Stream<SettingLabel> formulasOf(DrawnNode node) {
        List<FormulaLine> lines = node.metrics().formulas();
        return IntStream.range(0, lines.size())
                .mapToObj(i -> new SettingLabel(node.item(), lines.get(i).setting(), node.formulaLine(i)));
    }

    /** A parameter's pin, name and value; empty for other pins, which have no setting. */
    public static Optional<SettingLabel> beside(DrawnPin pin, DrawnNode node) {
        if (pin.shape() != DrawnPin.Shape.PARAMETER) {
            return Optional.empty();
        }
        Box row = Box.at(
                pin.centre().plus(-PIN_OVERHANG, -NodeMetrics.ROW / 2),
                PIN_OVERHANG + NodePainter.roomBeside(pin, node.metrics()),
                NodeMetrics.ROW);
        return Optional.of(new SettingLabel(node.item(), pin.port().pin(), row));
    }
}
