package dev.tickwire.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CarryoverTest {
    private static List<Object> objects(int count) {
        return new ArrayList<>(Stream.generate(Object::new).limit(count).toList());
    }

    @Test
    void whatIsCarriedBelongsToItsEntryAndWhatIsNotReportedKeepsItsOrder() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            List<Object> before = objects(1 + random.nextInt(300));
            List<Object> after = new ArrayList<>(before);
            for (int edits = random.nextInt(4); edits > 0; edits--) {
                int from = random.nextInt(after.size() + 1);
                List<Object> part = after.subList(from, Math.min(after.size(), from + random.nextInt(80)));
                switch (random.nextInt(3)) {
                    case 0 -> part.clear();
                    case 1 -> part.addAll(objects(random.nextInt(80)));
                    default -> Collections.rotate(part, 1);
                }
            }
            Carryover carryover = Carryover.between(before, after);
            Set<Object> changed = new HashSet<>(carryover.changed(before, after));

            assertThat(carryover.carry(before, after::get)).isEqualTo(after);
            before.removeAll(changed);
            after.removeAll(changed);
            assertThat(after).isEqualTo(before);
        }
    }

    @Test
    void mostIsKeptAfterALongRunIsRemoved() {
        List<Object> before = objects(5000);
        List<Object> after = new ArrayList<>(before);
        after.subList(100, 1100).clear();

        assertThat(Carryover.between(before, after).changed(before, after)).hasSizeBetween(1000, 1100);
    }
}
