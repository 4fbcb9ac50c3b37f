package dev.tickwire.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PositionsTest {
    @Test
    void itIsAMapThatTellsHowTwoVersionsDiffer() {
        Random random = new Random(1);
        Map<Item, Point> plain = new HashMap<>();
        Positions positions = Positions.EMPTY;
        for (int step = 0; step < 1000; step++) {
            Item item = new Item(List.of(Item.Kind.values()).get(random.nextInt(3)), "i" + random.nextInt(100));
            Point corner = random.nextInt(3) == 0 ? null : new Point(random.nextInt(2), 0);
            Positions before = positions;
            positions = corner == null ? positions.minusAll(List.of(item)) : positions.plusAll(Map.of(item, corner));
            boolean same = Objects.equals(corner, corner == null ? plain.remove(item) : plain.put(item, corner));

            assertThat(positions.differingFrom(before)).isEqualTo(same ? Set.of() : Set.of(item));
            assertThat(positions.equals(before)).isEqualTo(same);
            assertThat(positions)
                    .isEqualTo(plain)
                    .isEqualTo(Positions.of(plain))
                    .hasSameHashCodeAs(plain);
        }
        assertThat(positions.terminals())
                .containsExactlyInAnyOrderElementsOf(plain.keySet().stream()
                        .filter(item -> item.kind() != Item.Kind.NODE)
                        .toList());
    }
}
