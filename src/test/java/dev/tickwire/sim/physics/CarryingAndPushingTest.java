package dev.tickwire.sim.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwire.Runs;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.sim.SavedScene;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Simulation;
import dev.tickwire.sim.physics.Stages.Seen;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CarryingAndPushingTest {
    private static final String KINEMATIC = "'body':{'bodyType':'kinematic_pos'}";

    private static Boss lift(Stages stage, String settings) {
        return new Boss(stage.empty("")
                        .entityJson(stage.box("Lift", 0, 0, 4, 1, KINEMATIC))
                        .entityJson(stage.box("Crate", 1, 3, 1, 1, ""))
                        .entityJson(stage.trigger("Lamp", 1, 5, 1, 1))
                        .settings("{'parents': {'Crate': 'Lift', 'Lamp': 'Crate'}" + settings + "}"))
                .at(0, "MoveTo", "{'target': 'Lift', 'position': " + stage.at(10, 20) + "}");
    }

    private static final String FOLLOWING = ", 'follows': {'Crate': true, 'Lamp': true}";

    @ParameterizedTest
    @EnumSource(Stages.class)
    void childrenThatFollowGoAlongAndOthersStayBehind(Stages stage) {
        Seen lamp = stage.after(lift(stage, FOLLOWING).given(), "Lamp", 90);
        assertThat(lamp.x()).isCloseTo(11, within(1e-9));
        assertThat(lamp.up()).isCloseTo(25, within(1e-9));
        assertThat(stage.after(lift(stage, "").given(), "Lamp", 90).up()).isEqualTo(5);
    }

    @ParameterizedTest
    @EnumSource(Stages.class)
    void aChildCanBeMovedOnTheWayAndFallsOnceItIsDetached(Stages stage) {
        Runs runs = lift(stage, FOLLOWING)
                .at(
                        10,
                        "MoveTo",
                        "{'target': 'Crate', 'relative': true, 'seconds': 0.5, 'position': " + stage.at(5, 0) + "}")
                .at(71, "Detach", "{'target': 'Crate'}")
                .given();
        List<Seen> seen = stage.follow(runs, "Crate", 130);
        assertThat(seen.get(70).x()).isCloseTo(16, within(1e-9));
        assertThat(seen.get(70).up()).isCloseTo(23, within(1e-9));
        assertThat(seen.get(130).speedUp()).isCloseTo(-9.82, within(0.01));
    }

    @ParameterizedTest
    @EnumSource(Stages.class)
    void aChildSwingsRoundWithAParentThatTurnsAboutAHinge(Stages stage) {
        String quarterUp = stage.threeD ? "{'x': 0, 'y': -90, 'z': 0}" : "-90";
        Runs runs = lift(stage, FOLLOWING)
                .at(
                        61,
                        "TurnTo",
                        "{'target': 'Lift', 'ease': 'backOut', 'rotation': " + quarterUp + ", 'pivot': "
                                + stage.at(-2, 0) + "}")
                .given();
        Seen lamp = stage.after(runs, "Lamp", 130);
        assertThat(lamp.x()).isCloseTo(3, within(1e-6));
        assertThat(lamp.up()).isCloseTo(23, within(1e-6));
        assertThat(lamp.tilt()).isCloseTo(Math.PI / 2, within(1e-6));
    }

    @ParameterizedTest
    @EnumSource(Stages.class)
    void aTurningDoorSweepsACrateAside(Stages stage) {
        String quarterUp = stage.threeD ? "{'x': 0, 'y': -60, 'z': 0}" : "-60";
        Runs runs = new Boss(stage.empty("")
                        .entityJson(stage.box("Flap", 0, 0, 8, 0.4, KINEMATIC))
                        .entityJson(stage.box("Crate", 3, 0.7, 1, 1, "")))
                .at(5, "TurnTo", "{'target': 'Flap', 'seconds': 0.5, 'rotation': " + quarterUp + "}")
                .given();
        assertThat(stage.after(runs, "Crate", 15).speedUp()).isGreaterThan(5);
    }

    @ParameterizedTest
    @EnumSource(Stages.class)
    void anImpulseAndAForceCountByTheMassAndWakeASleeper(Stages stage) {
        Runs runs = new Boss(stage.ground().entityJson(stage.box("Crate", 0, 0.5, 1, 1, "'body': {'mass': 4}")))
                .at(100, "AddImpulse", "{'target': 'Crate', 'impulse': " + stage.at(0, 40) + "}")
                .at(110, "AddForce", "{'target': 'Crate', 'force': " + stage.at(480, 0) + "}")
                .given();
        List<Seen> seen = stage.follow(runs, "Crate", 120);
        assertThat(seen.get(100).speedUp()).isCloseTo(10 - 9.82 / 60, within(0.02));
        assertThat(seen.get(120).speedX()).isCloseTo(2, within(0.01));
    }

    @Test
    void whatCannotBePushedSaysWhy() {
        String push = "', 'impulse': {'x': 1, 'y': 0}}";
        Runs runs = lift(Stages.METRES, FOLLOWING)
                .at(1, "AddImpulse", "{'target': 'Lift" + push)
                .at(1, "AddImpulse", "{'target': 'Crate" + push)
                .given()
                .run(1);
        assertThat(runs.errors())
                .extracting(error -> error.split(": ", 2)[1])
                .containsExactly(
                        "Lift cannot be pushed: its body is kinematic, not dynamic",
                        "Crate is held fast by the parent that it follows; detach it first");
    }

    @ParameterizedTest
    @EnumSource(Stages.class)
    void aRunThatIsPutBackAtAnyTickGoesOnAlike(Stages stage) {
        Runs runs = lift(stage, FOLLOWING)
                .at(2, "TurnTo", "{'target': 'Lift', 'rotation': 50, 'pivot': 'P'}")
                .at(
                        3,
                        "FollowPath",
                        "{'target': 'P', 'repeat': 'loop', 'points': [" + stage.at(-21, 0) + "," + stage.at(-20, 0)
                                + "]}")
                .at(4, "CanSee", "{'viewer': 'P', 'entity': 'Lamp'}")
                .at(20, "Detach", "{'target': 'Crate'}")
                .given()
                .entityJson(stage.player(-20, 0, ""))
                .entityJson(
                        "{'class': 'Thing', 'events': {'tick$': {'type': 'AddForce', 'settings': {'target': 'Ball', 'force': {'x': 9, 'y': 0}}}}}")
                .entityJson(stage.ball("Ball", 30, 0, 1, ""));
        Scenario scenario = runs.scenario(40);
        List<SavedScene> states = new ArrayList<>();
        scenario.play(runs.program(), 40, Tracer.NONE, simulation -> states.add(simulation.save()));
        Simulation other = new Simulation(runs.program(), 1, true);
        for (int tick = 39; tick >= 0; tick--) {
            other.restore(states.get(tick));
            other.tick(scenario.stepsAt(tick + 1), Tracer.NONE);
            assertThat(other.save()).as("tick %d", tick + 1).isEqualTo(states.get(tick + 1));
        }
    }
}
