package dev.tickwire.sim.physics;

import static dev.tickwire.sim.physics.Stages.STATIC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwire.Runs;
import dev.tickwire.runtime.types.Warning;
import dev.tickwire.sim.physics.Stages.Seen;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WalkingTest {
    private static Boss onGround(Stages stage) {
        return new Boss(
                stage.ground().entityJson(stage.player(0, 0, "")).entityJson(stage.box("Wall", 8, 2, 1, 4, STATIC)));
    }

    @ParameterizedTest
    @EnumSource(Stages.class)
    void aWalkOverrulesTheKeysUntilItIsStoppedAndAWallEndsIt(Stages stage) {
        Runs runs = onGround(stage)
                .at(1, "Walk", "{'target': 'P', 'direction': " + stage.at(3, 1) + "}")
                .at(150, "Walk", "{'target': 'P', 'direction': " + stage.at(0, 0) + "}")
                .given()
                .at(1, "{'press': 'A'}");
        List<Seen> seen = stage.follow(runs, "P", 160);
        assertThat(seen.get(60).x()).isCloseTo(4, within(0.01));
        assertThat(seen.get(149).x()).isCloseTo(7.09, within(0.01));
        assertThat(seen.get(160).speedX()).isCloseTo(-4, within(0.01));
    }

    @ParameterizedTest
    @EnumSource(Stages.class)
    void itWalksToAPointAtItsSpeedAndStaysThere(Stages stage) {
        Runs runs = onGround(stage)
                .at(
                        5,
                        "WalkTo",
                        "{'target': 'P', 'speed': " + 2 * stage.unit + ", 'position': " + stage.at(-3.01, 7) + "}",
                        "arrived")
                .given();
        assertThat(stage.after(runs, "P", 120).x()).isCloseTo(-3.01, within(1e-6));
        assertThat(runs.timedLogs()).containsExactly("95 arrived null");
    }

    @ParameterizedTest
    @EnumSource(Stages.class)
    void itPatrolsWithRestsAndStopsWhenItsLeaderIsGone(Stages stage) {
        String points = "[" + stage.at(2, 0) + "," + stage.at(-2, 0) + "]";
        Runs runs = onGround(stage)
                .at(
                        5,
                        "FollowPath",
                        "{'target': 'P', 'repeat': 'loop', 'wait': 0.5, 'points': " + points + "}",
                        "reached")
                .at(170, "Destroy", "{}")
                .given();
        List<Seen> seen = stage.follow(runs, "P", 200);
        assertThat(runs.timedLogs()).containsExactly("34 reached 0", "124 reached 1");
        assertThat(seen.get(169).speedX()).isCloseTo(4, within(0.01));
        assertThat(seen.get(200).x()).isEqualTo(seen.get(171).x());
    }

    @ParameterizedTest
    @EnumSource(Stages.class)
    void itJumpsFromTheGroundOnly(Stages stage) {
        Runs runs = onGround(stage)
                .at(5, "Jump", "{'target': 'P'}")
                .at(30, "Jump", "{'target': 'P'}")
                .given();
        List<Seen> seen = stage.follow(runs, "P", 80);
        assertThat(seen.get(35).up() - seen.get(4).up()).isCloseTo(25 / (2 * 9.82), within(0.01));
        assertThat(seen.get(80).up()).isCloseTo(seen.get(4).up(), within(0.01));
    }

    @ParameterizedTest
    @EnumSource(Stages.class)
    void itSeesOnlyTheWayThatItLastWalked(Stages stage) {
        String look = "{'viewer': 'P', 'entity': 'Wall', 'angle': 90}";
        Runs runs = onGround(stage)
                .at(1, "WalkTo", "{'target': 'P', 'position': " + stage.at(-1, 0) + "}")
                .at(30, "CanSee", look, "true", "false")
                .at(31, "WalkTo", "{'target': 'P', 'position': 'Wall', 'within': " + 7 * stage.unit + "}")
                .at(80, "CanSee", look, "true", "false")
                .given();
        assertThat(stage.after(runs, "P", 80).x()).isCloseTo(1, within(0.01));
        assertThat(runs.labels()).containsExactly("false", "true");
    }

    @ParameterizedTest
    @EnumSource(Stages.class)
    void whatItCarriesIsNotInItsWay(Stages stage) {
        Runs runs = new Boss(stage.ground()
                        .entityJson(stage.player(0, 0, ""))
                        .entityJson(stage.box("Crate", 5, 0.5, 1, 1, "")))
                .at(1, "Attach", "{'target': 'Crate', 'to': 'P', 'offset': " + stage.at(0.8, 0) + "}")
                .at(1, "Walk", "{'target': 'P', 'direction': " + stage.at(1, 0) + "}")
                .given();
        assertThat(stage.after(runs, "Crate", 60).x()).isCloseTo(4.8, within(0.01));
    }

    @Test
    void withPhysicsOffItIsCarriedAtItsPaceAndAJumpSaysWhyNothingHappens() {
        Runs runs = new Boss(Runs.level().entityJson("{'class': 'Player', 'name': 'P'}"))
                .at(1, "WalkTo", "{'target': 'P', 'position': {'x': 2, 'y': 0}}", "arrived")
                .at(1, "Jump", "{'target': 'P'}")
                .given()
                .run(40);
        assertThat(runs.timedLogs()).containsExactly("30 arrived null");
        assertThat(runs.warnings()).extracting(Warning::code).contains("physics-off");
    }
}
