package dev.tickwire.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.Graphs;
import dev.tickwire.RealLevels;
import dev.tickwire.SampleFiles;
import dev.tickwire.files.ChangedOnDisk;
import dev.tickwire.files.ContentFile;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.export.ExportPlan;
import dev.tickwire.files.export.ExportSource;
import dev.tickwire.files.export.ExportTarget;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.runtime.catalog.GameTypes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportCommandTest {
    static final String RECEIPTS = ".tickwire-exports.json";
    private static final String CAVE = """
            {
              "entities": [
                { "class": "Trigger", "name": "Pit:1", "config": { "dimensions": { "x": 1.0, "y": 2e0 } } }
              ]
            }
            """;

    @TempDir
    Path folder;

    private Path cave;
    private Path kill;
    private Path out;

    @BeforeEach
    void writeFiles() throws IOException {
        cave = Files.writeString(folder.resolve("cave.json"), CAVE);
        kill = file("kill.json", remover("r"));
        out = folder.resolve("my game/levels");
    }

    private static Blueprint remover(String id) {
        return Graphs.graph()
                .node(id, "RemoveEntity")
                .input("in", id + ".entity")
                .build();
    }

    @Test
    void forDebuggingEvenALevelOfStockNodesGetsAPackThatRecordsUntilTheNextOrdinaryExport() throws IOException {
        assertThat(Invocation.of("export", cave, "--out", out, "--debug").out())
                .contains("install(gg, world, { record: true })", "tickwire.loadLevel");
        assertThat(out.resolve("tickwire.js")).content(UTF_8).contains(".recording.json");
        assertThat(Invocation.of("export", SampleFiles.levelFile("menu"), "--out", out)
                        .out())
                .contains("install(gg, world);");
        assertThat(out.resolve("tickwire.js")).content(UTF_8).doesNotContain(".recording.json");
    }

    @Test
    void aProjectAndABlueprintIntoALevelCanBeExportedForDebuggingButNoBlueprintFile() {
        assertThat(Invocation.of("export", SampleFiles.PROJECT, "--out", out, "--debug")
                        .out())
                .contains("{ record: true }", "loadProject");
        assertThat(Invocation.of("export", kill, "--into", cave, "--name", "kill", "--debug")
                        .out())
                .contains("{ record: true }");
        assertThat(List.of(out, folder))
                .allSatisfy(each ->
                        assertThat(each.resolve("tickwire.js")).content(UTF_8).contains(".recording.json"));
        assertThat(Invocation.of("export", kill, "--to", folder.resolve("k.json"), "--debug")
                        .err())
                .contains("--debug goes with --out or --into");
    }

    private static Blueprint nesting(String name) {
        return Graphs.graph()
                .node("s", "Subgraph", Obj.EMPTY.with("blueprint", name))
                .input("in", "s.in")
                .build();
    }

    private Path file(String name, Content content) {
        JsonFiles.write(folder.resolve(name), content.json());
        return folder.resolve(name);
    }

    private Invocation intoCave(Path source, Object... options) {
        return Invocation.of(Stream.concat(Stream.of("export", source, "--into", cave), Stream.of(options))
                .toArray());
    }

    private Level cave() {
        return (Level) ContentFile.read(cave).content();
    }

    @Test
    void aLevelOfStockNodesIsCopiedByteForByteAndNeedsNothingFromUs() {
        Invocation export = Invocation.of("export", SampleFiles.levelFile("kill-zone"), "--out", out);
        assertThat(export.out())
                .contains("world.loader.loadLevel(level, \"kill-zone\")")
                .doesNotContain("install");
        assertThat(out.toFile().list()).containsExactlyInAnyOrder("kill-zone.json", RECEIPTS);
        assertThat(out.resolve("kill-zone.json")).hasSameBinaryContentAs(SampleFiles.levelFile("kill-zone"));
    }

    @Test
    void everyCurrentRealLevelIsExportedByteForByte() {
        for (Path level : RealLevels.current()) {
            assertThat(Invocation.of("export", level, "--out", out).err()).isEmpty();
            assertThat(out.resolve(level.getFileName())).hasSameBinaryContentAs(level);
        }
    }

    @Test
    void aLevelThatUsesOurNodesGetsThePackAndTheLinesThatInstallIt() {
        Invocation export = Invocation.of("export", SampleFiles.levelFile("damage-cascade"), "--out", out);
        assertThat(export.err()).isEmpty();
        assertThat(export.out()).contains("install(gg, world", "tickwire.loadLevel(level, \"damage-cascade\")");
        assertThat(out.toFile().list())
                .containsExactlyInAnyOrder("damage-cascade.json", "tickwire.js", "tickwire.d.ts", RECEIPTS);
    }

    @Test
    void theLinesGiveAPlayerTheControllerOfItsDimensions() {
        assertThat(Invocation.of("export", SampleFiles.levelFile("kill-zone"), "--out", out)
                        .out())
                .containsSubsequence(
                        "import * as gg",
                        "loadLevel",
                        "getEntityByName(\"Player\")",
                        "new gg.PlayerCharacterController2d(world.keyboardInput, player, renderer)");
        assertThat(Invocation.of("export", SampleFiles.levelFile("timed-spawner"), "--out", out)
                        .out())
                .contains("new gg.PlayerCharacterController(");
        assertThat(Invocation.of("export", SampleFiles.levelFile("menu"), "--out", out)
                        .out())
                .doesNotContain("Controller");
        Path unnamed = file("yard.json", Level.EMPTY.withEntities(List.of(Entity.of("Player"))));
        assertThat(Invocation.of("export", unnamed, "--out", out).out())
                .contains("getEntityByName(\"yard__Player_0\")");
    }

    @Test
    void theGameIsGivenTheTypesFileIfAnEventStandsForAContact() {
        JsonFiles.write(
                folder.resolve(GameTypes.FILE_NAME),
                Graphs.json("{'classes': {'Coin': {'events': {'onCollected': {'contact': 'enter'}}}}}"));
        Path level = file("coins.json", SampleFiles.level("damage-cascade"));
        assertThat(Invocation.of("export", level, "--out", out).out())
                .contains("import types from \"./tickwire.types.json\"", "install(gg, world, { types })");
        assertThat(out.resolve(GameTypes.FILE_NAME)).hasSameBinaryContentAs(folder.resolve(GameTypes.FILE_NAME));
    }

    @Test
    void anUnboundBlueprintDoesNotCallForThePackButLevelSettingsDo() {
        Level unbound = cave().withBlueprint(
                        "idle",
                        Graphs.graph().node("r", "Relay").input("in", "r.in").build());
        assertThat(Invocation.of("export", file("a.json", unbound), "--out", out, "--dry-run")
                        .out())
                .contains("a.json")
                .doesNotContain("tickwire.js");
        Level withVariables = unbound.withSettings(unbound.settings().withVariables(Obj.EMPTY.with("score", 0)));
        assertThat(Invocation.of("export", file("a.json", withVariables), "--out", out, "--dry-run")
                        .out())
                .contains("tickwire.js");
        assertThat(out).doesNotExist();
    }

    @Test
    void errorsAreNamedAndNothingIsWritten() throws IOException {
        Path broken = file(
                "broken.json",
                Graphs.graph()
                        .node("r", "Relay")
                        .input("in", "r.in")
                        .link("r.out", "ghost.in")
                        .build());
        for (Invocation export : List.of(
                Invocation.of("export", broken, "--out", out),
                intoCave(broken, "--name", "b"),
                Invocation.of("export", broken, "--to", out.resolve("b.json")))) {
            assertThat(export.status()).isEqualTo(1);
            assertThat(export.err()).contains("ghost", "Nothing was exported");
        }
        assertThat(out).doesNotExist();
        assertThat(Files.readString(cave)).isEqualTo(CAVE);
    }

    @Test
    void aBlueprintGoesIntoALevelBoundWithTheRestUnchanged() throws IOException {
        assertThat(intoCave(kill, "--name", "kill", "--bind", "Pit:1:onEntityEntered")
                        .status())
                .isZero();
        assertThat(Files.readString(cave)).isEqualTo("""
                {
                  "entities": [
                    { "class": "Trigger", "name": "Pit:1", "config": { "dimensions": { "x": 1.0, "y": 2e0 } }, "events": { "onEntityEntered": "kill" } }
                  ],
                  "blueprints": {
                    "kill": {
                      "nodes": [
                        { "id": "r", "type": "RemoveEntity" }
                      ],
                      "inputs": { "in": { "node": "r", "pin": "entity" } }
                    }
                  }
                }
                """);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("cave.json", "kill.json", RECEIPTS);
    }

    @Test
    void aBlueprintOrBindingIsReplacedOnlyWhenTold() {
        intoCave(kill, "--name", "kill", "--bind", "Pit:1:onEntityEntered");
        Level first = cave();
        Path other = file("other.json", remover("other"));
        assertThat(intoCave(kill, "--name", "kill", "--bind", "Pit:1:onEntityEntered")
                        .status())
                .isZero();
        assertThat(intoCave(other, "--name", "kill").err()).contains("the blueprint \"kill\"", "--replace");
        assertThat(intoCave(other, "--name", "b", "--bind", "Pit:1:onEntityEntered")
                        .err())
                .contains("the binding of Pit:1:onEntityEntered");
        assertThat(cave()).isEqualTo(first);
        assertThat(intoCave(other, "--name", "kill", "--replace").status()).isZero();
        assertThat(cave().blueprint("kill")).isEqualTo(remover("other"));
    }

    @Test
    void theSubgraphsThatABlueprintNeedsGoWithItAndNoOthers() {
        Path library = file(
                "library.json",
                Level.EMPTY
                        .withBlueprint("top", nesting("middle"))
                        .withBlueprint("spare", remover("s"))
                        .withBlueprint("middle", nesting("leaf"))
                        .withBlueprint("leaf", remover("r")));
        assertThat(intoCave(library, "--blueprint", "top", "--name", "leaf").err())
                .contains("needs another name");
        assertThat(Invocation.of("export", library, "--blueprint", "top", "--to", out.resolve("top.json"))
                        .err())
                .contains("middle, leaf");
        assertThat(intoCave(library, "--blueprint", "top", "--name", "trap").status())
                .isZero();
        assertThat(cave().blueprintNames()).containsExactly("trap", "middle", "leaf");
        Invocation.of("export", library, "--blueprint", "leaf", "--to", out.resolve("leaf.json"));
        assertThat(ContentFile.read(out.resolve("leaf.json")).content()).isEqualTo(remover("r"));
    }

    @Test
    void aBlueprintMayNotTakeOverTheNodeTypeThatABindingNames() {
        file(
                "cave.json",
                cave().withEntity(0, cave().entities().get(0).withBinding("onEntityEntered", new Str("RemoveEntity"))));
        assertThat(intoCave(kill, "--name", "RemoveEntity").err()).contains("would take over");
    }

    @Test
    void aLevelThatChangesAfterPlanningIsNotOverwritten() throws IOException {
        ExportPlan plan = new ExportPlan(
                ExportSource.read(kill),
                new ExportTarget.IntoLevel(Content.LONE, cave, "kill", null, null, false, false),
                null);
        Files.writeString(cave, CAVE + "\n");
        assertThatThrownBy(plan::write).isInstanceOf(ChangedOnDisk.class);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--name k --bind Pit | ENTITY:EVENT",
                "--name k --bind Hole:onEntityEntered | no entity called \"Hole\"; it has Pit:1",
                "--replace | needs --name",
                "--name k --blueprint door | no blueprint called",
                "--name k --out x | exactly one of"
            })
    void wrongUsageGivesStatusTwo(String options, String cause) {
        Invocation export = intoCave(kill, (Object[]) options.split(" "));
        assertThat(export.status()).isEqualTo(2);
        assertThat(export.err()).contains(cause);
    }
}
