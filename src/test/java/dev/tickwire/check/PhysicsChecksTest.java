package dev.tickwire.check;

import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickwire.Graphs;
import dev.tickwire.RealLevels;
import dev.tickwire.Runs;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.level.Declarations;
import dev.tickwire.edit.level.NewEntities;
import dev.tickwire.files.ContentFile;
import dev.tickwire.files.TypesFile;
import dev.tickwire.files.TypesFormat;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.catalog.PlayerOptions;
import dev.tickwire.runtime.catalog.WorldSetup;
import dev.tickwire.runtime.types.BackEnd;
import dev.tickwire.sim.Simulation;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the checks say of the game's physics, against runs with physics on. */
class PhysicsChecksTest {
    private static final Entity GROUND =
            entity("{'class': 'Primitive', 'shape': 'BOX', 'name': 'Ground', 'position': {'x': 0, 'y': 60},"
                    + " 'config': {'dimensions': {'x': 2000, 'y': 40}, 'body': {'bodyType': 'static'}}}");
    private static final Entity HERO =
            NewEntities.of("Player", "Hero", new Vec(0, -1, 0), WorldSetup.of(Level.EMPTY, Catalog.standard()));
    private static final Entity ZONE = entity(
            "{'class': 'Trigger', 'name': 'Zone', 'position': {'x': 100, 'y': 0}, 'config': {'dimensions': {'x': 60, 'y': 60}}}");

    private static Entity entity(String json) {
        return new Entity(json(json).asObj());
    }

    private static Entity box(String name, int x, String bodyType) {
        return entity("{'class': 'Primitive', 'shape': 'BOX', 'name': '" + name + "', 'position': {'x': " + x
                + ", 'y': 0}, 'config': {'dimensions': {'x': 20, 'y': 76}, 'body': {'bodyType': '" + bodyType + "'}}}");
    }

    private static Entity running(Entity entity) {
        return entity.withBinding(Entity.ATTACH_EVENT, new Str("g"));
    }

    private static Graphs waiting(String type, String with) {
        boolean collision = type.equals("OnCollision");
        return Graphs.graph()
                .node("n", type, with.isEmpty() ? "{}" : "{'with': '" + with + "'}")
                .logs("began", "ended")
                .link(collision ? "n.start" : "n.enter", "began")
                .link(collision ? "n.end" : "n.exit", "ended");
    }

    private static Level level(Graphs graph, Entity... entities) {
        return Level.EMPTY.withEntities(List.of(entities)).withBlueprint("g", graph.build());
    }

    /** The Player walks right for a second, and back. Each log is its entity, label and value. */
    private static List<String> walk(Content content, Catalog catalog) {
        Runs run = Runs.of(content)
                .types(catalog.game())
                .physics()
                .at(5, "{'press': 'D'}")
                .at(65, "{'release': 'D'}")
                .at(65, "{'press': 'A'}")
                .run(90);
        assertThat(run.errors()).isEmpty();
        return run.fields("log", "entity", "label", "value");
    }

    private static List<String> walk(Content content) {
        return walk(content, Catalog.standard());
    }

    private static Catalog on(BackEnd backEnd) {
        return new Catalog(TypesFormat.read(Declarations.withBackEnd(Obj.EMPTY, backEnd)));
    }

    @ParameterizedTest
    @CsvSource({"OnCollision, Player, static", "OnCollision, '', kinematic_pos", "OnTrigger, Hero, static"})
    void aDoorHearsOfThePlayerOnlyThroughATriggerAroundIt(String type, String with, String bodyType) {
        Level level = level(waiting(type, with), GROUND, HERO, running(box("Door", 100, bodyType)));
        assertThat(walk(level)).isEmpty();
        Content fixed = Checked.check(level)
                .finds(Code.NO_CONTACT, "never fires on 'Door'", "no collision event for a Player")
                .mended();
        for (BackEnd backEnd : BackEnd.available(false)) {
            assertThat(walk(fixed, on(backEnd))).containsExactly("Door began Hero", "Door ended Hero");
        }
    }

    @Test
    void aPlayerThatWaitsForTheDoorIsGivenTheDoorAndNotItsTrigger() {
        Level level = level(waiting("OnCollision", "Door"), GROUND, running(HERO), box("Door", 100, "static"));
        assertThat(walk(level)).isEmpty();
        assertThat(walk(Checked.check(level).finds(Code.NO_CONTACT).mended()))
                .containsExactly("Hero began Door", "Hero ended Door");
    }

    @Test
    void oneFixServesAllDoorsOfABlueprintAndATriggerGoesWithItsDoor() {
        Graphs vanishing =
                waiting("OnCollision", "Player").node("gone", "Destroy").link("began", "gone");
        Entity unnamed = new Entity(box("Far", 200, "static").json().without("name"));
        Level level = level(vanishing, GROUND, HERO, running(box("Near", 100, "static")), running(unnamed));
        Content fixed = Checked.check(level).finds(Code.NO_CONTACT).mended();
        assertThat(fixed.asLevel().entities()).hasSize(6);
        assertThat(walk(fixed)).hasSize(2).allMatch(log -> log.endsWith("began Hero"));
    }

    @Test
    void theTriggerFollowsABodyThatMoves() {
        Graphs coming = waiting("OnCollision", "Player")
                .node("start", "OnStart")
                .node("come", "MoveTo", "{'position': {'x': 150, 'y': 0}, 'seconds': 0.25}")
                .link("start", "come");
        Level level = level(coming, GROUND, HERO, running(box("Door", 600, "kinematic_pos")));
        assertThat(walk(Checked.check(level).mended())).containsExactly("Door began Hero", "Door ended Hero");
    }

    @Test
    void theTriggerFitsATurnedWallIn3D() {
        Entity floor = entity("""
                {'class': 'Primitive', 'shape': 'BOX', 'position': {'x': 0, 'y': 0, 'z': -0.5},
                 'config': {'dimensions': {'x': 20, 'y': 20, 'z': 1}, 'body': {'bodyType': 'static'}}}""");
        Entity wall = entity("""
                {'class': 'Primitive', 'shape': 'BOX', 'name': 'Wall', 'position': {'x': 3, 'y': 3, 'z': 1},
                 'rotation': {'x': 0, 'y': 0, 'z': 0.7071068, 'w': 0.7071068},
                 'config': {'dimensions': {'x': 8, 'y': 0.2, 'z': 2}, 'body': {'bodyType': 'static'}}}""");
        Entity hero = entity("{'class': 'Player', 'name': 'Hero', 'position': {'x': 0, 'y': 0, 'z': 0.92}}");
        Level level = level(waiting("OnCollision", "Player"), floor, hero, running(wall));
        assertThat(walk(level)).isEmpty();
        assertThat(walk(Checked.check(level).mended())).containsExactly("Wall began Hero", "Wall ended Hero");
    }

    @Test
    void theFixIsRefusedOnceTheDoorHasMoved() {
        Level level = level(waiting("OnCollision", "Player"), GROUND, HERO, running(box("Door", 100, "static")));
        Fix fix = Checked.check(level).problems().get(0).fix();
        Document moved = Document.of(level.withEntity(2, running(box("Door", 140, "static"))));
        assertThatThrownBy(() -> fix.edit().apply(moved)).isInstanceOf(EditRefused.class);
    }

    @Test
    void thereIsNoFixWhereItWouldLoseARecordOrARealCollision() {
        Entity door = running(box("Door", 100, "static"));
        Graphs recording = Graphs.graph().node("n", "OnCollision").logs("hit").link("n.event", "hit");
        Checked.check(level(recording, GROUND, HERO, door))
                .finds(Code.NO_CONTACT)
                .offersNoFix();
        Level shared =
                level(waiting("OnCollision", "Ground"), GROUND, running(HERO), running(box("Crate", 100, "dynamic")));
        Checked.check(shared).finds(Code.NO_CONTACT, "'Hero'").offersNoFix();
    }

    @Test
    void aBindingWaitsInVainUntilTheLevelHasADynamicBody() {
        Graphs logging = Graphs.graph().logs("hit").input("in", "hit");
        Entity ground = GROUND.withBinding("onCollisionStart", new Str("g"));
        Checked.check(level(logging, ground, HERO)).finds(Code.NO_CONTACT, "onCollisionStart never fires on 'Ground'");
        assertThat(walk(level(logging, ground, HERO))).isEmpty();
        Level withCrate = level(logging, ground, HERO, box("Crate", -400, "dynamic"));
        Checked.check(withCrate).isClean();
        assertThat(walk(withCrate)).isNotEmpty();
    }

    @Test
    void aLevelOfSceneryIsLeftAloneSinceTheGameMayAddWhatMoves() {
        Checked.check(level(waiting("OnTrigger", ""), GROUND, running(ZONE))).isClean();
        Checked.check(level(waiting("OnCollision", ""), running(GROUND), box("Wall", 0, "static")))
                .isClean();
    }

    @Test
    void onAKinematicBodyTheBackEndsDifferUntilOneIsDeclared() {
        Level level = level(waiting("OnTrigger", "Lift"), running(ZONE), box("Lift", 100, "kinematic_pos"));
        Checked.check(level).finds(Code.BACK_ENDS_DIFFER, "kinematic body 'Lift' on matter, but not on rapier");
        Checked.check(level, on(BackEnd.RAPIER)).finds(Code.NO_CONTACT, "on rapier");
        Checked.check(level, on(BackEnd.MATTER)).isClean();
    }

    @Test
    void forEveryPairAndBackEndThereIsAWarningJustWhereTheRunHasNoContact() {
        List<Entity> parties =
                List.of(ZONE, HERO, box("A", 0, "static"), box("A", 0, "kinematic_vel"), box("A", 0, "dynamic"));
        for (BackEnd backEnd : BackEnd.values()) {
            for (Entity own : parties) {
                for (Entity other : parties) {
                    for (String type : List.of("OnTrigger", "OnCollision")) {
                        Level level = level(
                                waiting(type, "Other"), running(placed(own, "Own", 0)), placed(other, "Other", 10));
                        assertThat(Checked.check(level, on(backEnd)).problems().isEmpty())
                                .as("%s on %s with %s, on %s", type, own, other, backEnd)
                                .isEqualTo(!Runs.of(level)
                                        .types(on(backEnd).game())
                                        .physics()
                                        .run(3)
                                        .logs()
                                        .isEmpty());
                    }
                }
            }
        }
    }

    private static Entity placed(Entity entity, String name, int x) {
        return new Entity(entity.withName(name).json().with("position", new Vec(x, 0, 0).toJson(false)));
    }

    @Test
    void collisionGroupsCanKeepTwoBodiesApart() {
        Entity ghost = entity("""
                {'class': 'Primitive', 'shape': 'CIRCLE', 'name': 'Ghost',
                 'config': {'radius': 10, 'body': {'interactWithCollisionGroups': []}}}""");
        Level level = level(waiting("OnCollision", "Ground"), GROUND, running(ghost));
        Checked.check(level).finds(Code.NO_CONTACT, "collision groups");
        assertThat(walk(level)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{} | radius, centersDistance, walkSpeed, jumpSpeed, gravity",
                "{'radius': 20, 'centersDistance': 40} | walkSpeed, jumpSpeed, gravity",
                "{'radius': 20, 'jumpSpeed': 500} | centersDistance, walkSpeed, gravity",
                "{'radius': 20, 'gravity': 900} | centersDistance, walkSpeed, jumpSpeed"
            })
    void aPlayerInMetresCrawlsUntilItHasValuesInPixels(String config, String unset) {
        Obj own = json(config).asObj();
        Level level = Level.EMPTY.withEntities(List.of(GROUND, HERO.withConfig(own)));
        Level fixed = Checked.check(level)
                .finds(Code.PLAYER_IN_METRES, "has no " + unset + ".")
                .mended()
                .asLevel();
        assertThat(walkedInASecond(level)).isLessThan(5);
        assertThat(walkedInASecond(fixed)).isCloseTo(240, within(5.0));
        Obj completed = fixed.entities().get(1).config();
        own.forEach((key, value) -> assertThat(completed.get(key)).isEqualTo(value));
        PlayerOptions options = PlayerOptions.of(completed, WorldSetup.of(fixed, Catalog.standard()));
        assertThat(options.jumpSpeed() * options.jumpSeconds() / 4).isCloseTo(102, within(1.0));
    }

    private static double walkedInASecond(Level level) {
        Simulation run =
                Runs.of(level).physics().at(10, "{'press': 'D'}").run(69).simulation();
        return run.world().position(run.run().entities().require("Hero")).x();
    }

    @Test
    void theDefaultsSuitALevelInMetresAndANewPlayerKeepsThemThere() {
        Catalog metres = Checked.types("{'physics': {'unitsPerMetre': 1}}");
        Entity added = NewEntities.of("Player", "Hero", Vec.ZERO, WorldSetup.of(Level.EMPTY, metres));
        assertThat(added.config()).isEqualTo(Obj.EMPTY);
        Checked.check(Level.EMPTY.withEntities(List.of(GROUND, added)), metres).isClean();
        Checked.check(Level.EMPTY.withEntities(List.of(added))).isClean();
    }

    @Test
    void theEnginesLevelsRaiseNoneOfThese() {
        for (Path file : RealLevels.all()) {
            assertThat(Checked.check(ContentFile.read(file).content(), TypesFile.catalogFor(file))
                            .problems())
                    .as("%s", file)
                    .extracting(Problem::code)
                    .doesNotContain(Code.NO_CONTACT, Code.BACK_ENDS_DIFFER, Code.PLAYER_IN_METRES);
        }
    }
}
