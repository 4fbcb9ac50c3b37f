package dev.tickwire.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectFileTest {
    @TempDir
    Path top;

    private ProjectFolder project;

    @BeforeEach
    void makeProject() {
        project = ProjectFolder.sample(top.resolve("game"));
    }

    private List<String> failures() {
        LoadedProject loaded = LoadedProject.open(project.file());
        List<String> failures = new ArrayList<>();
        loaded.each(loaded::read, problem -> failures.add(problem.getMessage()));
        return failures;
    }

    @Test
    void aListedLevelSeesItsLibrariesGameVariablesAndTheOtherLevels() {
        Content one =
                ContentFile.read(project.folder().resolve("levels/one.json")).content();
        assertThat(one.resolver().blueprint("door")).isNotNull();
        assertThat(one.resolver().blueprint(LevelSettings.BLUEPRINT)).isNull();
        assertThat(one.project().levels()).containsExactly("one", "two");
        assertThat(one.project().variables().keys()).containsExactly("score");
        assertThat(one.withBlueprint("own", Blueprint.EMPTY).project()).isSameAs(one.project());
    }

    @Test
    void onlyTheNearestProjectCountsAndOnlyIfItListsTheLevel() {
        assertThat(ContentFile.read(project.write("levels/three.json", ProjectFolder.WITH_DOOR))
                        .content()
                        .project())
                .isEqualTo(Project.NONE);
        project.write("levels/" + ProjectFile.NAME, "{'levels': ['two.json']}");
        assertThat(ProjectFile.around(project.folder().resolve("levels/one.json")))
                .isNull();
        assertThat(LoadedProject.seenFrom(project.folder().resolve("levels/two.json"))
                        .levels())
                .containsExactly("two");
    }

    @Test
    void aMissingOrBrokenFileIsNamedAndTheRestIsRead() {
        project.write("levels/two.json", "{'entities': [");
        project.list(List.of("levels/one.json", "levels/two.json"), List.of("gone.json", "library/doors.json"));
        assertThat(failures())
                .satisfiesExactly(
                        two -> assertThat(two).contains("two.json", "line 1"),
                        gone -> assertThat(gone).contains("gone.json", "no such file"));
        assertThat(LoadedProject.open(project.file())
                        .level("one")
                        .content()
                        .resolver()
                        .blueprint("door"))
                .isNotNull();
    }

    @ParameterizedTest
    @CsvSource({
        "../outside.json, leads out",
        "levels/../../outside.json, leads out",
        "..\\outside.json, leads out",
        "/outside.json, leads out",
        "levels/One.json, listed twice",
        "other/one.json, the same file name as",
        "levels/one.layout.json, not the name of a level",
        "notes.txt, not the name of a level",
        "tickwire.project.json, not the name of a level"
    })
    void anEntryIsRefusedByName(String written, String reason) {
        project.write("../outside.json", ProjectFolder.WITH_DOOR);
        project.list(List.of("levels/one.json", written), List.of());
        assertThat(failures()).singleElement().asString().contains("levels[1]", written, reason);
        assertThat(LoadedProject.open(project.file()).project().levels()).containsExactly("one");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkThatLeadsOutOfTheFolderIsRefused() throws IOException {
        Files.createSymbolicLink(project.folder().resolve("up"), top);
        Files.createSymbolicLink(project.folder().resolve("dangling.json"), top.resolve("not-yet.json"));
        Files.createSymbolicLink(project.folder().resolve("levels/two.layout.json"), top.resolve("layout.json"));
        Files.createSymbolicLink(
                project.folder().resolve("inside"), project.folder().resolve("levels"));
        project.list(List.of("inside/one.json", "up/new/a.json", "dangling.json", "levels/two.json"), List.of());
        assertThat(failures()).hasSize(3).allMatch(failure -> failure.contains("leads out"));
    }

    @Test
    void savingKeepsTheFormattingAndAddsNoEmptyKeys() throws IOException {
        String text = "{\"$schema\":\"s\",\r\n\t\"version\":1,\r\n\t\"levels\":[ \"a.json\" ]}";
        ProjectFile file = ProjectFile.read(project.write(ProjectFile.NAME, text));
        assertThat(file.writeOf(file.format()).text()).isEqualTo(text);
        ProjectFile saved = file.save(file.format().withLevels(List.of("b.json")));
        assertThat(project.file()).hasContent(text.replace("a.json", "b.json"));
        Files.writeString(project.file(), "{}");
        assertThatThrownBy(() -> saved.save(file.format())).isInstanceOf(ChangedOnDisk.class);
    }
}
