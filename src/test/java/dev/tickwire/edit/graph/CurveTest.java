package dev.tickwire.edit.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CurveTest {
    @Property(tries = 200, seed = "1")
    void aLinkWithBendsHasNoKinksAndIsHitAlongItsWholeLength(@ForAll long seed) {
        Random random = new Random(seed);
        Supplier<Point> point = () -> new Point(random.nextInt(900), random.nextInt(400));
        List<Curve> curves =
                Curve.route(point.get(), Stream.generate(point).limit(3).toList(), point.get());
        for (int i = 0; i < curves.size(); i++) {
            Curve curve = curves.get(i);
            assertThat(curve.leaving() * (i == 0 ? 1 : curves.get(i - 1).arriving()))
                    .isNotNegative();
            assertThat(IntStream.rangeClosed(0, 20).mapToObj(step -> Box.around(curve.at(step / 20.0), 1)))
                    .allMatch(spot -> curve.crosses(spot) && curve.area().intersects(spot));
        }
    }

    @Test
    void aLinkThatLeadsBackRunsLeftwardsBetweenItsBends() {
        List<Curve> curves =
                Curve.route(new Point(500, 100), List.of(new Point(500, 0), new Point(0, 0)), new Point(0, 100));
        assertThat(curves.get(1).isStraight()).isTrue();
        assertThat(curves.get(1).leaving()).isNegative();
    }
}
