package dev.tickwire.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Maps;
import dev.tickwire.RealLevels;
import dev.tickwire.SampleFiles;
import dev.tickwire.edit.Document;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.catalog.GameTypes;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.sim.Scenario;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocumentFileTest {
    private static final String TEXT = """
            {
                "x-studio": { "reviewed": 1.0 },
                "entities": [
                    { "class": "Mystery", "name": "\\u0414верь", "config": { "size": 1e3 } },
                    { "class": "Mystery", "name": "B", "odd": [1.50] }
                ]
            }
            """;

    @TempDir
    Path folder;

    private Path path;

    @BeforeEach
    void writeLevel() throws IOException {
        path = Files.writeString(
                Files.createDirectory(folder.resolve("my levels")).resolve("cave.json"), TEXT);
    }

    private static Document renamed(DocumentFile file, String name) {
        Level level = (Level) file.document().content();
        return file.document()
                .withContent(level.withEntity(1, level.entities().get(1).withName(name)));
    }

    @Test
    void everyRealLevelPassesThroughByteForByte() {
        RealLevels.all().forEach(this::assertPassesThrough);
    }

    @Test
    void everySamplePassesThroughByteForByte() {
        SampleFiles.names().stream().map(SampleFiles::levelFile).forEach(this::assertPassesThrough);
    }

    private void assertPassesThrough(Path original) {
        DocumentFile opened = DocumentFile.open(original);
        Path copy = folder.resolve(original.getFileName());
        Document first = opened.document();
        Document edited = first.withContent(first.content().withBlueprint("added", Blueprint.EMPTY));
        DocumentFile saved = opened.movedTo(copy).save(first);
        assertThat(copy).hasSameBinaryContentAs(original);
        saved = saved.save(edited);
        assertThat(DocumentFile.open(copy).document()).isEqualTo(edited);
        saved.save(first);
        assertThat(copy).hasSameBinaryContentAs(original);
    }

    @Test
    void anEditChangesOnlyItsOwnCharactersAndUnknownKeysSurvive() {
        DocumentFile file = DocumentFile.open(path);
        file.save(renamed(file, "C"));
        assertThat(path).usingCharset(StandardCharsets.UTF_8).hasContent(TEXT.replace("\"B\"", "\"C\""));
    }

    @Test
    void openingAndSavingWritesNothingWhateverTheLocale() throws IOException {
        Locale usual = Locale.getDefault();
        var written = Files.getLastModifiedTime(path);
        try {
            Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
            DocumentFile file = DocumentFile.open(path);
            file.save(file.document());
        } finally {
            Locale.setDefault(usual);
        }
        assertThat(Files.getLastModifiedTime(path)).isEqualTo(written);
        assertThat(path.getParent().toFile().list()).containsExactly("cave.json");
    }

    @Test
    void aByteOrderMarkAndCrlfGiveTheSameDocumentAndAreKept() throws IOException {
        Document plain = DocumentFile.open(path).document();
        String windows = "\uFEFF" + TEXT.replace("\n", "\r\n");
        DocumentFile file = DocumentFile.open(Files.writeString(path, windows));
        assertThat(file.document()).isEqualTo(plain);
        file.save(renamed(file, "C"));
        assertThat(Files.readString(path)).isEqualTo(windows.replace("\"B\"", "\"C\""));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSymbolicLinkAndPermissionsAreKept() throws IOException {
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rw-rw---x"));
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), folder.relativize(path));
        DocumentFile file = DocumentFile.open(link);
        file.save(renamed(file, "C"));
        assertThat(link).isSymbolicLink();
        assertThat(Files.readString(path)).contains("\"C\"");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
                .isEqualTo("rw-rw---x");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aHardLinkedFileIsNeverWrittenInPlace() throws IOException {
        Path other = Files.createLink(folder.resolve("other.json"), path);
        DocumentFile file = DocumentFile.open(path);
        file.save(renamed(file, "C"));
        assertThat(Files.readString(path)).isEqualTo(TEXT.replace("\"B\"", "\"C\""));
        assertThat(Files.readString(other)).isEqualTo(TEXT);
        assertThat(path.getParent().toFile().list()).containsExactly("cave.json");
    }

    @Test
    void aShapeThatDoesNotExistIsRefusedInATypesFile() throws IOException {
        Files.writeString(folder.resolve(GameTypes.FILE_NAME), "{\"classes\": {\"Coin\": {\"shape\": \"Circle\"}}}");
        assertThatThrownBy(() -> TypesFile.catalogFor(path))
                .hasMessageContaining("classes.Coin.shape: expected one of")
                .hasMessageContaining("CIRCLE");
    }

    @Test
    void aReadOnlyFileIsLeftWhole() throws IOException {
        DocumentFile file = DocumentFile.open(path);
        assertThat(path.toFile().setReadOnly()).isTrue();
        assertThatThrownBy(() -> file.save(renamed(file, "C")))
                .hasMessage(path + ": cannot be written: it is read-only");
        assertThat(Files.readString(path)).isEqualTo(TEXT);
    }

    @Test
    void ifOneOfSeveralFilesCannotBeWrittenNoneChangesAndNoNewFolderStays() throws IOException {
        Map<Path, String> texts = new LinkedHashMap<>();
        texts.put(path, "new");
        texts.put(path.resolveSibling("new/levels/first.json"), "new");
        texts.put(path.resolveSibling("new/second.json"), "new");
        texts.put(path.resolve("below-a-file.json"), "new");
        assertThatThrownBy(() ->
                        AtomicWrite.all(Maps.transformValues(texts, text -> text.getBytes(StandardCharsets.UTF_8))))
                .isInstanceOf(FileProblem.class)
                .hasMessageContaining("cannot be written");
        assertThat(Files.readString(path)).isEqualTo(TEXT);
        assertThat(path.getParent().toFile().list()).containsExactly("cave.json");
    }

    @Test
    void ifOneOfSeveralRenamesFailsThoseBeforeItAreUndone() throws IOException {
        Map<Path, String> texts = new LinkedHashMap<>();
        texts.put(path, "new");
        texts.put(path.resolveSibling("fresh.json"), "new");
        // Drafting the last makes a folder where the one before it is to go, which only the rename finds out.
        texts.put(folder.resolve("taken"), "new");
        texts.put(folder.resolve("taken/inner.json"), "new");
        assertThatThrownBy(() ->
                        AtomicWrite.all(Maps.transformValues(texts, text -> text.getBytes(StandardCharsets.UTF_8))))
                .hasMessageContaining("taken: cannot be written");
        assertThat(Files.readString(path)).isEqualTo(TEXT);
        assertThat(path.getParent().toFile().list()).containsExactly("cave.json");
    }

    @Test
    void aChangeOnDiskIsNeverOverwrittenUnseen() throws IOException {
        DocumentFile file = DocumentFile.open(path);
        var written = Files.getLastModifiedTime(path);
        String theirs = TEXT.replace("\"B\"", "\"T\"");
        Files.setLastModifiedTime(Files.writeString(path, theirs), written);
        assertThatThrownBy(() -> file.save(renamed(file, "C"))).isInstanceOf(ChangedOnDisk.class);
        assertThat(Files.readString(path)).isEqualTo(theirs);
        file.movedTo(path).save(renamed(file, "C"));
        assertThat(Files.readString(path)).contains("\"C\"");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[] | neither a level",
                "null | neither a level",
                "{\"name\": 1} | neither a level",
                "{\"steps\": []} | looks like a scenario",
                "{\"version\": 1, \"blueprints\": {}} | looks like a layout",
                "{\"version\": 1, \"nodes\": {}} | looks like a types file",
                "{\"entities\": {}} | line 1, column 2: entities: expected a list, found an object"
            })
    void jsonThatIsNeitherALevelNorABlueprintIsRefused(String text, String cause) throws IOException {
        Files.writeString(path, text);
        assertThatThrownBy(() -> DocumentFile.open(path))
                .isInstanceOf(FileProblem.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"UTF-16, line 1", "windows-1252, line 2"})
    void anotherEncodingIsNamedAsTheCause(String encoding, String line) throws IOException {
        Files.write(path, "{\"entities\":\n[{\"name\": \"Tür\"}]}".getBytes(encoding));
        assertThatThrownBy(() -> DocumentFile.open(path))
                .hasMessageContaining(line)
                .hasMessageContaining("save the file as UTF-8");
    }

    @Test
    void theNearestTypesFileAppliesAndIsUpdatedInItsOwnFormatting() throws IOException {
        Path types = Files.writeString(
                folder.resolve(GameTypes.FILE_NAME), "{\r\n\t\"classes\": {\r\n\t\t\"Coin\": {}\r\n\t}\r\n}");
        assertThat(TypesFile.catalogFor(path).entityClass("Coin").origin()).isEqualTo(Origin.DECLARED);
        TypesFile.update(
                path, json -> json.with("classes", json.get("classes").asObj().with("Key", Obj.EMPTY)));
        assertThat(TypesFile.catalogFor(path).entityClass("Key").origin()).isEqualTo(Origin.DECLARED);
        assertThat(Files.readString(types))
                .isEqualTo("{\r\n\t\"classes\": {\r\n\t\t\"Coin\": {},\r\n\t\t\"Key\": {}\r\n\t}\r\n}");
    }

    @Test
    void aMistakeInAScenarioOrTypesFileIsGivenWithItsLineAndPath() throws IOException {
        Path scenario = Files.writeString(
                folder.resolve("a.scenario.json"), "{\"steps\": [\n{\"tick\": \"1\", \"input\": \"in\"}]}");
        assertThatThrownBy(() -> JsonFiles.read(scenario, Scenario::read))
                .hasMessageContaining("line 2, column 2: steps[0].tick: expected a whole number");
        Files.writeString(folder.resolve(GameTypes.FILE_NAME), "{\"classes\": {\"Coin\": {},\n\"Coin\": {}}}");
        assertThatThrownBy(() -> TypesFile.catalogFor(path))
                .hasMessageContaining("line 2, column 1: classes.Coin: this key appears twice");
    }
}
