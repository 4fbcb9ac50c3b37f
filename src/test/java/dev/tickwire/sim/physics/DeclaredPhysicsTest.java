package dev.tickwire.sim.physics;

import static dev.tickwire.Graphs.json;
import static dev.tickwire.sim.physics.Stages.logging;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickwire.Runs;
import dev.tickwire.files.TypesFormat;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.DeclaredPhysics;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.expect.Coverage;
import dev.tickwire.sim.expect.TestRun;
import dev.tickwire.sim.expect.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What the types file and a scenario say about physics. */
class DeclaredPhysicsTest {
    private static final Stages STAGE = Stages.METRES;

    private static Runs walkingTo(String declaration, String config) {
        return STAGE.ground()
                .types(TypesFormat.read(json("{'classes':{'Own':{'shape':'BOX'," + declaration + "}}}")))
                .entityJson(STAGE.player(0, 0, ""))
                .entityJson(logging(Stages.entity("Own", "O", "'position':{'x':4,'y':0}", config), "onEntityEntered"))
                .at(1, "{'press':'D'}");
    }

    @Test
    void aSolidClassStopsThePlayerAndStaysWhereItIs() {
        Runs runs = walkingTo("'body':'solid','config':{'dimensions':{'x':2,'y':9}}", "");
        assertThat(STAGE.after(runs, "P", 90).x()).isCloseTo(3 - 0.41, within(1e-3));
        assertThat(STAGE.after(runs, "O", 90).up()).isCloseTo(0, within(1e-9));
    }

    @Test
    void aSolidClassCanBeDynamic() {
        Runs runs = walkingTo(
                "'body':'solid','offset':{'y':-3},'config':{'dimensions':{'x':1,'y':1},'body':{'bodyType':'dynamic'}}",
                "");
        assertThat(STAGE.after(runs, "O", 45).up()).isLessThan(-2);
    }

    @Test
    void aClassThatDoesNotSayNeitherStopsThePlayerNorFalls() {
        Runs runs = walkingTo("'config':{'dimensions':{'x':2,'y':9}}", "");
        assertThat(STAGE.after(runs, "P", 90).x()).isCloseTo(6, within(1e-6));
        assertThat(STAGE.after(runs, "O", 90).up()).isCloseTo(0, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {"'width':4.5, 2", "'colour':1, 0.25"})
    void aTriggerClassTakesItsSizeAndOffsetFromItsConfig(String config, double half) {
        Runs runs = walkingTo(
                        "'body':'trigger','offset':{'y':{'$expr':'self.config.width / -9'}},"
                                + "'config':{'width':1,'dimensions':{'x':{'$expr':'self.config.width - 0.5'},'y':2}}",
                        config)
                .run(90);
        Bounds bounds = runs.simulation().world().body("O").shape().bounds();
        assertThat(bounds.maxX()).isEqualTo(half);
        assertThat(bounds.centre().y()).isCloseTo((2 * half + 0.5) / -9, within(1e-9));
        assertThat(runs.timedLogs()).containsExactly((int) Math.ceil((3.6 - half) * 15 - 1e-3) + " onEntityEntered P");
    }

    @ParameterizedTest
    @EnumSource
    void theUnitOfAnUndeclaredLevelIsToldFromItsSizes(Stages stage) {
        Runs runs = Runs.level()
                .entityJson(stage.box("Ground", 0, 0, 80, 6, ""))
                .entityJson(stage.box("Plank", 0, 9, 30, 0.2, ""))
                .entityJson(stage.ball("Coin", 0, 19, 0.1, ""))
                .entityJson("{'class':'Player'}");
        assertThat(runs.run(0).simulation().world().setup().unitsPerMetre()).isEqualTo(stage.unit);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        {'physics':{'backEnd':'box2d'}} | physics.backEnd
        {'physics':{'unitsPerMetre':0}} | physics.unitsPerMetre
        {'physics':{'gravity':9.82}} | physics.gravity
        {'physics':{'gravity':{'Y':9.82}}} | physics.gravity
        {'physics':{'backend':'rapier'}} | physics.backend
        {'classes':{'C':{'body':'soft'}}} | classes.C.body
        {'classes':{'C':{'offset':{'y':'7'}}}} | classes.C.offset.y
        {'classes':{'C':{'config':{'radius':{'$expr':'width'}}}}} | classes.C.config.radius
        """)
    void aSlipInTheTypesFileIsRefusedWithItsPlace(String file, String place) {
        assertThatThrownBy(() -> TypesFormat.read(json(file)))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(place);
    }

    @Test
    void aTypesFileOfVersionOneStillOpens() {
        assertThat(TypesFormat.read(json("{'version':1,'classes':{'Coin':{'shape':'CIRCLE'}}}"))
                        .physics())
                .isEqualTo(DeclaredPhysics.NONE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        {} | false
        {'version':1} | false
        {'version':2} | true
        {'version':2,'physics':false} | false
        """)
    void aScenarioOfVersionOneHasNoPhysicsAndKeepsThatWhenItIsSavedAsVersionTwo(String file, boolean physics) {
        Scenario read = Scenario.read(json(file));
        assertThat(read.physics()).isEqualTo(physics);
        assertThat(read.toJson().get("version")).isEqualTo(Value.of(2));
        assertThat(Scenario.read(read.toJson()).physics()).isEqualTo(physics);
    }

    @Test
    void aTestTakesTheSteeringKeysOnlyWithPhysicsOn() {
        Program tower = Stages.THREE_D
                .ground()
                .entityJson(Stages.THREE_D.player(0, 0, ""))
                .program();
        Obj scenario = json("""
                {'version': 2, 'ticks': 120,
                 'steps': [{'tick': 1, 'entity': 'P', 'heading': 90}, {'tick': 1, 'press': 'W'}, {'tick': 30, 'press': 'Space'},
                           {'tick': 119, 'press': 'Shift'}, {'tick': 120, 'press': 'Ctrl'}],
                 'expect': [{'entity': 'P', 'position': {'x': -8}, 'within': 0.5}]}""").asObj();
        Verdict on = TestRun.of(tower, scenario, new Coverage());
        assertThat(on.refusals()).isEmpty();
        assertThat(on.failures()).isEmpty();
        assertThat(TestRun.of(tower, scenario.with("version", 1), new Coverage())
                        .refusals())
                .hasSize(4);
    }

    @Test
    void aHeadingNeedsThreeDimensions() {
        Runs runs = STAGE.ground().entityJson(STAGE.player(0, 0, "")).at(1, "{'entity':'P','heading':90}");
        assertThat(runs.run(1).errors()).singleElement().asString().contains("only a 3D level has headings");
    }
}
