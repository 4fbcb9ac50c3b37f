package dev.tickwire.ui.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.files.ContentFile;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.files.ProjectFolder;
import dev.tickwire.files.ProjectFormat;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.WindowTest;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AddingFilesTest extends WindowTest {
    @TempDir
    Path folder;

    private Editing editing;

    private void openSample() {
        editing = session.editing();
        Path project = ProjectFolder.sample(folder.resolve("game")).file();
        interact(() -> window.files().open(project));
        waitUntil(() -> editing.projectFile() != null && editing.unread().isEmpty());
    }

    private void addExisting(Path file, OpenFile.Role role) {
        interact(() -> new ProjectCommands(editing, session.navigation(), session.shell()).addExisting(file, role));
    }

    private void press(String button) {
        waitUntil(() -> lookup(button).tryQuery().isPresent());
        clickOn(button);
    }

    @Test
    void aFileInTheFolderIsListedWhereItIsAndOneOutsideIsCopiedIn() {
        openSample();
        ProjectFolder files = new ProjectFolder(folder);
        addExisting(
                files.write("game/more/keys.json", "{'blueprints': {'key': {'nodes': []}}}"), OpenFile.Role.LIBRARY);
        waitUntil(() -> editing.levelName().equals("keys"));
        addExisting(files.write("far.json", ProjectFolder.WITH_DOOR), OpenFile.Role.LEVEL);
        press("Copy");
        waitUntil(() -> editing.levelName().equals("far"));
        assertThat(document().content().resolver().blueprint("key")).isNotNull();
        interact(() -> editing.saveThen(() -> {}));
        waitUntil(() -> !editing.anyModified().get());
        ProjectFormat saved = ProjectFile.read(folder.resolve("game").resolve(ProjectFile.NAME))
                .format();
        assertThat(saved.levels()).endsWith("levels/far.json");
        assertThat(saved.libraries()).endsWith("more/keys.json");
        assertThat(ContentFile.read(folder.resolve("game/levels/far.json"))
                        .content()
                        .asLevel()
                        .entities())
                .hasSize(1);
    }

    @Test
    void aFolderBecomesAProjectOfItsLevelsAndLibrariesWithoutNamesakesOrOtherFiles() {
        ProjectFolder files = new ProjectFolder(folder);
        for (String level :
                List.of("a/one.json", "out/one.json", "two.json", ".git/hidden.json", "node_modules/x.json")) {
            files.write(level, ProjectFolder.WITH_DOOR);
        }
        files.write("doors.json", ProjectFolder.DOORS);
        files.write("two.layout.json", "{'version': 1, 'blueprints': {'door': {}}}");
        files.write("broken.json", "{");
        ProjectFolder.sample(folder.resolve("other game"));
        interact(() -> new NewProject(session.editing(), session.shell(), window.files()::open).inFolder(folder, null));
        press("Make project");
        waitUntil(() -> session.editing().projectFile() != null);
        ProjectFormat made = ProjectFile.read(files.file()).format();
        assertThat(made.levels()).containsExactly("a/one.json", "two.json");
        assertThat(made.libraries()).containsExactly("doors.json");
        assertThat(made.id()).isNotEmpty();
    }

    @Test
    void anEmptyFolderBecomesAProjectWithAFirstLevel() {
        Platform.runLater(
                () -> new NewProject(session.editing(), session.shell(), window.files()::open).inFolder(folder, null));
        press("Make project");
        waitUntil(() -> session.editing().projectFile() != null
                && session.editing().levelName().equals("start"));
        assertThat(ProjectFile.read(ProjectFile.at(folder).path()).format().levels())
                .containsExactly("levels/start.json");
    }
}
