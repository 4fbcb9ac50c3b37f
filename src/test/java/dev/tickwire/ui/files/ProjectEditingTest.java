package dev.tickwire.ui.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.check.Problem;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.GraphPath;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Selection;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.DialogPane;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ProjectEditingTest extends ProjectWindowTest {
    private void run(Action action) {
        interact(() -> session.shell().actions().run(action));
    }

    private void name(String heading, String name, String verb) {
        DialogPane pane = dialog(heading);
        interact(() -> ((TextField) pane.lookup(".text-field")).setText(name));
        answer(heading, verb);
    }

    @Test
    void aLevelOpensWithItsProjectWhoseFilesShareTabsAndTheWayBack() {
        openProject(project.folder().resolve("levels/two.json"));
        assertThat(names()).containsExactly("one", "two", "doors");
        assertThat(window.stage().getTitle()).isEqualTo("two.json — game — Tickwire");
        interact(() -> session.navigation().reveal(new Place.OfBlueprint("glow")));
        assertThat(shown()).isEqualTo("doors");
        assertThat(tabs()).containsExactly("Scene · two", "glow · doors");
        clickOn(row("one"));
        assertThat(tabs()).containsExactly("Scene · one", "glow · doors");
        run(Action.BACK);
        assertThat(shown()).isEqualTo("doors");
        assertThat(session.navigation().openBlueprint().get()).isEqualTo(GraphPath.of("glow"));
        run(Action.BACK);
        assertThat(shown()).isEqualTo("two");
        run(Action.FORWARD);
        run(Action.FORWARD);
        assertThat(shown()).isEqualTo("one");

        interact(() -> window.files().open(project.folder().resolve("library/doors.json")));
        waitUntil(() -> editing.levelName().equals("doors"));
        assertThat(windows.all()).hasSize(1);
    }

    @Test
    void aSubgraphLeadsIntoTheLibraryAndOutAgain() {
        project.write(
                "levels/one.json",
                "{'entities': [], 'blueprints': {'main': {'nodes': [{'id': 's', 'type': 'Subgraph', 'settings': {'blueprint': 'glow'}}]}}}");
        openProject(project.file());
        interact(() -> session.navigation().reveal(new Place.OfNode("main", "s")));
        waitUntil(() -> session.shell().actions().enabled(Action.ENTER_SUBGRAPH).getValue());
        run(Action.ENTER_SUBGRAPH);
        assertThat(shown()).isEqualTo("doors");
        edit("doors", adding("hatch"));
        assertThat(session.navigation().openBlueprint().get())
                .isEqualTo(GraphPath.of("main").into("s", "glow"));
        run(Action.LEAVE_SUBGRAPH);
        assertThat(shown()).isEqualTo("one");
        assertThat(session.navigation().selection().get().itemsOf("main")).containsExactly(Item.node("s"));
    }

    @Test
    void anUnsavedChangeToALibraryReachesEveryLevelAndOnlyChangedFilesAreCheckedAgain() {
        openProject(project.file());
        List<String> before = problems();
        edit(
                "doors",
                document -> document.withContent(document.content()
                        .asLevel()
                        .withBlueprints(
                                document.content().asLevel().blueprints().without("door"))));
        assertThat(before).noneMatch(problem -> problem.endsWith("undeclared-node-type"));
        assertThat(problems()).contains("one undeclared-node-type", "two undeclared-node-type");
        List<Problem> ofTwo = file("two").problems();
        edit("one", adding("door"));
        assertThat(problems()).doesNotContain("one undeclared-node-type");
        assertThat(file("two").problems()).isSameAs(ofTwo);

        show(Panel.PROBLEMS);
        waitUntil(() -> lookup(".place")
                .match(label -> nameOf(label).startsWith("two › "))
                .tryQuery()
                .isPresent());
        clickOn(lookup(".place")
                .match(label -> nameOf(label).startsWith("two › "))
                .<Node>query());
        assertThat(shown()).isEqualTo("two");
        assertThat(session.navigation().selection().get()).isEqualTo(Selection.ofEntities(List.of(0)));
    }

    @Test
    void aFixIsMadeInEveryFileThatHasTheProblemAsOneStep() {
        for (String level : List.of("one", "two")) {
            project.write("levels/" + level + ".json", "{'entities': [], 'blueprints': {'glow': {'nodes': []}}}");
        }
        openProject(project.file());
        assertThat(problems()).contains("one hides-project-name", "two hides-project-name");
        show(Panel.PROBLEMS);
        clickOn("#problem-filter").write("hides-project-name\n");
        clickOn("Fix all 2 like this");
        waitUntil(() -> editing.unsaved().size() == 2);
        assertThat(problems()).noneMatch(problem -> problem.endsWith("hides-project-name"));
        run(Action.UNDO);
        assertThat(onUi(editing::unsaved)).isEmpty();
    }

    @Test
    void oneStepMayChangeSeveralFilesAndUndoShowsTheFileThatItChanges() {
        openProject(project.file());
        edit("two", renaming("Hatch"));
        interact(() -> editing.applyAcross("Both", Map.of(file("one"), adding("a"), file("doors"), adding("b"))));
        assertThat(onUi(editing::unsaved)).hasSize(3);
        run(Action.UNDO);
        assertThat(onUi(editing::unsaved)).containsExactly(file("two"));
        assertThat(shown()).isEqualTo("one");
        run(Action.UNDO);
        assertThat(shown()).isEqualTo("two");
        assertThat(onUi(editing::unsaved)).isEmpty();
    }

    @Test
    void undoOpensTheGraphThatItChangesInAnotherFile() {
        openProject(project.file());
        edit("doors", adding("glow"));
        run(Action.UNDO);
        assertThat(shown()).isEqualTo("doors");
        assertThat(session.navigation().openBlueprint().get()).isEqualTo(GraphPath.of("glow"));
    }

    @Test
    void aNewLevelIsListedAndWrittenOnSavingAndUndoLeavesNothing() throws IOException {
        openProject(project.file());
        start(Action.ADD_LEVEL);
        name("New level", "cellar", "Add");
        waitUntil(() -> editing.levelName().equals("cellar"));
        run(Action.UNDO);
        assertThat(onUi(editing::unsaved)).isEmpty();
        assertThat(shown()).isEqualTo("one");
        run(Action.REDO);
        clickOn(row("cellar"))
                .push(KeyCode.ALT, KeyCode.SHIFT, KeyCode.UP)
                .push(KeyCode.ALT, KeyCode.SHIFT, KeyCode.UP);
        clickOn(row("two")).push(KeyCode.DELETE);
        save();
        assertThat(ProjectFile.read(project.file()).format().levels())
                .containsExactly("levels/cellar.json", "levels/one.json");
        assertThat(project.folder().resolve("levels").toFile().list())
                .containsExactlyInAnyOrder("one.json", "two.json", "cellar.json");
    }

    @Test
    void aNameThatWouldLeaveTheFolderOrIsTakenIsRefused() {
        openProject(project.file());
        start(Action.ADD_LEVEL);
        DialogPane pane = dialog("New level");
        for (String name : List.of("../../out", "..", "TWO", "nul", "a.layout", "tickwire.types")) {
            interact(() -> {
                ((TextField) pane.lookup(".text-field")).setText(name);
                ((Button) pane.lookupButton(pane.getButtonTypes().get(0))).fire();
            });
            assertThat(names()).as(name).hasSize(3);
        }
        answer("New level", "Cancel");
    }

    @Test
    void renamingALevelMovesItsFilesAndGoToLevelAndScenariosFollowAlsoOnUndo() throws IOException {
        project.write(
                "levels/one.json",
                "{'entities': [], 'blueprints': {'exit': {'nodes': [{'id': 'g', 'type': 'GoToLevel', 'settings': {'level': 'two'}}]}}}");
        project.write("levels/two.layout.json", "{'version': 1, 'blueprints': {}}");
        project.write("tests/in.scenario.json", "{'version': 2, 'level': '../levels/two.json', 'ticks': 1}");
        project.write(
                "tests/to.scenario.json",
                "{'version': 2, 'level': '../levels/one.json', 'expect': [{'level': 'two'}]}");
        List<String> files =
                List.of("levels/one.json", "tests/in.scenario.json", "tests/to.scenario.json", ProjectFile.NAME);
        Map<String, String> before = new HashMap<>();
        for (String each : files) {
            before.put(each, text(each));
        }
        openProject(project.folder().resolve("levels/two.json"));
        start(Action.RENAME_FILE);
        name("Rename level two", "attic", "Rename and save");
        waitUntil(() ->
                editing.levelName().equals("attic") && !editing.anyModified().get());
        assertThat(project.folder().resolve("levels").toFile().list())
                .containsExactlyInAnyOrder("one.json", "attic.json", "attic.layout.json");
        for (String each : files) {
            assertThat(text(each)).isEqualTo(before.get(each).replace("two", "attic"));
        }
        run(Action.UNDO);
        save();
        assertThat(project.folder().resolve("levels").toFile().list())
                .containsExactlyInAnyOrder("one.json", "two.json", "two.layout.json");
        for (String each : files) {
            assertThat(text(each)).isEqualTo(before.get(each));
        }
    }

    @Test
    void theProjectsPageEditsGameVariablesAndWhichAreSaved() {
        openProject(project.file());
        clickOn(row("game"));
        clickOn(named("#details", "New variable")).write("best\n");
        clickOn(named("#details", "Save best"));
        clickOn(named("#details", "Save score"));
        assertThat(document().content().project().variables().keys()).containsExactly("score", "best");
        save();
        assertThat(ProjectFile.read(project.file()).format().saved()).containsExactly("best");
    }

    @Test
    void theOpenLevelBecomesAProjectAndKeepsItsEditsAndHistory() throws IOException {
        Files.writeString(folder.resolve("level10.json"), TEXT);
        Files.writeString(folder.resolve("level9.json"), TEXT);
        Files.writeString(folder.resolve("package.json"), "{}");
        openFile();
        rename("Hole");
        start(Action.PROJECT_FROM_LEVEL);
        answer("Make a project", "Make project");
        waitUntil(() -> editing.projectFile() != null && editing.unread().isEmpty());
        assertThat(names()).containsExactly("cave", "level9", "level10");
        assertThat(entityName()).isEqualTo("Hole");
        run(Action.UNDO);
        assertThat(entityName()).isEqualTo("Pit");
        assertThat(windows.all()).hasSize(1);
    }

    @Test
    void testsRunTheScenariosOfEveryLevelOnUnsavedLibraries() {
        for (String level : List.of("one", "two")) {
            project.write(
                    "tests/" + level + "-opens.scenario.json",
                    "{'version': 2, 'level': '../levels/" + level
                            + ".json', 'ticks': 3, 'expect': [{'event': 'opened'}]}");
        }
        openProject(project.file());
        run(Action.RUN_TESTS);
        waitUntil(() -> lookup("2 passed, 0 failed").tryQuery().isPresent());
        edit("doors", adding("creak"));
        run(Action.RUN_TESTS);
        waitUntil(() -> lookup("0 passed, 2 failed").tryQuery().isPresent());
        interact(() -> lookup("#test-list").<ListView<?>>query().scrollTo(2));
        clickOn("two › two-opens");
        waitUntil(() -> editing.levelName().equals("two"));
    }
}
