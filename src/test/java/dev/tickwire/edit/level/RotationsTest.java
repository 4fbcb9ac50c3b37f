package dev.tickwire.edit.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RotationsTest {
    @Test
    void degreesComeBackAsTheyWereTyped() {
        Random random = new Random(5);
        for (int i = 0; i < 500; i++) {
            Vec degrees = new Vec(random.nextInt(-179, 180), random.nextInt(-89, 90), random.nextInt(-179, 180));
            assertThat(Rotations.degrees(Rotations.toJson(degrees, true))).isEqualTo(degrees);
        }
        assertThat(Rotations.degrees(Rotations.toJson(new Vec(0, 90, 30), true)))
                .isEqualTo(new Vec(0, 90, 30));
    }

    @Test
    void aFlatRotationIsSavedInRadians() {
        assertThat(Rotations.toJson(new Vec(0, 0, 90), false)).isEqualTo(Value.of(Math.PI / 2));
        assertThat(Rotations.degrees(Value.of(-Math.PI / 4))).isEqualTo(new Vec(0, 0, -45));
    }
}
