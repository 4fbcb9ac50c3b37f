package dev.tickwire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.files.JsonFiles;
import dev.tickwire.json.Json;
import dev.tickwire.model.Bool;
import dev.tickwire.model.Value;
import dev.tickwire.sim.explore.Courses;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExploreCommandTest {
    @TempDir
    Path folder;

    private Invocation explore(int leftOut, Object... more) {
        Path level = folder.resolve("jumps.json");
        JsonFiles.write(level, Courses.jumps(false, 3, leftOut).content().json());
        Stream<Object> usual =
                Stream.of("explore", level, "--goal", "won", "--ticks", 15_000, "--out", folder.resolve("found"));
        return Invocation.of(Stream.concat(usual, Stream.of(more)).toArray());
    }

    @Test
    void itsFindingsPassAsTestsAndTheGoalGoesWithTheWayToIt() {
        Invocation whole = explore(-1, "--json");
        assertThat(whole.status()).isZero();
        Value report = Json.parse(whole.out());
        assertThat(report.get("goalReached")).isEqualTo(Bool.TRUE);
        assertThat(report.get("findings").items().get(0).get("file").asText()).endsWith("goal.scenario.json");
        assertThat(Invocation.of("test", folder.resolve("found")).status()).isZero();

        Invocation broken = explore(1);
        assertThat(broken.status()).isEqualTo(1);
        assertThat(broken.out()).contains("No way to \"won\" was found", "missed", "Finish");
        assertThat(folder.resolve("found/goal.scenario.json")).doesNotExist();
    }

    @Test
    void aFindingThatWasEditedIsNeitherReplacedNorDeletedUnasked() throws IOException {
        explore(-1);
        Path goal = folder.resolve("found/goal.scenario.json");
        Files.writeString(goal, "{}");

        assertThat(explore(-1).err()).contains("goal.scenario.json", "--replace");
        explore(1);
        assertThat(goal).hasContent("{}");
        assertThat(explore(-1, "--replace").status()).isZero();
        assertThat(goal).content().contains("won");
    }

    @Test
    void itTellsOfTheErrorsOfEachLevelThatItEnters() throws IOException {
        String level = """
                {"entities": [{"class": "Thing", "name": "Door", "events": {"onSpawned$": "main"}}],
                 "blueprints": {"main": {
                   "nodes": [{"id": "key", "type": "OnKey", "settings": {"key": "E"}}, {"id": "go", %s}],
                   "links": [{"from": {"node": "key", "pin": "pressed"}, "to": {"node": "go", "pin": "%s"}}]}}}""";
        Files.writeString(
                folder.resolve("one.json"),
                level.formatted("\"type\": \"GoToLevel\", \"settings\": {\"level\": \"two\"}", "in"));
        Files.writeString(folder.resolve("two.json"), level.formatted("\"type\": \"Log\"", "inn"));
        Path project = Files.writeString(
                folder.resolve("tickwire.project.json"), "{\"version\": 1, \"levels\": [\"one.json\", \"two.json\"]}");

        assertThat(Invocation.of("explore", project, "--ticks", 5000).err())
                .contains("two.json: error:", "\"inn\"")
                .doesNotContain("project.json: error");
    }

    @Test
    void aBudgetOfNothingIsWrongUsage() {
        assertThat(explore(-1, "--seconds", 0).status()).isEqualTo(2);
    }
}
