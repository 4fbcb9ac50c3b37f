package dev.tickwire.ui.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.Layouts;
import dev.tickwire.edit.Point;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.files.ProjectFolder;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.window.MainWindow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;

class ProjectSavingTest extends ProjectWindowTest {
    @Test
    void savingWritesEveryModifiedFileAndNoOtherAndClosingAsksAboutAll() throws IOException {
        openProject(project.file());
        String one = text("levels/one.json");
        edit("two", renaming("Hatch"));
        edit("doors", adding("hatch"));
        assertThat(window.stage().getTitle()).isEqualTo("one.json — game • — Tickwire");
        CompletableFuture<Boolean> mayClose =
                CompletableFuture.supplyAsync(window.files()::mayClose, Platform::runLater);
        assertThat(textOf(dialog("Save the changes to game")))
                .contains("two.json", "doors.json")
                .doesNotContain("one.json");
        answer("Save the changes", "Save");
        assertThat(mayClose.join()).isTrue();
        assertThat(text("levels/one.json")).isEqualTo(one);
        assertThat(text("levels/two.json")).isEqualTo(one.replace("Gate", "Hatch"));
        assertThat(text("library/doors.json")).contains("hatch").doesNotContain("entities");
    }

    @Test
    void missingAndBrokenFilesAreNamedAndAreReadOnceTheyAreMended() {
        project.write("levels/one.json", "{'entities': [");
        project.list(
                List.of("levels/one.json", "levels/two.json", "levels/gone.json", "../cave.json"),
                List.of("library/doors.json"));
        openProject(project.file());
        assertThat(shown()).isEqualTo("two");
        assertThat(nameOf(row("gone"))).isEqualTo("gone, cannot be read");
        assertThat(problems()).containsExactly("game bad-project", "one bad-project", "gone bad-project");
        assertThat(file("cave").fault()).contains("leads out of the project's folder");
        project.write("levels/one.json", ProjectFolder.WITH_DOOR);
        waitUntil(() -> file("one").isLoaded());
        assertThat(problems()).containsExactly("game bad-project", "gone bad-project");
    }

    @Test
    void aLevelThatAnotherWindowHasIsReadOnlyOnceThatIsClosed() {
        Path three = project.write("levels/three.json", ProjectFolder.WITH_DOOR);
        openProject(project.file());
        interact(() -> window.files().open(three));
        waitUntil(() -> windows.all().size() == 2);
        project.list(List.of("levels/one.json", "levels/three.json"), List.of("library/doors.json"));
        waitUntil(() -> editing.levelNamed("three") != null && editing.unread().isEmpty());
        assertThat(file("three").fault()).contains("open in another window");
        interact(() -> windows.all().get(1).stage().hide());
        waitUntil(() -> file("three").isLoaded());
    }

    @Test
    void aProjectWithNoFileThatCanBeReadOpensAndTakesANewLevel() {
        project.list(List.of("gone.json"), List.of());
        openProject(project.file());
        start(Action.ADD_LEVEL);
        answer("New level", "Add");
        waitUntil(() -> editing.levelName().equals("level"));
        save();
        assertThat(project.folder().resolve("level.json")).exists();
    }

    @Test
    void whatOtherProgramsDoToAnyFileIsFollowed() {
        openProject(project.file());
        project.write("library/doors.json", ProjectFolder.DOORS.replace("unused", "spare"));
        waitUntil(() -> editing.content().resolver().blueprint("spare") != null);
        project.write("levels/three.json", ProjectFolder.WITH_DOOR);
        project.list(List.of("levels/three.json", "levels/two.json"), List.of("library/doors.json"));
        waitUntil(() -> editing.levelNamed("three") != null && editing.unread().isEmpty());
        assertThat(names()).containsExactly("three", "two", "doors");
        assertThat(onUi(editing::unsaved)).isEmpty();

        edit("three", renaming("Mine"));
        project.write("levels/three.json", ProjectFolder.WITH_DOOR.replace("Gate", "Theirs"));
        answer("three.json was changed", "Keep mine");
        assertThat(onUi(editing::unsaved)).containsExactly(file("three"));
    }

    @Test
    void aLevelOfABrokenProjectOpensAloneAndJoinsItOnceItIsMended() throws IOException {
        String whole = text(ProjectFile.NAME);
        project.write(ProjectFile.NAME, "{'levels': [");
        interact(() -> window.files().open(project.folder().resolve("levels/two.json")));
        waitForBanner("The project file is ignored", ProjectFile.NAME);
        project.write(ProjectFile.NAME, whole);
        waitUntil(() -> editing.projectFile() != null);
        waitForBanner();
        assertThat(shown()).isEqualTo("two");
    }

    @Test
    void nothingIsSavedThroughALinkThatHasComeToLeadOutOfTheProject() throws IOException {
        assumeThat(OS.WINDOWS.isCurrentOs()).isFalse();
        openProject(project.file());
        edit(
                "two",
                document -> document.withLayout(
                        document.layout().with("a", Layouts.placing(Map.of(Item.node("r"), Point.ORIGIN)))));
        Files.createSymbolicLink(project.folder().resolve("levels/two.layout.json"), folder.resolve("outside.json"));
        start(Action.SAVE);
        assertThat(textOf(dialog("could not be saved"))).contains("leads out of the project's folder");
        assertThat(folder.resolve("outside.json")).doesNotExist();
    }

    @Test
    void theUnsavedWorkOfEveryFileComesBackInOneWindowNewFilesToo() throws Exception {
        openProject(project.file());
        edit("two", renaming("Hatch"));
        edit("doors", adding("hatch"));
        start(Action.ADD_LEVEL);
        answer("New level", "Add");
        waitUntil(() -> editing.levelName().equals("level"));
        edit("level", adding("fresh"));
        interact(() -> {
            MainWindow next = windows.vacant();
            window.stage().hide();
            window = next;
            editing = next.session().editing();
            session = next.session();
            next.files().offerRecovery();
        });
        answer("Recover unsaved work", "Recover");
        waitUntil(() -> editing.unsaved().size() == 4 && editing.unread().isEmpty());
        assertThat(windows.all()).hasSize(1);
        save();
        assertThat(text("levels/two.json")).contains("Hatch");
        assertThat(text("library/doors.json")).contains("hatch");
        assertThat(text("levels/level.json")).contains("fresh");
        assertThat(text(ProjectFile.NAME)).contains("levels/level.json");
        waitUntil(() -> keptWork().isEmpty());
    }
}
