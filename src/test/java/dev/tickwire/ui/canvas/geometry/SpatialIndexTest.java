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

class SpatialIndexTest {
    private static SpatialIndex<DrawnLink> index(List<DrawnLink> links) {
        SpatialIndex<DrawnLink> index = new SpatialIndex<>(DrawnLink::area, DrawnLink::crosses);
        links.forEach(link -> index.add(link.id(), link));
        return index;
    }

    private static DrawnLink link(int number, Point from, Point to) {
        return DrawnLink.of(pin("from" + number, Side.OUT, from), pin("to" + number, Side.IN, to), List.of(), "");
    }

    private static DrawnPin pin(String node, Side side, Point centre) {
        return new DrawnPin(
                new Port(Item.node(node), "pin"), side, centre, DrawnPin.Shape.TRIGGER, ValueType.ANY, true);
    }

    @Property(tries = 50, seed = "1")
    void itFindsExactlyTheLinksThatCrossAnArea(@ForAll long seed) {
        Random random = new Random(seed);
        Supplier<Point> point = () -> new Point(random.nextInt(5000), random.nextInt(5000));
        List<DrawnLink> links = IntStream.range(0, 300)
                .mapToObj(i -> link(i, point.get(), point.get()))
                .toList();
        SpatialIndex<DrawnLink> index = index(links);

        Box area = Box.around(links.get(200).curves().get(0).at(random.nextDouble()), 1 + random.nextInt(200));
        assertThat(index.meeting(area))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(
                        links.stream().filter(link -> link.crosses(area)).toList());
    }

    @Test
    void aSampleOfAHubHasEveryShortLinkAndIsPartOfALargerSample() {
        SpatialIndex<DrawnLink> index = index(IntStream.range(0, 5000)
                .mapToObj(i -> link(i, Point.ORIGIN, new Point(9000, i)))
                .toList());
        DrawnLink near = link(-1, Point.ORIGIN, new Point(90, 0));
        index.add(near.id(), near);
        Box area = Box.around(Point.ORIGIN, 128);
        assertThat(index.meeting(area, link -> 1, 100))
                .contains(near)
                .hasSizeBetween(100, 250)
                .isSubsetOf(index.meeting(area, link -> 1, 400));
    }
}
