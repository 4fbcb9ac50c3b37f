package dev.tickwire.sim.physics;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.sim.physics.Stages.STATIC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tickwire.Runs;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.catalog.PlayerOptions;
import dev.tickwire.runtime.types.Warning;
import dev.tickwire.sim.SimulatedWorld;
import dev.tickwire.sim.physics.Stages.Seen;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PlayerTest {
    private static final double GRAVITY = 9.82;

    /** Its centre while it stands on the ground: half its height, and the gap that it keeps. */
    private static final double STANDING = 0.91;

    private static Runs standing(Stages stage) {
        return stage.ground().entityJson(stage.player(0, 0, ""));
    }

    private static Runs press(Runs runs, int tick, String... keys) {
        for (String key : keys) {
            runs.at(tick, "{'press':'" + key + "'}");
        }
        return runs;
    }

    private static Runs walking(Stages stage, String obstacle) {
        return press(standing(stage).entityJson(obstacle), 2, "D");
    }

    private static double highest(List<Seen> path) {
        return path.stream().mapToDouble(Seen::up).max().orElseThrow();
    }

    private static int landing(List<Seen> path, int after) {
        return IntStream.range(after, path.size())
                .filter(tick -> path.get(tick).up() < STANDING + 0.001)
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @EnumSource
    void itWalksRunsAndCrouchesAtOnceAndReadsItsActualVelocity(Stages stage) {
        Runs runs = press(press(press(standing(stage), 2, "ArrowRight"), 10, "Shift"), 20, "Ctrl")
                .at(30, "{'press':'A'}");
        List<Seen> path = stage.follow(runs, "P", 31);
        assertThat(path.get(2).speedX()).isCloseTo(4, within(1e-6));
        assertThat(path.get(10).speedX()).isCloseTo(7.2, within(1e-6));
        assertThat(path.get(20).speedX()).isCloseTo(2, within(1e-6));
        assertThat(path.get(20).height()).isCloseTo(1.4, within(1e-6));
        assertThat(path.get(20).up()).isCloseTo(STANDING - 0.2, within(1e-3));
        assertThat(path.get(30).speedX()).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void aJumpHasTheHeightAndLengthOfTheEnginesRules(Stages stage) {
        for (double speed : new double[] {4, 7.2}) {
            Runs runs = press(press(standing(stage), 2, "D", speed > 4 ? "Shift" : "E"), 11, "Space");
            List<Seen> path = stage.follow(runs, "P", 90);
            assertThat(highest(path) - STANDING).isCloseTo(5 * 5 / (2 * GRAVITY), withinPercentage(0.5));
            assertThat(path.get(landing(path, 12)).x() - path.get(10).x())
                    .isCloseTo(speed * 2 * 5 / GRAVITY, withinPercentage(3));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aFallTakesTheTimeOfTheEnginesRules(Stages stage) {
        List<Seen> path = stage.follow(stage.ground().entityJson(stage.player(0, 10, "")), "P", 120);
        assertThat(landing(path, 0) / 60.0).isCloseTo(Math.sqrt(2 * 10 / GRAVITY), withinPercentage(3));
        assertThat(path.get(120).speedUp()).isCloseTo(0, within(1e-6));
    }

    @Test
    void inPixelsItTakesTheWorldsGravityAsPixels() {
        Runs runs = Stages.PIXELS.empty("").entityJson("{'class':'Player','name':'P'}");
        assertThat(Stages.PIXELS.after(runs, "P", 60).up() * 100).isCloseTo(-GRAVITY / 2, within(1e-6));
    }

    @Test
    void theArcThatIsShownIsTheArcThatIsJumped() {
        Runs runs = press(standing(Stages.THREE_D), 11, "W", "Space").run(40);
        SimulatedWorld world = runs.simulation().world();
        PlayerOptions options =
                PlayerOptions.of(world.body("P").entity().plan().spec().config(), world.setup());
        Vec shown = options.jumpArc(new Vec(0, 1, 0), false, 0.5, 4).get(4);
        assertThat(world.body("P")
                        .position()
                        .minus(shown)
                        .minus(new Vec(0, 0, STANDING))
                        .length())
                .isLessThan(1e-3);
    }

    @ParameterizedTest
    @EnumSource
    void inTheAirItKeepsItsSpeedSteersSlowlyAndCannotJump(Stages stage) {
        Runs runs = press(press(standing(stage), 2, "D"), 11, "Space")
                .at(21, "{'release':'D'}")
                .at(21, "{'release':'Space'}")
                .at(30, "{'press':'Space'}");
        List<Seen> path = stage.follow(runs, "P", 50);
        assertThat(path.get(50).speedX()).isCloseTo(4 - 0.3 * 4 * 0.5, within(1e-6));
        assertThat(highest(path) - STANDING).isLessThan(1.28);
    }

    @ParameterizedTest
    @EnumSource
    void aWallStopsItWithoutAnEvent(Stages stage) {
        Runs runs = walking(stage, Stages.logging(stage.box("Wall", 3, 2, 2, 4, STATIC), "onCollisionStart"));
        Seen end = stage.after(runs, "P", 90);
        assertThat(end.x()).isCloseTo(2 - 0.41, within(1e-3));
        assertThat(end.speedX()).isCloseTo(0, within(1e-6));
        assertThat(runs.logs()).isEmpty();
    }

    @Test
    void itSlidesAlongAWallAndFollowsItsHeading() {
        Stages stage = Stages.THREE_D;
        Runs runs = press(standing(stage), 2, "W")
                .entityJson(stage.box("Wall", -21, 2, 40, 4, STATIC))
                .at(1, "{'entity':'P','heading':45}")
                .run(61);
        Vec end = runs.simulation().world().body("P").position();
        assertThat(end.x()).isCloseTo(-1 + 0.41, within(1e-3));
        assertThat(end.y()).isCloseTo(4 * Math.sqrt(0.5), within(1e-3));
    }

    @ParameterizedTest
    @EnumSource
    void itClimbsALowStepAtAnySpeedAndNoHighOne(Stages stage) {
        for (String pace : List.of("E", "Shift", "Ctrl")) {
            Seen low =
                    stage.after(press(walking(stage, stage.box("Step", 12, 0, 20, 0.56, STATIC)), 2, pace), "P", 120);
            assertThat(low.x()).as(pace).isGreaterThan(3.5);
            assertThat(low.up() - low.height() / 2).isCloseTo(0.29, within(1e-3));
            Seen high =
                    stage.after(press(walking(stage, stage.box("Step", 12, 0, 20, 0.7, STATIC)), 2, pace), "P", 120);
            assertThat(high.x()).as(pace).isLessThan(2);
        }
    }

    @ParameterizedTest
    @EnumSource
    void itWalksUpAndDownAGentleSlopeStandsOnItAndIsStoppedByASteepOne(Stages stage) {
        Runs runs =
                walking(stage, stage.ramp(1, 30, "")).at(90, "{'release':'D'}").at(120, "{'press':'A'}");
        List<Seen> path = stage.follow(runs, "P", 150);
        assertThat(path.get(90).up()).isGreaterThan(2.5);
        assertThat(path.get(119).x()).isCloseTo(path.get(90).x(), within(1e-6));
        assertThat(path.get(125).speedUp()).isCloseTo(-4 * Math.tan(Math.PI / 6), within(0.02));
        assertThat(highest(stage.follow(walking(stage, stage.ramp(1, 60, "")), "P", 90)))
                .isLessThan(STANDING + 0.01);
    }

    @ParameterizedTest
    @EnumSource
    void itSlidesOffASteepSlopeAndFallsOffALedge(Stages stage) {
        Runs slope = stage.ground().entityJson(stage.ramp(0, 65, "")).entityJson(stage.player(1, 4, ""));
        assertThat(stage.after(slope, "P", 150).up()).isCloseTo(STANDING, within(0.01));
        Runs ledge = stage.ground()
                .entityJson(stage.box("Ledge", 0, 1, 2, 2, STATIC))
                .entityJson(stage.player(0, 2, ""));
        assertThat(stage.after(press(ledge, 2, "D"), "P", 90).up()).isCloseTo(STANDING, within(0.01));
    }

    @ParameterizedTest
    @EnumSource
    void aCeilingEndsARise(Stages stage) {
        Runs runs = press(standing(stage).entityJson(stage.box("Roof", 0, 3.1, 9, 2, STATIC)), 11, "Space");
        List<Seen> path = stage.follow(runs, "P", 60);
        assertThat(highest(path)).isCloseTo(2.1 - STANDING, within(1e-3));
        assertThat(landing(path, 12)).isLessThan(32);
    }

    @ParameterizedTest
    @EnumSource
    void itCrouchesUnderALowRoofAndStandsUpOnlyBeyondIt(Stages stage) {
        Runs runs = press(walking(stage, stage.box("Roof", 2, 2.5, 2, 2, STATIC)), 30, "Ctrl")
                .at(70, "{'release':'Ctrl'}");
        List<Seen> path = stage.follow(runs, "P", 150);
        assertThat(path.get(29).x()).isLessThan(1);
        assertThat(path.get(75).height()).isCloseTo(1.4, within(1e-6));
        assertThat(path.get(150).height()).isCloseTo(1.8, within(1e-6));
        assertThat(path.get(150).x()).isGreaterThan(4);
    }

    @Test
    void crouchingCanToggle() {
        Stages stage = Stages.METRES;
        Runs runs = press(
                        press(stage.ground().entityJson(stage.player(0, 0, "'crouchMode':'toggle'")), 2, "Ctrl"),
                        9,
                        "Ctrl")
                .at(3, "{'release':'Ctrl'}");
        assertThat(stage.follow(runs, "P", 9).subList(8, 10))
                .extracting(Seen::height)
                .containsExactly(1.4, 1.8);
    }

    @ParameterizedTest
    @EnumSource
    void itShovesALightCrateFurtherThanAHeavyOne(Stages stage) {
        double light = stage.after(walking(stage, stage.box("Crate", 2, 0.5, 1, 1, "")), "Crate", 90)
                .x();
        double heavy = stage.after(walking(stage, stage.box("Crate", 2, 0.5, 1, 1, "'body':{'mass':720}")), "Crate", 90)
                .x();
        assertThat(light).isBetween(6.0, 7.5);
        assertThat(heavy).isBetween(2.1, 2.7);
    }

    @ParameterizedTest
    @EnumSource
    void itRisesAndSinksWithAKinematicPlatformButIsNotTakenSideways(Stages stage) {
        for (double rise : new double[] {0, 2, -2}) {
            Runs runs = stage.empty("")
                    .entityJson(stage.box("Lift", 0, -0.5, 20, 1, "'body':{'bodyType':'kinematic_vel'}"))
                    .entityJson(stage.player(0, 0, ""))
                    .at(5, "{'entity':'Lift','velocity':" + stage.at(3, rise) + "}");
            Seen end = stage.after(runs, "P", 124);
            assertThat(end.x()).as("rising %s", rise).isCloseTo(0, within(1e-9));
            assertThat(runs.run(9).warnings()).extracting(Warning::code).contains("not-carried");
            assertThat(end.up()).isCloseTo(2 * rise + STANDING, within(0.01));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aVelocityThatIsSetDoesNotTakeItThroughAWall(Stages stage) {
        Runs runs = standing(stage)
                .entityJson(stage.box("Wall", 3, 2, 0.1, 4, STATIC))
                .at(2, "{'entity':'P','velocity':" + stage.at(90, 0) + "}");
        assertThat(stage.after(runs, "P", 30).x()).isCloseTo(2.95 - 0.41, within(1e-3));
    }

    @Test
    void aJumpPadLaunchesItOnceAndLeavesItsWalkingAlone() {
        Stages stage = Stages.METRES;
        Runs runs = press(standing(stage), 2, "D")
                .at(10, "{'entity':'P','velocity':{'y':-8}}")
                .at(130, "{'release':'D'}");
        List<Seen> path = stage.follow(runs, "P", 140);
        assertThat(highest(path) - STANDING).isCloseTo(8 * 8 / (2 * GRAVITY), withinPercentage(0.5));
        assertThat(path.get(60).speedX()).isCloseTo(4, within(1e-6));
        assertThat(path.get(140).speedX()).isZero();
        assertThat(path.get(140).up()).isCloseTo(STANDING, within(1e-3));
    }

    @ParameterizedTest
    @EnumSource
    void aRespawnEndsItsFall(Stages stage) {
        Runs runs = stage.empty("")
                .entityJson(stage.player(0, 0, ""))
                .at(100, "{'entity':'P','position':" + stage.at(0, 5) + "}");
        assertThat(stage.after(runs, "P", 100).speedUp()).isBetween(-0.1, 0.0);
    }

    @ParameterizedTest
    @EnumSource
    void oneThatStartsInTheGroundComesOutOnTop(Stages stage) {
        for (double feet : new double[] {-0.1, -0.9}) {
            assertThat(stage.after(stage.ground().entityJson(stage.player(0, feet, "")), "P", 5)
                            .up())
                    .isCloseTo(STANDING, within(1e-3));
        }
    }

    @Test
    void keysReachOnKeyTooAndStillSteerAfterARestart() {
        Stages stage = Stages.METRES;
        Runs runs = press(press(standing(stage), 2, "D"), 30, "Shift")
                .entity(
                        "Referee",
                        graph().node("key", "OnKey", "{'key':'ShiftLeft'}")
                                .node("again", "RestartLevel")
                                .link("key.pressed", "again"));
        assertThat(stage.after(runs, "P", 40).x()).isCloseTo(7.2 * 10 / 60, within(1e-6));
    }

    @Test
    void onlyTheFirstPlayerIsSteeredAndWithPhysicsOffNone() {
        Stages stage = Stages.METRES;
        Runs runs =
                press(standing(stage), 2, "A").entityJson(stage.player(5, 0, "").replace("'P'", "'Q'"));
        assertThat(stage.after(runs, "Q", 30).x()).isEqualTo(5);
        Runs off = press(Runs.level().entityJson("{'class':'Player','name':'P'}"), 1, "D")
                .run(9);
        assertThat(off.simulation().world().body("P").position()).isEqualTo(Vec.ZERO);
    }

    @Test
    void itWalksInsideAConcaveMeshAndAConcaveOutline() {
        String bowl = "'vertices':[{'x':-4,'y':-4,'z':0},{'x':4,'y':-4,'z':0},{'x':4,'y':4,'z':0},{'x':-4,'y':4,'z':0},"
                + "{'x':4,'y':-4,'z':9},{'x':4,'y':4,'z':9}],'faces':[[0,1,2],[0,2,3],[1,2,5],[1,5,4]],";
        String cup =
                "'vertices':[{'x':-4,'y':0},{'x':4,'y':0},{'x':4,'y':-9},{'x':5,'y':-9},{'x':5,'y':1},{'x':-4,'y':1}],";
        for (Stages stage : List.of(Stages.THREE_D, Stages.METRES)) {
            String room = Stages.entity(
                    "Primitive",
                    "Room",
                    stage.threeD ? "'shape':'MESH'" : "'shape':'POLYGON'",
                    (stage.threeD ? bowl : cup) + STATIC);
            Seen end = stage.after(
                    press(stage.empty("").entityJson(room).entityJson(stage.player(-2, 0, "")), 2, "D"), "P", 120);
            assertThat(end.x()).isCloseTo(4 - 0.41, within(1e-3));
            assertThat(end.up()).isCloseTo(STANDING, within(1e-3));
        }
    }

    @ParameterizedTest
    @EnumSource
    void oneThatStartsInAWallComesOutOfItAndNotThroughTheFloor(Stages stage) {
        for (double feet : new double[] {0, 1.5}) {
            for (double thickness : new double[] {0.2, 1}) {
                Runs runs = stage.empty("")
                        .entityJson(stage.box("Floor", 0, -thickness / 2, 60, thickness, STATIC))
                        .entityJson(stage.box("Wall", 0, 4, 9, 8, STATIC))
                        .entityJson(stage.player(0.5, feet, ""));
                Seen end = stage.after(runs, "P", 60);
                assertThat(end.up()).isCloseTo(STANDING, within(1e-3));
                assertThat(end.x()).isCloseTo(4.91, within(0.01));
            }
        }
    }

    @Test
    void aHeapOfPlayersEndsTheRunWithOneError() {
        Runs runs = Stages.METRES.ground();
        for (int i = 0; i < 200; i++) {
            runs.entityJson(Stages.METRES.player(0, 0, "").replace("'P'", "'P" + i + "'"));
        }
        assertThat(runs.run(9).errors()).singleElement().asString().contains("too many bodies in one place");
    }

    @Test
    void aLeakOfSpawnedPlayersEndsTheRunWithOneError() {
        Runs runs = Runs.level()
                .physics()
                .settings("{'templates':{'Guard':{'class':'Player'}}}")
                .entity(
                        "Barracks",
                        graph().node("tick", "OnTick")
                                .node("loop", "For", "{'last':100}")
                                .node(
                                        "send",
                                        "Spawn",
                                        "{'template':'Guard','position':{'$expr':'vec(value * 9, time * 999)'}}")
                                .link("tick", "loop")
                                .link("loop.body", "send"));
        assertThat(runs.run(9).errors()).singleElement().asString().contains("spawned Players", "Spawn \"send\"");
    }

    @ParameterizedTest
    @EnumSource
    void oneThatStartsAtTheCentreOfTheGroundComesOutOnTop(Stages stage) {
        String player = stage.player(0, 0, "").replace(stage.at(0, 0.91), stage.at(0, -1));
        assertThat(stage.after(stage.ground().entityJson(player), "P", 5).up()).isCloseTo(STANDING, within(1e-3));
    }

    @Test
    void oneThatStartsInAPolygonIsNotTrappedThere() {
        Stages stage = Stages.METRES;
        String corners = "'vertices':[{'x':-9,'y':0},{'x':9,'y':0},{'x':9,'y':9},{'x':0,'y':7},{'x':-9,'y':9}],";
        for (double feet : new double[] {-0.5, -0.91, -1.5, -3}) {
            Runs runs = stage.empty("")
                    .entityJson(Stages.entity("Primitive", "Hill", "'shape':'POLYGON'", corners + STATIC))
                    .entityJson(stage.player(0, feet, ""));
            assertThat(stage.after(runs, "P", 30).up()).as("from " + feet).isCloseTo(STANDING, within(1e-3));
        }
    }
}
