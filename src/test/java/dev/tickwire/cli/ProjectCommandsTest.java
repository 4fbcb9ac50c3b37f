package dev.tickwire.cli;

import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.files.ContentFile;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.files.ProjectFolder;
import dev.tickwire.model.Level;
import dev.tickwire.model.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectCommandsTest {
    @TempDir
    Path top;

    private ProjectFolder project;
    private Path one;
    private Path out;

    @BeforeEach
    void makeProject() {
        project = ProjectFolder.sample(top.resolve("game"));
        one = project.folder().resolve("levels/one.json");
        out = top.resolve("out");
    }

    private Invocation export(Object... more) {
        return Invocation.of(Stream.concat(Stream.of("export", project.file(), "--out", out), Stream.of(more))
                .toArray());
    }

    @Test
    void checkTellsALibrarysErrorOnceAndGoesOnPastWhatItCannotRead() {
        assertThat(Invocation.of("check", project.file()).out()).contains("no problems in 3 files");
        project.write(
                "library/doors.json", ProjectFolder.DOORS.replace("'label': 'glows'", "'label': {'$expr': '1 +'}"));
        project.write(
                ProjectFile.NAME,
                "{'levels': ['levels/one.json', 'gone.json', 'levels/two.json'], 'libraries': ['library/doors.json'],\n'variables': {'best': 0}, 'saved': ['bets']}");
        Invocation check = Invocation.of("check", project.file());
        assertThat(check.status()).isEqualTo(ExitStatus.UNUSABLE);
        assertThat(check.err()).contains("gone.json");
        assertThat(check.out())
                .contains(
                        ProjectFile.NAME + ":2:",
                        "Did you mean \"best\"",
                        "2 errors, 0 warnings in 3 files; 1 more could not be checked")
                .containsOnlyOnce("doors.json");
    }

    @Test
    void aBadDefaultOfAGameVariableIsToldOnceInTheProjectFile() {
        project.write(
                ProjectFile.NAME,
                "{'levels': ['levels/one.json', 'levels/two.json'], 'libraries': ['library/doors.json'],"
                        + " 'variables': {'mood': {'$choices': ['calm'], 'default': 'cross'}, 'sum': {'$expr': '1 + 1'}}}");
        assertThat(Invocation.of("check", project.file()).out())
                .contains("variables.mood", "variables.sum", "2 errors")
                .doesNotContain("one.json");
    }

    @Test
    void aLevelWhoseLibraryIsMissingSaysSoUnderEveryCommand() throws IOException {
        Files.delete(project.folder().resolve("library/doors.json"));
        Path scenario = project.write("levels/one.scenario.json", "{'expect': []}");
        for (Invocation each : List.of(
                Invocation.of("check", one),
                Invocation.of("run", one),
                Invocation.of("test", scenario),
                Invocation.of("export", one, "--out", out),
                export())) {
            assertThat(each.out() + each.err()).contains("doors.json: cannot be read");
        }
        assertThat(out).doesNotExist();
    }

    @Test
    void twoLevelsWithOneFileNameAreNamedByEveryCommand() {
        project.write("more/one.json", ProjectFolder.WITH_DOOR);
        project.write("levels/one.scenario.json", "{'expect': [{'log': 'glows'}]}");
        project.list(List.of("levels/one.json", "more/one.json"), List.of("library/doors.json"));
        for (Invocation each :
                List.of(Invocation.of("check", project.file()), Invocation.of("test", project.file()), export())) {
            assertThat(each.status()).isEqualTo(ExitStatus.FOUND);
            assertThat(each.out() + each.err()).contains("more/one.json", "levels/one.json");
        }
        assertThat(Invocation.of("run", project.file()).err()).contains("more/one.json");
    }

    @Test
    void aProjectRunsFromItsFirstLevelOrFromTheScenarios() {
        project.write("levels/two.json", ProjectFolder.WITH_DOOR.replace("Gate", "Hatch"));
        Path scenario = project.write(
                "tests/two.scenario.json", "{'level': '../levels/two.json', 'expect': [{'log': 'glows'}]}");
        project.write(
                "tests/all.scenario.json",
                "{'level': '../tickwire.project.json', 'expect': [{'event': 'opened', 'by': 'Gate'}]}");
        assertThat(Invocation.of("run", project.file()).out()).contains("by Gate", "glows");
        assertThat(Invocation.of("run", project.file(), "--scenario", scenario).out())
                .contains("by Hatch");
        assertThat(Invocation.of("test", project.file()).out()).contains("2 passed, 0 failed");
    }

    @Test
    void aLevelOfAProjectGoesOnToTheNext() {
        project.write(
                "levels/one.json",
                ProjectFolder.WITH_DOOR.replace("'door'", "{'type': 'GoToLevel', 'settings': {'level': 'two'}}"));
        assertThat(Invocation.of("run", one, "--json").out())
                .contains("{\"kind\":\"level\",", "\"name\":\"two\"", "glows");
        project.write("levels/two.json", "{");
        assertThat(Invocation.of("run", project.file()).out()).contains("two.json");
    }

    @Test
    void aLibrarysNodeThatNoScenarioReachesIsListed() {
        project.write(
                "library/doors.json",
                ProjectFolder.DOORS.replace(
                        "'nodes': [{'id': 'l',", "'nodes': [{'id': 'idle', 'type': 'Log'}, {'id': 'l',"));
        project.write("levels/one.scenario.json", "{'expect': [{'log': 'glows'}]}");
        assertThat(Invocation.of("test", project.file()).out()).contains("doors.json: 1 node never ran", "idle");
    }

    @Test
    void anExportedLevelHasJustWhatItUsesAndRunsAlike() {
        assertThat(export().status()).isZero();
        Level exported = ContentFile.read(out.resolve("one.json")).content().asLevel();
        assertThat(exported.blueprintNames()).containsExactly("door", "creak", "glow");
        assertThat(exported.settings().tags().get("Spark")).isEqualTo(json("['hot']"));
        assertThat(Invocation.of("run", out.resolve("one.json"), "--nodes"))
                .isEqualTo(Invocation.of("run", one, "--nodes"));
        Value game = JsonFiles.read(out.resolve("tickwire.game.json")).value();
        assertThat(game.get("saved")).isEqualTo(json("['score']"));
        assertThat(game.get("levels").items())
                .map(level -> level.get("level"))
                .containsExactly(exported.json(), exported.json());
        assertThat(out.resolve("tickwire.js")).exists();
    }

    @Test
    void exportingAgainReplacesItsOwnFilesAndNoOthers() {
        export();
        project.write("library/doors.json", ProjectFolder.DOORS.replace("glows", "shines"));
        assertThat(export().out()).contains("changed", "loadProject(game");
        assertThat(out.resolve("two.json")).content().contains("shines");
        project.write("library/doors.json", ProjectFolder.DOORS);
        project.write("../out/two.json", "mine");
        assertThat(export().err()).contains("two.json", "--replace");
        assertThat(out.resolve("one.json")).content().contains("shines");
    }

    @Test
    void oneBadLevelKeepsAllFromBeingWritten() {
        project.write("levels/two.json", ProjectFolder.WITH_DOOR.replace("onSpawned$", "onNothing"));
        assertThat(export().err()).contains("two.json", "Nothing was exported");
        assertThat(out).doesNotExist();
    }

    @Test
    void anExportNeverReplacesTheProjectsOwnFiles() {
        out = one.getParent();
        assertThat(export("--replace").err()).contains("a file of the project");
        assertThat(Invocation.of("export", one, "--out", out, "--replace").status())
                .isEqualTo(ExitStatus.FOUND);
        assertThat(one).content().doesNotContain("creak");
    }

    @Test
    void aLevelExportedAloneGetsTheGameVariablesThatItUses() {
        project.write(
                "library/doors.json",
                ProjectFolder.DOORS.replace("'label': 'glows'", "'label': {'$expr': 'vars.score'}"));
        assertThat(Invocation.of("export", one, "--out", out).out()).contains("game variables that it uses (score)");
        assertThat(Invocation.of("check", out.resolve("one.json")).status()).isZero();
    }

    @Test
    void aBlueprintBringsWhatItBorrowsOnlyToALevelOutsideTheProject() {
        project.write(
                "levels/one.json",
                "{'entities': [], 'blueprints': {'own': {'nodes': [{'id': 'a', 'type': 'Subgraph', 'settings': {'blueprint': 'glow'}}], 'inputs': {'in': {'node': 'a', 'pin': 'in'}}}}}");
        Path inside = project.folder().resolve("levels/two.json");
        Path outside = project.write("../far.json", "{'entities': []}");
        Stream.of(inside, outside)
                .forEach(level -> assertThat(Invocation.of("export", one, "--into", level, "--name", "own")
                                .err())
                        .isEmpty());
        assertThat(ContentFile.read(inside).content().blueprintNames()).containsExactly("own");
        assertThat(ContentFile.read(outside).content().blueprintNames()).containsExactly("own", "glow");
    }
}
