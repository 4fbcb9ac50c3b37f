package dev.tickwire.sim.physics;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.sim.physics.Stages.STATIC;
import static dev.tickwire.sim.physics.Stages.logging;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tickwire.Runs;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.sim.physics.Stages.Seen;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RigidBodiesTest {
    private static final double GRAVITY = 9.82;

    private static String moving(Stages stage, double x, double up) {
        return "'linearVelocity':" + stage.at(x, up);
    }

    @ParameterizedTest
    @EnumSource
    void aBodyFallsAsOnRapier(Stages stage) {
        Seen seen = stage.after(stage.empty("").entityJson(stage.ball("B", 0, 0, 0.1, moving(stage, 2, 0))), "B", 25);
        assertThat(seen.up()).isCloseTo(-0.8610, within(1e-4));
        assertThat(seen.speedUp()).isCloseTo(-GRAVITY * 25 / 60, within(1e-9));
        assertThat(seen.x()).isCloseTo(2.0 * 25 / 60, within(1e-9));
    }

    @Test
    void matterHasAirDragAndGravityCanBeDeclared() {
        Stages stage = Stages.PIXELS;
        Runs runs = stage.empty(",'backEnd':'matter','gravity':{'x':0,'y':0}")
                .entityJson(stage.ball("B", 0, 0, 0.1, moving(stage, 1, 0)));
        Seen seen = stage.after(runs, "B", 60);
        assertThat(seen.x()).isCloseTo(0.75, within(0.005));
        assertThat(seen.up()).isCloseTo(0, within(1e-9));
    }

    @ParameterizedTest
    @EnumSource
    void aBallBouncesByTheMeanRestitutionAndItsRecordIsTheSolvers(Stages stage) {
        Runs runs = stage.ground()
                .entityJson(logging(
                        stage.ball("B", 0, 5, 0.1, "'body':{'restitution':0.8,'mass':2}"),
                        "onCollisionStart",
                        "onCollisionEnd"));
        List<Seen> path = stage.follow(runs, "B", 100);
        assertThat(path.subList(62, 100).stream().mapToDouble(Seen::up).max().orElseThrow() - 0.1)
                .isCloseTo(4.9 / 4, withinPercentage(3));
        assertThat(runs.fields("log", "tick", "label")).containsExactly("61 onCollisionStart", "63 onCollisionEnd");
        Value record = runs.lines().stream()
                .map(line -> line.get("value"))
                .filter(value -> value.asObj().has("impulse"))
                .findFirst()
                .orElseThrow();
        Vec down = stage.threeD ? new Vec(0, 0, -1) : new Vec(0, 1, 0);
        assertThat(Vec.of(record.get("normal")).dot(down)).isCloseTo(1, within(1e-9));
        assertThat(Vec.of(record.get("position")).length() / stage.unit).isLessThan(0.01);
        assertThat(Vec.of(record.get("relativeVelocity")).dot(down) / stage.unit)
                .isCloseTo(-GRAVITY, within(1e-6));
        assertThat(record.get("impulse").asNumber(0) / stage.unit).isCloseTo(2 * 1.5 * GRAVITY, withinPercentage(2));
    }

    @ParameterizedTest
    @EnumSource
    void aCrateThatRestsOnTheGroundTouchesItOnceAndFallsAsleep(Stages stage) {
        Runs runs = stage.ground()
                .entityJson(logging(stage.box("C", 0, 0.5, 1, 1, ""), "onCollisionStart", "onCollisionEnd"));
        List<Seen> path = stage.follow(runs, "C", 200);
        assertThat(runs.fields("log", "tick", "label")).containsExactly("1 onCollisionStart");
        assertThat(path.get(200)).isEqualTo(path.get(100));
        assertThat(path.get(200).up()).isCloseTo(0.5, within(0.006));
    }

    @ParameterizedTest
    @EnumSource
    void frictionStopsASlidingCrate(Stages stage) {
        Runs runs = stage.ground()
                .entityJson(stage.box("C", 0, 0.25, 1, 0.5, "'body':{'friction':0.1}," + moving(stage, 5, 0)));
        assertThat(stage.after(runs, "C", 150).x()).isCloseTo(5 * 5 / (2 * 0.3 * GRAVITY), withinPercentage(3));
    }

    @ParameterizedTest
    @EnumSource
    void massSharesOutTheSpeedOfAnImpact(Stages stage) {
        Runs runs = stage.empty(",'gravity':{'x':0}")
                .entityJson(stage.ball("A", 0, 0, 0.5, "'body':{'mass':3,'restitution':1}," + moving(stage, 4, 0)))
                .entityJson(stage.ball("B", 2, 0, 0.5, "'body':{'restitution':1}"));
        assertThat(stage.after(runs, "A", 60).speedX()).isCloseTo(2, within(0.01));
        assertThat(stage.after(runs, "B", 60).speedX()).isCloseTo(6, within(0.01));
    }

    @ParameterizedTest
    @EnumSource
    void aBodySpinsAndABallRollsDownARamp(Stages stage) {
        String spin = "'angularVelocity':" + (stage.threeD ? "{'y':1}" : "1");
        for (String type : List.of("dynamic", "kinematic_vel")) {
            Runs runs = stage.empty("")
                    .entityJson(stage.box("C", 0, 0, 1, 1, spin + ",'body':{'bodyType':'" + type + "'}"));
            assertThat(stage.after(runs, "C", 60).tilt()).isCloseTo(1, within(1e-3));
        }
        Runs ramp = stage.empty("")
                .entityJson(stage.ramp(0, 20, ""))
                .entityJson(stage.ball("B", 0, 0.5 / Math.cos(Math.toRadians(20)), 0.5, ""));
        double rolling = GRAVITY * Math.sin(Math.toRadians(20)) * (stage.threeD ? 5.0 / 7 : 2.0 / 3);
        assertThat(-stage.after(ramp, "B", 60).speedX() / Math.cos(Math.toRadians(20)))
                .isCloseTo(rolling, withinPercentage(3));
    }

    @ParameterizedTest
    @EnumSource
    void aStackStandsAndFallsWhenItsGroundGoes(Stages stage) {
        Runs runs = stage.empty("")
                .blueprint("go", graph().node("d", "Destroy").input("in", "d"))
                .entityJson("{'events':{'disposed$':'go'},"
                        + stage.box("Ground", 0, -1, 20, 2, STATIC).substring(1))
                .at(400, "{'entity':'Ground','input':'in'}");
        for (int i = 0; i < 6; i++) {
            runs.entityJson(stage.box("C" + i, 0, i + 0.5, 1, 1, ""));
        }
        List<Seen> path = stage.follow(runs, "C5", 430);
        assertThat(path.get(399).up()).isCloseTo(5.5, within(0.05));
        assertThat(path.get(399).x()).isCloseTo(0, within(0.05));
        assertThat(path.get(399)).isEqualTo(path.get(390));
        assertThat(path.get(430).up()).isLessThan(4.5);
    }

    @ParameterizedTest
    @EnumSource
    void kinematicBodiesCarryAndPushWhatIsInTheirWay(Stages stage) {
        Runs lift = stage.empty("")
                .entityJson(
                        stage.box("Lift", 0, -0.5, 4, 1, "'body':{'bodyType':'kinematic_vel'}," + moving(stage, 1, 1)))
                .entityJson(stage.box("C", 0, 0.5, 1, 1, ""));
        Seen carried = stage.after(lift, "C", 120);
        assertThat(carried.up()).isCloseTo(2.5, within(0.02));
        assertThat(carried.speedX()).isCloseTo(1, within(0.01));

        Runs piston = stage.ground()
                .blueprint(
                        "go",
                        graph().node("m", "MoveTo", "{'seconds':2,'position':" + stage.at(4, 1.1) + "}")
                                .input("in", "m"))
                .entityJson("{'events':{'disposed$':'go'},"
                        + stage.box("Piston", 0, 1.1, 1, 2, "'body':{'bodyType':'kinematic_pos'}")
                                .substring(1))
                .entityJson(stage.box("C", 2, 0.5, 1, 1, ""))
                .at(100, "{'entity':'Piston','input':'in'}");
        Seen pushed = stage.after(piston, "C", 200);
        assertThat(pushed.speedX()).isCloseTo(2, within(0.1));
        assertThat(pushed.x()).isCloseTo(100.0 / 30 + 1, within(0.1));
    }

    @ParameterizedTest
    @EnumSource
    void collisionGroupsLetBodiesPass(Stages stage) {
        Runs runs = stage.empty("")
                .entityJson(stage.box("Ground", 0, -1, 20, 2, "'body':{'bodyType':'static','ownCollisionGroups':[3]}"))
                .entityJson(stage.box("Ghost", 0, 0.5, 1, 1, "'body':{'interactWithCollisionGroups':[0,4]}"))
                .entityJson(stage.box("Crate", 2, 0.5, 1, 1, "'body':{'interactWithCollisionGroups':[3]}"));
        assertThat(stage.after(runs, "Ghost", 60).up()).isLessThan(-4);

        assertThat(stage.after(runs, "Crate", 60).up()).isCloseTo(0.5, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"rapier, false", "matter, true"})
    void groupsLetAPlayerPassExceptOnRapier(String backEnd, boolean falls) {
        Stages stage = Stages.METRES;
        Runs runs = stage.ground(",'backEnd':'" + backEnd + "'")
                .entityJson(stage.player(4, 0, "'interactWithCollisionGroups':[]"));
        assertThat(stage.after(runs, "P", 60).up() < -3).isEqualTo(falls);
    }

    @ParameterizedTest
    @CsvSource({
        "rapier, static, false, true",
        "rapier, kinematic_pos, false, false",
        "rapier, kinematic_pos, true, true",
        "ammo, static, false, false",
        "ammo, static, true, true",
        "matter, static, true, false"
    })
    void aFastBodyIsStoppedByAThinWallWhereTheBackEndDoesThat(
            String backEnd, String wall, boolean ccd, boolean stopped) {
        for (Stages stage : Stages.values()) {
            Runs runs = stage.empty(",'backEnd':'" + backEnd + "'")
                    .entityJson(stage.box("Wall", 4.5, 0, 0.04, 9, "'body':{'bodyType':'" + wall + "'}"))
                    .entityJson(stage.ball("B", 0, 0, 0.02, "'body':{'ccd':" + ccd + "}," + moving(stage, 60, 0)));
            assertThat(stage.after(runs, "B", 20).x() < 4.5).as("%s", stage).isEqualTo(stopped);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        METRES | COMPOUND | 'children':[{'shape':'CAPSULE','radius':0.3,'centersDistance':1,'rotation':1.5707963}] | 0.3
        METRES | CONVEX_HULL | 'vertices':[{'x':-1,'y':0.5},{'y':-1},{'x':1,'y':0.5},{}] | 0.5
        METRES | POLYGON | 'vertices':[{'x':-1,'y':0.5},{},{'x':1,'y':0.5},{'y':-1}] | 0.5
        METRES | POLYGON | 'vertices':[{'x':-1,'y':0.5},{'x':0,'y':0.5},{'x':1,'y':0.5}] | 0.5
        METRES | COMPOUND | 'children':[{'shape':'CIRCLE','radius':0.5,'position':{'x':3}},{'shape':'BOX','dimensions':{'x':1,'y':1}}] | 0.5
        THREE_D | SPHERE | 'radius':0.5 | 0.5
        THREE_D | COMPOUND | 'children':[{'shape':'CAPSULE','radius':0.3,'centersDistance':1,'rotation':{'y':1,'w':1}}] | 0.3
        THREE_D | BOX | 'dimensions':{'x':1,'y':2,'z':0.6} | 0.3
        THREE_D | CYLINDER | 'radius':0.5,'height':1.2 | 0.6
        THREE_D | CYLINDER | 'radiusX':0.5,'radiusY':0.9,'height':1 | 0.5
        THREE_D | CONE | 'radius':0.7,'height':1 | 0.5
        THREE_D | CONVEX_HULL | 'vertices':[{'x':1,'z':-0.2},{'x':-1,'y':1,'z':-0.2},{'x':-1,'y':-1,'z':-0.2},{'z':1}] | 0.2
        THREE_D | MESH | 'vertices':[{'x':1,'z':-0.2},{'x':-1,'y':1,'z':-0.2},{'x':-1,'y':-1,'z':-0.2},{'z':1}],'faces':[[0,1,2],[0,1,3],[1,2,3],[2,0,3]] | 0.2
        THREE_D | COMPOUND | 'children':[{'shape':'SPHERE','radius':0.5,'position':{'x':3}},{'shape':'BOX','dimensions':{'x':1,'y':1,'z':1}}] | 0.5
        """)
    void everyShapeComesToRestOnEveryKindOfFloor(Stages stage, String shape, String size, double height) {
        String corners = stage.threeD
                ? "{'x':-9,'y':-9,'z':0},{'x':9,'y':-9,'z':0},{'x':9,'y':9,'z':0},{'x':-9,'y':9,'z':0},{'z':-3}"
                : "{'x':-9},{'x':9},{'y':3}";
        List<String> floors = new ArrayList<>(List.of(
                stage.box("F", 0, -1, 20, 2, STATIC),
                Stages.entity("Primitive", "F", "'shape':'CONVEX_HULL'", "'vertices':[" + corners + "]," + STATIC)));
        if (stage.threeD) {
            floors.add(Stages.entity("Primitive", "F", "'shape':'PLANE'", STATIC));
            floors.add(Stages.entity(
                    "Primitive", "F", "'shape':'CYLINDER','position':{'z':-1}", "'radius':9,'height':2," + STATIC));
            floors.add(Stages.entity(
                    "Primitive",
                    "F",
                    "'shape':'MESH'",
                    "'vertices':[" + corners + "],'faces':[[0,1,2],[0,2,3]]," + STATIC));
        }
        for (String floor : floors) {
            Runs runs = stage.empty("")
                    .entityJson(floor)
                    .entityJson(Stages.entity(
                            "Primitive", "B", "'shape':'" + shape + "','position':" + stage.at(1, 1.5), size));
            List<Seen> path = stage.follow(runs, "B", 300);
            assertThat(path.get(300).up()).as(floor).isCloseTo(height, within(0.015));
            assertThat(path.get(300).x()).as(floor).isCloseTo(1, within(0.15));
            assertThat(path.get(300)).as(floor).isEqualTo(path.get(299));
        }
    }

    @ParameterizedTest
    @EnumSource
    void bodiesWithoutASizeOrMassOrWithWildNumbersDoNotBreakARun(Stages stage) {
        Runs runs = stage.ground()
                .entityJson(stage.box("Flat", 0, 1, 1, 0, ""))
                .entityJson(stage.ball("Dot", 0, 2, 0, ""))
                .entityJson(stage.box("Weightless", 0, 3, 1, 1, "'body':{'mass':0}"))
                .entityJson(stage.box("Heavy", 3, 1, 1, 1, "'body':{'mass':1e30}"))
                .entityJson(stage.box("Light", 3, 2, 1, 1, "'body':{'mass':1e-30}"))
                .entityJson(stage.box("Far", 1e200, 2, 1, 1, ""));
        assertThat(stage.after(runs, "Weightless", 120).up()).isEqualTo(3);
    }

    @ParameterizedTest
    @EnumSource
    void whatIsTooFastToFollowIsStoppedWithAnError(Stages stage) {
        Runs runs = stage.ground()
                .entityJson(stage.box("Fast", 9, 2, 1, 1, moving(stage, 1e300, -1e300)))
                .entityJson(stage.player(0, 0, moving(stage, 1e300, 0)));
        assertThat(runs.run(9).errors())
                .containsExactly(
                        "P was stopped: it moves too fast for its position to be worked out",
                        "Fast was stopped: it moves too fast for its position to be worked out");
    }

    @Test
    void aLeakOfFallingSpawnsEndsTheRunWithOneError() {
        Runs runs = Runs.level()
                .physics()
                .settings("{'templates':{'Drop':{'class':'Primitive','shape':'CIRCLE','config':{'radius':9}}}}")
                .entity(
                        "Cloud",
                        graph().node("tick", "OnTick")
                                .node("loop", "For", "{'last':2100}")
                                .node(
                                        "drop",
                                        "Spawn",
                                        "{'template':'Drop','position':{'$expr':'vec(value * 99, time * 9999)'}}")
                                .link("tick", "loop")
                                .link("loop.body", "drop"));
        assertThat(runs.run(9).errors()).singleElement().asString().contains("spawned bodies moving", "Spawn \"drop\"");
    }

    @ParameterizedTest
    @EnumSource
    void aHeapOfBodiesEndsTheRunWithOneError(Stages stage) {
        Runs runs = stage.empty("");
        for (int i = 0; i < 400; i++) {
            runs.entityJson(stage.box("B" + i, 0, 0, 1, 1, ""));
        }
        assertThat(runs.run(9).errors()).singleElement().asString().contains("too many bodies in one place");
    }

    @ParameterizedTest
    @EnumSource
    void aLightCrateBearsAHeavyOne(Stages stage) {
        for (int mass : List.of(30, 100, 200, 1000)) {
            Runs runs = stage.ground()
                    .entityJson(stage.box("Light", 0, 0.5, 1, 1, ""))
                    .entityJson(stage.box("Heavy", 0.1, 1.6, 1, 1, "'body':{'mass':" + mass + "}"));
            Seen heavy = stage.after(runs, "Heavy", 300);
            assertThat(heavy.up()).as(mass + " kg").isCloseTo(1.5, within(0.03));
            assertThat(heavy.x()).as(mass + " kg").isCloseTo(0.1, within(0.05));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aBodyOfAnyMassFallsAndLands(Stages stage) {
        for (String mass : List.of("1e-300", "1e-9", "1e7", "1e9", "1e300")) {
            Runs runs = stage.ground().entityJson(stage.box("B", 0, 2, 1, 1, "'body':{'mass':" + mass + "}"));
            assertThat(stage.after(runs, "B", 120).up()).as(mass).isCloseTo(0.5, within(0.02));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aBodyThatMoveToLiftsFallsFromRestWhenItArrives(Stages stage) {
        Runs runs = stage.ground()
                .entityJson(stage.box("B", 0, 0.5, 1, 1, ""))
                .entity(
                        "Crane",
                        graph().node("start", "OnStart")
                                .node("lift", "MoveTo", "{'target':'B','seconds':2,'position':" + stage.at(0, 9) + "}")
                                .link("start", "lift"));
        assertThat(stage.after(runs, "B", 150).up()).isCloseTo(9 - GRAVITY / 8, within(0.05));
    }

    @Test
    void aHeapOfTriggersThatGrowsSlowlyEndsTheRunWithOneError() {
        Runs runs = Runs.level()
                .physics()
                .settings("{'templates':{'Mine':{'class':'Trigger','config':{'dimensions':{'x':9,'y':9}}}}}")
                .entity(
                        "Layer",
                        graph().node("tick", "OnTick")
                                .node("loop", "For", "{'last':50}")
                                .node("lay", "Spawn", "{'template':'Mine'}")
                                .link("tick", "loop")
                                .link("loop.body", "lay"));
        assertThat(runs.run(40).errors()).singleElement().asString().contains("in one place", "Spawn \"lay\"");
    }

    @Test
    void aBoxOfAbsurdSizeDoesNotBreakA3dRun() {
        Stages stage = Stages.THREE_D;
        Runs runs = stage.empty("").entityJson(stage.box("B", 0, 0, 1e300, 1e300, ""));
        assertThat(stage.after(runs, "B", 9).up()).isFinite();
    }

    @Test
    void aHeapOfSpawnsOnABodyOfTheLevelNamesTheSpawnNode() {
        Stages stage = Stages.METRES;
        Runs runs = stage.empty("")
                .settings("{'templates':{'Ball':{'class':'Primitive','shape':'CIRCLE','config':{'radius':1}}}}")
                .entityJson(stage.box("Crate", 0, 0, 1, 1, ""))
                .entity(
                        "Cannon",
                        graph().node("start", "OnStart")
                                .node("loop", "For", "{'last':300}")
                                .node("shoot", "Spawn", "{'template':'Ball'}")
                                .link("start", "loop")
                                .link("loop.body", "shoot"));
        assertThat(runs.run(9).errors()).singleElement().asString().contains("in one place", "Spawn \"shoot\"");
    }
}
