package dev.tickwire.runtime.nodes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EasingTest {
    @Test
    void everyCurveRunsFromZeroToOneWithoutAJump() {
        for (String name : Easing.names()) {
            double last = Easing.apply(name, 0);
            assertThat(last).as(name).isZero();
            for (int step = 1; step <= 10_000; step++) {
                double now = Easing.apply(name, step / 10_000.0);
                assertThat(now).as("%s at %d", name, step).isCloseTo(last, within(0.002));
                last = now;
            }
            assertThat(last).as(name).isEqualTo(1);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "sineIn, 0.5, 0.2929", "quadOut, 0.25, 0.4375", "cubicInOut, 0.25, 0.0625", "cubicInOut, 0.75, 0.9375",
                "expoIn, 0.9, 0.4995",
        "backIn, 0.5, -0.0877", "elasticOut, 0.15, 1.3529", "bounceOut, 0.2, 0.3025", "bounceOut, 0.5, 0.7656",
                "bounceOut, 0.8, 0.94"
    })
    void theCurvesAreTheUsualOnes(String name, double time, double share) {
        assertThat(Easing.apply(name, time)).isCloseTo(share, within(1e-4));
    }
}
