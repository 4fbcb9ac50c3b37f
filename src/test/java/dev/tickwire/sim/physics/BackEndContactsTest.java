package dev.tickwire.sim.physics;

import static dev.tickwire.Graphs.json;
import static dev.tickwire.sim.physics.Stages.logging;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Runs;
import dev.tickwire.files.TypesFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BackEndContactsTest {
    private static final Stages STAGE = Stages.METRES;

    private static String of(String kind, String name, double x) {
        return switch (kind) {
            case "trigger" -> logging(STAGE.trigger(name, x, 1, 1, 1), "onEntityEntered");
            case "player" -> STAGE.player(x, 0, "");
            default -> logging(STAGE.box(name, x, 1, 1, 1, "'body':{'bodyType':'" + kind + "'}"), "onCollisionStart");
        };
    }

    @ParameterizedTest
    @CsvSource({
        "trigger, dynamic, rapier matter ammo",
        "trigger, player, rapier matter ammo",
        "trigger, kinematic_pos, matter ammo",
        "trigger, kinematic_vel, matter ammo",
        "trigger, static, ammo",
        "trigger, trigger, none",
        "dynamic, dynamic, rapier matter ammo",
        "dynamic, static, rapier matter ammo",
        "dynamic, kinematic_pos, rapier matter ammo",
        "kinematic_vel, static, none",
        "kinematic_vel, kinematic_pos, none",
        "static, static, none",
        "dynamic, player, none",
        "static, player, none"
    })
    void pairsMakeContactAsOnTheBackEndWithPhysicsOnOrOff(String first, String second, String backEnds) {
        for (String backEnd : List.of("rapier", "matter", "ammo", "")) {
            for (Runs runs : List.of(Runs.level(), Runs.level().physics())) {
                runs.types(TypesFormat.read(
                                json(backEnd.isEmpty() ? "{}" : "{'physics':{'backEnd':'" + backEnd + "'}}")))
                        .entityJson(of(first, "A", 0))
                        .entityJson(of(second, "B", 0.7))
                        .run(1);
                assertThat(!runs.logs().isEmpty())
                        .as(backEnd)
                        .isEqualTo(backEnds.contains(backEnd.isEmpty() ? "rapier" : backEnd));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"rapier, 35", "matter, 35"})
    void aFallingBodyEntersATriggerInTheTickInWhichItDoesInTheEngine(String backEnd, int tick) {
        Stages stage = Stages.PIXELS;
        Runs runs = stage.empty(",'backEnd':'" + backEnd + "'")
                .entityJson(stage.ball("Ball", 0, 5, 0.25, ""))
                .entityJson(logging(stage.trigger("Zone", 0, 3, 1, 0.5), "onEntityEntered"));
        assertThat(runs.run(60).timedLogs()).containsExactly(tick + " onEntityEntered Ball");
    }

    private static Runs shooting(Runs runs, Stages stage, double speed, String body) {
        return runs.entityJson(stage.ball("Bullet", 0, 0, 0.02, body + "'linearVelocity':" + stage.at(speed, 0)))
                .entityJson(logging(stage.trigger("Target", 1.1, 0, 0.1, 1), "onEntityEntered", "onEntityLeft"))
                .run(30);
    }

    @ParameterizedTest
    @EnumSource
    void aBodyThatPassesThroughATriggerWithinATickIsAWarning(Stages stage) {
        for (Runs runs : List.of(stage.empty(""), Runs.level())) {
            shooting(runs, stage, 12, "");
            assertThat(runs.logs()).isEmpty();
            assertThat(runs.fields("warning", "tick", "message"))
                    .singleElement()
                    .asString()
                    .startsWith("6 Bullet passed through Target");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aBodyThatIsSlowEnoughOrHasCcdIsSeen(Stages stage) {
        for (Runs runs : List.of(
                shooting(stage.empty(""), stage, 6, ""),
                shooting(stage.empty(""), stage, 12, "'body':{'ccd':true},"))) {
            assertThat(runs.labels()).containsExactly("onEntityEntered", "onEntityLeft");
            assertThat(runs.fields("warning")).isEmpty();
        }
    }

    @Test
    void aFastTriggerWarnsTooAndAJumpByPositionDoesNot() {
        Runs runs = STAGE.ground()
                .entityJson(STAGE.trigger("Ray", -3, 1, 0.1, 0.1))
                .entityJson(STAGE.player(0, 0, ""))
                .at(2, "{'entity':'Ray','position':{'x':3}}")
                .at(4, "{'entity':'Ray','velocity':{'x':-400}}")
                .run(6);
        assertThat(runs.fields("warning", "tick", "message"))
                .singleElement()
                .asString()
                .startsWith("4 Ray passed through P");
    }
}
