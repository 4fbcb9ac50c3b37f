package dev.tickwire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.files.Fingerprint;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.UserFolders;
import dev.tickwire.files.export.ExportTarget;
import dev.tickwire.files.export.LastExport;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An export replaces only what an earlier export of the same source wrote. */
class ExportReplacingTest {
    private static final String LEVEL = """
            {
              "entities": [{ "class": "Thing", "name": "A", "events": { "onSpawned$": "say" } }],
              "blueprints": {
                "say": { "nodes": [{ "id": "WORD", "type": "OnStart" }] },
                "other": { "nodes": [{ "id": "o", "type": "OnStart" }] }
              }
            }
            """;

    @TempDir
    Path root;

    private Path source;
    private Path out;
    private Path exported;

    @BeforeEach
    void writeSource() throws IOException {
        source = level("project/design/cave.json", "first");
        out = root.resolve("project/game");
        exported = out.resolve("cave.json");
    }

    private Path level(String name, String word) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        return Files.writeString(root.resolve(name), LEVEL.replace("WORD", word));
    }

    private static void assertRefused(Invocation export, String what) {
        assertThat(export.status()).isEqualTo(1);
        assertThat(export.err()).contains(what, "--replace", "Nothing was exported");
    }

    private static void export(Object... arguments) {
        Invocation export = Invocation.of(arguments);
        assertThat(export.err()).isEmpty();
        assertThat(export.status()).isZero();
    }

    @Test
    void aLevelIsNotTurnedIntoABlueprintEvenIfItIsAnExportOfTheSameFile() {
        export("export", source, "--out", out);
        assertRefused(Invocation.of("export", source, "--blueprint", "say", "--to", exported), "cave.json");
        assertThat(exported).hasSameBinaryContentAs(source);
        export("export", source, "--blueprint", "say", "--to", exported, "--replace");
        assertThat(exported).content().doesNotContain("entities");
    }

    @Test
    void aDifferentLevelOfTheSameNameIsKeptWhetherItWasWrittenByHandOrExported() throws IOException {
        Path namesake = level("project/old/cave.json", "namesake");
        assertRefused(Invocation.of("export", source, "--out", namesake.getParent()), "cave.json");
        assertThat(namesake.getParent().toFile().list()).containsExactly("cave.json");
        export("export", namesake, "--out", out);
        assertRefused(Invocation.of("export", source, "--out", out), "cave.json");
        Files.delete(namesake);
        assertRefused(Invocation.of("export", source, "--out", out), "cave.json");
        assertThat(exported).content().contains("namesake");
    }

    @Test
    void exportingAgainAfterAnEditNeedsNoFlagInAnyForm() throws IOException {
        Path target = Files.writeString(
                root.resolve("target.json"), "{\"entities\": [{\"class\": \"Thing\", \"name\": \"B\"}]}");
        for (String word : new String[] {"first", "second", "third"}) {
            level("project/design/cave.json", word);
            export("export", source, "--out", out);
            export("export", source, "--blueprint", "say", "--to", out.resolve("say.json"));
            export("export", source, "--blueprint", "say", "--into", target, "--name", "s", "--bind", "B:Attach");
            for (Path written : new Path[] {exported, out.resolve("say.json"), target}) {
                assertThat(written).content().contains(word);
            }
        }
        assertRefused(
                Invocation.of("export", source, "--blueprint", "other", "--to", out.resolve("say.json")), "say.json");
        assertRefused(
                Invocation.of("export", source, "--blueprint", "other", "--into", target, "--name", "s"), "\"s\"");
    }

    @Test
    void anExportThatSomebodyHasEditedSinceIsKept() throws IOException {
        export("export", source, "--out", out);
        level("project/game/cave.json", "patched");
        assertRefused(Invocation.of("export", source, "--out", out), "cave.json");
    }

    @Test
    void aCloneWithOtherLineEndsStillKnowsItsExports() throws IOException {
        export("export", source, "--out", out);
        Files.writeString(exported, Files.readString(exported).replace("\n", "\r\n"));
        Files.move(root.resolve("project"), root.resolve("clone"));
        export("export", level("clone/design/cave.json", "second"), "--out", root.resolve("clone/game"));
    }

    @Test
    void aSourceWhoseFolderHasMovedIsStillTheSame() throws IOException {
        export("export", source, "--out", out);
        Files.move(source.getParent(), root.resolve("design"));
        export("export", level("design/cave.json", "second"), "--out", out);
    }

    @Test
    void aPackWithoutARecordIsUpdatedButAScriptOfTheGamesOwnIsKept() throws IOException {
        export("export", source, "--out", out);
        Path pack = out.resolve("tickwire.js");
        String current = Files.readString(pack);
        Files.delete(out.resolve(ExportCommandTest.RECEIPTS));
        Files.writeString(pack, "export const mine = 1;");
        assertRefused(Invocation.of("export", source, "--out", out), "tickwire.js");
        Files.writeString(pack, "// An older build.\n" + current);
        Files.writeString(out.resolve("tickwire.d.ts"), "/** Tickwire's nodes for gg-web-engine. */\n");
        export("export", source, "--out", out);
        assertThat(Files.readString(pack)).isEqualTo(current);
    }

    @Test
    void whatTheWindowOfTheFirstReleaseExportedIsKnownByItsLastExport() throws IOException {
        Files.copy(source, Files.createDirectories(out).resolve("cave.json"));
        JsonFiles.write(
                UserFolders.recordOf("exports", source),
                Obj.EMPTY
                        .with("folder", out.toString())
                        .with("marks", Arr.of(Value.of(Fingerprint.of(exported).digest()))));
        export("export", level("project/design/cave.json", "second"), "--out", out);
        assertThat(exported).content().contains("second");
    }

    @Test
    void everyKindOfLastExportIsReadBack() {
        for (ExportTarget target : List.of(
                new ExportTarget.JsonFile("say", exported),
                new ExportTarget.IntoLevel("say", exported, "s", null, null, false, false),
                new ExportTarget.IntoLevel("say", exported, "s", "A", "tick$", true, false))) {
            LastExport last = new LastExport(target, List.of(Fingerprint.of("a")));
            last.rememberFor(source);
            assertThat(LastExport.of(source)).isEqualTo(last);
        }
        assertThat(JsonFiles.read(UserFolders.recordOf("exports", source))
                        .value()
                        .asObj()
                        .keys())
                .containsExactlyInAnyOrder("blueprint", "level", "name", "pack", "debug", "entity", "event", "marks");
    }

    @Test
    void aDamagedRecordIsNamedAndReplacedOnlyWhenTold() throws IOException {
        export("export", source, "--out", out);
        Files.writeString(out.resolve(ExportCommandTest.RECEIPTS), "<<<<<<< HEAD\n");
        assertRefused(Invocation.of("export", source, "--out", out), "conflict markers");
        export("export", source, "--out", out, "--replace");
        export("export", level("project/design/cave.json", "second"), "--out", out);
    }

    @Test
    void ifThePackCannotBeWrittenTheLevelStaysOld() throws IOException {
        export("export", source, "--out", out);
        Files.delete(out.resolve("tickwire.d.ts"));
        Files.createDirectory(out.resolve("tickwire.d.ts"));
        level("project/design/cave.json", "second");
        assertThat(Invocation.of("export", source, "--out", out, "--replace").status())
                .isEqualTo(2);
        assertThat(exported).content().contains("first");
    }

    @Test
    void theCopyOfTheTypesFileNeverTakesThePlaceOfTheOriginal() throws IOException {
        Files.writeString(
                root.resolve("tickwire.types.json"),
                "{\"classes\": {\"Thing\": {\"events\": {\"on\": {\"contact\": \"enter\"}}}}}");
        assertThat(Invocation.of("export", source, "--out", root.resolve("project"))
                        .out())
                .contains("\"./exported.types.json\"");
        assertThat(root.resolve("project/exported.types.json")).exists();
        assertThat(root.resolve("project/tickwire.types.json")).doesNotExist();
    }
}
