package dev.tickwire;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.expect.Coverage;
import dev.tickwire.sim.expect.Failure;
import dev.tickwire.sim.expect.TestRun;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SamplesTest {

    private static List<Failure> failures(String name, Level level) {
        return TestRun.of(
                        Program.of(name, level, Catalog.standard()),
                        SampleFiles.scenario(name).toJson(),
                        new Coverage())
                .failures();
    }

    @ParameterizedTest
    @MethodSource("dev.tickwire.SampleFiles#names")
    void aSamplePassesItsScenario(String name) {
        assertThat(failures(name, SampleFiles.level(name))).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("dev.tickwire.SampleFiles#names")
    void itsScenarioFailsWhenAnyOneBlueprintIsUnwired(String name) {
        Level level = SampleFiles.level(name);
        assertThat(level.blueprintNames()).isNotEmpty().allSatisfy(blueprint -> {
            Blueprint unwired = level.blueprint(blueprint).withLinks(List.of()).withInputs(Obj.EMPTY);
            assertThat(failures(name, level.withBlueprint(blueprint, unwired))).isNotEmpty();
        });
    }

    @ParameterizedTest
    @MethodSource("dev.tickwire.SampleFiles#names")
    void eachOfItsNodesStandsClearOfTheOthersUnderOneComment(String name) {
        assertTidy(SampleFiles.document(name));
    }

    @ParameterizedTest
    @ValueSource(strings = {"levels/hall.json", "levels/cellar.json", "levels/vault.json", "library/shared.json"})
    void eachNodeOfTheProjectStandsClearToo(String file) {
        assertTidy(DocumentFile.open(SampleFiles.PROJECT.resolveSibling(file)).document());
    }

    private static void assertTidy(Document document) {
        for (String blueprint : document.content().blueprintNames()) {
            Graph graph = Graph.of(document, blueprint, Catalog.standard());
            List<Box> boxes = graph.items().stream()
                    .filter(item -> item.kind() != Item.Kind.COMMENT)
                    .map(graph::box)
                    .toList();
            assertThat(graph.unplaced()).as(blueprint).isEmpty();
            for (Box box : boxes) {
                assertThat(boxes).as(blueprint).filteredOn(box::intersects).hasSize(1);
                assertThat(graph.layout().comments())
                        .as(blueprint)
                        .filteredOn(comment -> comment.box().contains(box))
                        .hasSize(1);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("dev.tickwire.SampleFiles#names")
    void itsScenarioPlaysItByKeysWithPhysicsOn(String name) {
        Scenario scenario = SampleFiles.scenario(name);
        assertThat(scenario.physics()).isTrue();
        assertThat(IntStream.rangeClosed(0, scenario.ticks()).boxed().flatMap(tick -> scenario.stepsAt(tick).stream()))
                .hasAtLeastOneElementOfType(Step.Press.class)
                .hasOnlyElementsOfTypes(Step.Press.class, Step.Release.class, Step.Resource.class);
    }

    @Test
    void aJumpInTimeClearsTheFireball() {
        Runs jumping = Runs.of(SampleFiles.level("damage-cascade")).physics().at(26, "{'press': 'Space'}");
        assertThat(jumping.run(120).lines()).isEmpty();
    }

    @Test
    void aLockedDoorCannotBeJumped() {
        for (int takeOff = 10; takeOff < 60; takeOff += 4) {
            Runs run = Runs.of(SampleFiles.level("keys-and-doors"))
                    .physics()
                    .at(1, "{'press': 'D'}")
                    .at(1, "{'press': 'Shift'}")
                    .at(takeOff, "{'press': 'Space'}")
                    .run(150);
            assertThat(run.fields("text", "text")).containsOnly("Locked: find the red key");
        }
    }

    @ParameterizedTest
    @CsvSource({"guard, 8", "herb-quest, 10"})
    void anEverydayMechanicTakesFewNodes(String name, int most) {
        assertThat(SampleFiles.level(name).blueprints().values().stream()
                        .mapToInt(graph -> graph.get("nodes").items().size())
                        .sum())
                .isLessThanOrEqualTo(most);
    }

    @Test
    void theGuardNeverSeesAPlayerBehindTheCrate() {
        Runs hiding = Runs.of(SampleFiles.level("guard"))
                .physics()
                .at(1, "{'entity': 'Crate', 'position': {'x': 20}}")
                .at(1, "{'entity': 'Player', 'position': {'x': -30}}");
        assertThat(hiding.run(420).fields("text", "text")).containsExactly("Guard: patrol");
        Runs exposed =
                Runs.of(SampleFiles.level("guard")).physics().at(1, "{'entity': 'Player', 'position': {'x': -30}}");
        assertThat(exposed.run(420).fields("text", "text")).contains("Guard: chase");
    }

    @Test
    void theHealerAsksNothingOfSomeoneWithOneHerb() {
        Runs run = Runs.of(SampleFiles.level("herb-quest"))
                .physics()
                .at(1, "{'press': 'D'}")
                .at(50, "{'entity': 'Player', 'position': {'x': 200}}")
                .run(90);
        assertThat(run.fields("text", "text")).containsExactly("Bag: herb", "I need two herbs.");
        assertThat(run.fields("question", "text")).isEmpty();
    }

    @Test
    void threeFallsEndTheHillRunAndRStartsItAgain() {
        Runs run = Runs.of(SampleFiles.level("hill-run"))
                .physics()
                .at(1, "{'press': 'D'}")
                .at(340, "{'press': 'R'}")
                .run(345);
        assertThat(run.fields("text", "text"))
                .containsSubsequence(
                        "Lives: 3", "Lives: 2", "Lives: 1", "Lives: 0", "Game over. R starts again.", "Lives: 3");
    }

    @Test
    void theRealLevelsRunWithoutScriptErrors() {
        for (Path file : RealLevels.all()) {
            assertThat(Runs.of(new Level(SampleFiles.read(file).asObj()))
                            .run(60)
                            .errors())
                    .as(file.toString())
                    .isEmpty();
        }
    }
}
