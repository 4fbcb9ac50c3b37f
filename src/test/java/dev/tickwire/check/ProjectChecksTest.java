package dev.tickwire.check;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.Graphs.json;
import static dev.tickwire.check.Checked.attached;
import static dev.tickwire.check.Checked.check;
import static dev.tickwire.check.Checked.with;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.Place;
import dev.tickwire.files.ProjectFolder;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Project;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ProjectChecksTest {
    private static final Level DOORS = new Level(json(ProjectFolder.DOORS).asObj());
    private static final Level GATE = new Level(json(ProjectFolder.WITH_DOOR).asObj());

    private static Project project(Level... libraries) {
        Map<String, Level> byPath = new LinkedHashMap<>();
        Arrays.stream(libraries).forEach(library -> byPath.put("lib" + byPath.size() + ".json", library));
        return new Project(List.of("cave", "tower"), byPath, Obj.EMPTY.with("score", 0), List.of(), false);
    }

    private static Level doorThat(String type, String settings) {
        return Level.EMPTY.withBlueprint(
                "door", graph().node("n", type, settings).input("in", "n").build());
    }

    private static Checked checkLibrary(Level... libraries) {
        return check(libraries[0].within(project(libraries).seenFromLibrary("lib0.json")));
    }

    @Test
    void neitherALibraryNorItsUserIsBlamedForEventsThatNobodyHears() {
        check(GATE.within(project(DOORS))).isClean();
        checkLibrary(DOORS).isClean();
    }

    @Test
    void aLevelHearsWhatItsLibraryBlueprintsSend() {
        Level hearing = GATE.withBlueprint(
                "own", graph().node("on", "OnEvent", "{'name': 'opened'}").build());
        hearing = with(hearing, "{'blueprint': 'own'}");
        check(hearing.within(project(DOORS))).isClean();
        check(hearing.withEntities(List.of()).within(project(DOORS))).finds(Code.NEVER_SENT);
    }

    @Test
    void aLevelsOwnNameWinsWithAWarning() {
        Level own = GATE.withBlueprint(
                        "door", graph().logs("l").input("in", "l").build())
                .within(project(DOORS));
        assertThat(check(own)
                        .finds(Code.HIDES_PROJECT_NAME, "blueprint 'door' hides the one in lib0.json")
                        .mended()
                        .blueprintNames())
                .isEmpty();
        check(with(GATE, "{'variables': {'score': 1}}").within(project(DOORS)))
                .finds(Code.HIDES_PROJECT_NAME, "game variable")
                .mended();
    }

    @Test
    void twoLibrariesWithOneNameAreAnErrorInBothAndInTheLevelsThatUseIt() {
        Level other = doorThat("Log", "{}");
        checkLibrary(DOORS, other).finds(Code.LIBRARY_CLASH, "'door' is in the library lib1.json too");
        check(GATE.within(project(DOORS, other))).finds(Code.LIBRARY_ERROR, "lib0.json", "lib1.json");
    }

    @Test
    void whatALibraryNeedsOfALevelIsReportedWhereTheLevelUsesIt() {
        Level counting = doorThat("Increment", "{'name': 'keys'}");
        checkLibrary(counting).isClean();
        check(GATE.within(project(counting)))
                .finds(Code.UNDECLARED_VARIABLE, "In lib0.json, door", "'keys'")
                .at(new Place.OfEntity(0, Entity.ATTACH_EVENT), "entities[0].events.onSpawned$")
                .offersNoFix();
        check(with(GATE, "{'variables': {'keys': 0}}").within(project(counting)))
                .isClean();
        check(GATE.within(project(doorThat("Increment", "{'name': 'score'}")))).isClean();
    }

    @Test
    void aLibraryKeepsItsWarningsAndItsErrorsReachItsUsers() {
        Level odd = doorThat("Log", "{'colour': 1}");
        checkLibrary(odd).finds(Code.UNKNOWN_SETTING);
        check(GATE.within(project(odd))).isClean();
        Level broken = doorThat("Delay", "{'seconds': 'two'}");
        checkLibrary(broken).finds(Code.BAD_SETTING);
        check(GATE.within(project(broken))).finds(Code.LIBRARY_ERROR, "In lib0.json");
        check(Level.EMPTY.within(project(broken))).isClean();
    }

    @Test
    void aLibraryIsToldOfWhatNoLevelGetsFromIt() {
        checkLibrary(DOORS.withEntities(GATE.entities())).finds(Code.NOT_SHARED, "entities");
    }

    @Test
    void anUnknownLevelIsAnErrorWithTheLikelyName() {
        for (String slip : List.of("towr", "tower.json", "levels/tower.json")) {
            check(doorThat("GoToLevel", "{'level': '" + slip + "'}")
                            .withEntities(GATE.entities())
                            .within(project()))
                    .finds(Code.UNKNOWN_LEVEL, "Did you mean 'tower'")
                    .mended();
        }
        checkLibrary(doorThat("GoToLevel", "{'level': 'moon'}")).finds(Code.UNKNOWN_LEVEL);
        check(doorThat("GoToLevel", "{'level': 'moon'}").withEntities(GATE.entities()))
                .finds(Code.NEEDS_PROJECT);
    }

    @Test
    void aSlipIsMendedWithALibrarysName() {
        check(GATE.withBlueprint(
                                "own",
                                graph().node("n", "Spawn", "{'template': 'Sparc'}")
                                        .input("in", "n")
                                        .build())
                        .withSettings(new LevelSettings(Obj.EMPTY).withBlueprint("own"))
                        .within(project(DOORS)))
                .finds(Code.UNKNOWN_TEMPLATE, "'Spark'")
                .mended();
        check(attached(graph().node("n", "Subgraph", "{'blueprint': 'glov'}").input("in", "n"))
                        .within(project(DOORS)))
                .finds(Code.UNKNOWN_BLUEPRINT, "'glow'")
                .mended();
    }
}
