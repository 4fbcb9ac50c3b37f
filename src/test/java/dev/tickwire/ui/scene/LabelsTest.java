package dev.tickwire.ui.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LabelsTest {
    private static final Box SCREEN = new Box(0, 0, 800, 500);

    private static Labels.Occupant box(double x, double y, double width, double height) {
        return new Labels.Occupant(new Box(x, y, width, height), place -> true);
    }

    @Test
    void noLabelLandsOnAnotherEntityOrLabelOrOffTheScreen() {
        Random random = new Random(3);
        int placed = 0;
        for (int level = 0; level < 50; level++) {
            List<Labels.Occupant> all = Stream.generate(() -> box(random.nextInt(780), random.nextInt(480), 20, 20))
                    .limit(60)
                    .toList();
            Labels labels = new Labels(SCREEN, all, List.of());
            List<Box> taken =
                    new ArrayList<>(all.stream().map(Labels.Occupant::area).toList());
            for (Labels.Occupant owner : all) {
                for (Box place : labels.place(owner, 50, 14, random.nextBoolean()).stream()
                        .toList()) {
                    assertThat(taken).noneMatch(place::intersects);
                    assertThat(SCREEN.contains(place)).isTrue();
                    taken.add(place);
                    placed++;
                }
            }
        }
        assertThat(placed).isGreaterThan(2_500);
    }

    @Test
    void aLabelGoesAboveAndMakesWayForAPlatformButNotForTheFloorAroundIt() {
        Labels.Occupant coin = box(100, 100, 20, 20);
        assertThat(new Labels(SCREEN, List.of(coin, box(0, 0, 800, 500)), List.of()).place(coin, 40, 14, false))
                .contains(new Box(90, 83, 40, 14));
        assertThat(new Labels(SCREEN, List.of(coin, box(50, 80, 200, 10)), List.of()).place(coin, 40, 14, false))
                .contains(new Box(123, 103, 40, 14));
    }
}
