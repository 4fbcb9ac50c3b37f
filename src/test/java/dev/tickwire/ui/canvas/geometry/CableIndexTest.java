package dev.tickwire.ui.canvas.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Port;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.runtime.types.ValueType;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CableIndexTest {
    private static Cable cable(int number, Point from, Point to) {
        return Cable.of(socket("from" + number, Side.OUT, from), socket("to" + number, Side.IN, to), List.of(), "");
    }

    private static Socket socket(String node, Side side, Point centre) {
        return new Socket(new Port(Item.node(node), "pin"), side, centre, Socket.Shape.TRIGGER, ValueType.ANY, true);
    }

    @Property(tries = 50, seed = "1")
    void itFindsExactlyTheCablesThatCrossAnArea(@ForAll long seed) {
        Random random = new Random(seed);
        Supplier<Point> point = () -> new Point(random.nextInt(5000), random.nextInt(5000));
        List<Cable> cables = IntStream.range(0, 300)
                .mapToObj(i -> cable(i, point.get(), point.get()))
                .toList();
        CableIndex index = new CableIndex();
        cables.forEach(index::add);
        index.removeAll(cables.subList(0, 100));
        Box area = Box.around(cables.get(200).curves().get(0).at(random.nextDouble()), 1 + random.nextInt(200));
        assertThat(index.meeting(area))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(cables.stream()
                        .skip(100)
                        .filter(cable -> cable.crosses(area))
                        .toList());
    }

    @Test
    void aSampleOfAHubHasEveryShortCableAndIsPartOfALargerSample() {
        CableIndex index = new CableIndex();
        IntStream.range(0, 5000).forEach(i -> index.add(cable(i, Point.ORIGIN, new Point(9000, i))));
        Cable near = cable(-1, Point.ORIGIN, new Point(90, 0));
        index.add(near);
        Box area = Box.around(Point.ORIGIN, 128);
        assertThat(index.meeting(area, 100))
                .contains(near)
                .hasSizeBetween(100, 250)
                .isSubsetOf(index.meeting(area, 400));
    }
}
