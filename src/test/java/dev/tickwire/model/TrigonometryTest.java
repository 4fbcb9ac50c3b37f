package dev.tickwire.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwire.model.shape.Trigonometry;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TrigonometryTest {
    @Test
    void sineAndCosineAreRightToTheLastBitsAtEveryScale() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            double angle = (random.nextDouble() - 0.5) * Math.pow(10, random.nextInt(-6, 9));
            double sine = StrictMath.sin(angle);
            double cosine = StrictMath.cos(angle);
            assertThat(Trigonometry.sin(angle)).isCloseTo(sine, within(3 * Math.ulp(sine)));
            assertThat(Trigonometry.cos(angle)).isCloseTo(cosine, within(3 * Math.ulp(cosine)));
        }
    }

    @Test
    void theArctangentIsRightToTheLastBitsInEveryQuadrant() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            double y = (random.nextDouble() - 0.5) * Math.pow(10, random.nextInt(-3, 4));
            double x = random.nextDouble() - 0.5;
            double angle = StrictMath.atan2(y, x);
            assertThat(Trigonometry.atan2(y, x)).isCloseTo(angle, within(3 * Math.ulp(angle)));
        }
        assertThat(List.of(
                        Trigonometry.atan2(0, 0),
                        Trigonometry.atan2(2, 2),
                        Trigonometry.atan2(-1, 0),
                        Trigonometry.atan2(-0.0, -1)))
                .containsExactly(0.0, Math.PI / 4, -Math.PI / 2, Math.PI);
    }

    @Test
    void theQuarterTurnsAreExactAndHugeAnglesStayOnTheCircle() {
        assertThat(List.of(
                        Trigonometry.sin(0),
                        Trigonometry.cos(0),
                        Trigonometry.sin(Math.PI / 2),
                        Trigonometry.cos(Math.PI)))
                .containsExactly(0.0, 1.0, 1.0, -1.0);
        assertThat(Trigonometry.sin(1e12)).isCloseTo(StrictMath.sin(1e12), within(Math.ulp(1e12)));
        assertThat(Math.hypot(Trigonometry.sin(1e300), Trigonometry.cos(1e300))).isCloseTo(1, within(1e-15));
    }
}
