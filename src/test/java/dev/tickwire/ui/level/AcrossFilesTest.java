package dev.tickwire.ui.level;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.graph.TerminalEdits;
import dev.tickwire.edit.names.Name;
import dev.tickwire.files.ProjectFolder;
import dev.tickwire.json.Json;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.WindowTest;
import dev.tickwire.ui.find.RenameDialog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.util.NodeQueryUtils;

class AcrossFilesTest extends WindowTest {
    private static final String COUNTING =
            "{'entities': [], 'blueprints': {'count': {'nodes': [{'id': 'n', 'type': 'Increment', 'settings': {'name': 'score'}},"
                    + " {'id': 's', 'type': 'Subgraph', 'settings': {'blueprint': 'creak'}}], 'links': [{'from': {'node': 's', 'pin': 'out'}, 'to': {'node': 'n', 'pin': 'in'}}]}}}";

    @TempDir
    Path folder;

    private ProjectFolder project;

    @BeforeEach
    void makeProject() {
        project = ProjectFolder.sample(folder);
    }

    private void openProject() {
        interact(() -> window.files().open(project.file()));
        waitUntil(() -> session.editing().projectFile() != null
                && session.editing().unread().isEmpty());
    }

    private OpenFile file(String name) {
        return session.editing().files().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private String text(String name) {
        return Json.compact(file(name).content().json());
    }

    private void run(Action action) {
        Platform.runLater(() -> session.shell().actions().run(action));
    }

    private void typeInto(String id, String text) {
        waitUntil(() -> lookup(id).tryQuery().filter(Node::isFocusWithin).isPresent());
        targetWindow(lookup(id).queryAs(Node.class));
        push(KeyCode.SHORTCUT, KeyCode.A).write(text, 0);
    }

    @Test
    void aMoveToANewLibraryReplacesEqualCopiesShowsOthersAndIsOneStep() {
        String own = ProjectFolder.WITH_DOOR.strip().replaceFirst("}$", ", ")
                + ProjectFolder.DOORS.strip().substring(1);
        project.write("levels/one.json", own);
        project.write("levels/two.json", own.replace("glows", "dims"));
        project.list(List.of("levels/one.json", "levels/two.json"), List.of());
        openProject();
        interact(() -> session.navigation().reveal(new Place.OfBlueprint("door")));
        run(Action.MOVE_TO_LIBRARY);
        typeInto("#library-path", "../far.json");
        waitUntil(() -> lookup("#library-refusal").query().isVisible());
        assertThat(lookup(".library-difference").queryLabeled().getText()).contains("dims", "glows");
        typeInto("#library-path", "shared.json");
        clickOn(named(".dialog-pane", "Move"));
        waitUntil(() -> session.editing().current().get().name().equals("shared"));
        assertThat(onUi(() -> file("two").content().blueprintNames())).containsExactly("glow", "unused");
        targetWindow(window.stage());
        show(Panel.DETAILS);
        clickOn(named(".page", "two › Gate › attached"));
        waitUntil(() -> session.editing().current().get().name().equals("two"));
        interact(session.editing()::undo);
        assertThat(onUi(() -> session.editing().unsaved())).isEmpty();
    }

    @Test
    void aGameVariableIsRenamedInEveryFileAndScenarioAndBackByOneUndo() {
        project.write("levels/two.json", COUNTING);
        Path scenario = project.write(
                "tests/all.scenario.json", "{'level': '../tickwire.project.json', 'variables': {'score': 2}}");
        openProject();
        interact(() -> RenameDialog.show(
                session.editing(), session.shell(), session.editing().projectFile(), Name.variable("score", null)));
        typeInto("#rename-name", "points");
        type(KeyCode.ENTER);
        waitUntil(() -> Files.readString(scenario).contains("points"));
        assertThat(onUi(() -> text("two"))).contains("points");
        assertThat(onUi(() -> session.editing().projectFormat().saved())).containsExactly("points");
        interact(session.editing()::undo);
        assertThat(onUi(() -> session.editing().unsaved())).isEmpty();
        clickOn(named(".dialog-pane", "Update"));
        waitUntil(() -> Files.readString(scenario).contains("score"));
    }

    @Test
    void findListsEveryFilesMatchesAndOpensTheirFiles() {
        openProject();
        push(KeyCode.SHORTCUT, KeyCode.F);
        typeInto("#find-query", "glows");
        waitUntil(() -> lookup("#find-summary").queryLabeled().getText().equals("1 result"));
        type(KeyCode.ENTER);
        waitUntil(() -> session.editing().current().get().name().equals("doors"));
    }

    @Test
    void aLevelsLinksFollowARenamedOutputOfALibrary() {
        project.write("levels/two.json", COUNTING);
        openProject();
        interact(() -> {
            session.editing().show(file("doors"));
            session.editing()
                    .apply(
                            "Rename",
                            TerminalEdits.rename(session.editing().graph("creak"), Item.output("out"), "done"));
        });
        assertThat(onUi(() -> text("two"))).contains("\"pin\":\"done\"");
    }

    @Test
    void anEntityIsCopiedToAnotherLevelByKeys() {
        openProject();
        interact(() -> session.navigation().reveal(new Place.OfEntity(0)));
        interact(() -> session.shell().actions().run(Panel.SCENE));
        push(KeyCode.SHORTCUT, KeyCode.C);
        interact(() -> session.editing().show(file("two")));
        interact(() -> session.shell().actions().run(Panel.SCENE));
        push(KeyCode.SHORTCUT, KeyCode.V);
        waitUntil(() -> text("two").contains("Gate1"));
        assertThat(onUi(() -> file("two").content().blueprintNames())).isEmpty();
    }

    @Test
    void aLibrarysTemplateIsDraggedIntoTheScene() {
        openProject();
        show(Panel.SCENE);
        clickOn("#level-filter").write("spa", 0);
        Callable<Optional<Node>> row = () -> lookup("#level-tree .list-cell")
                .lookup("Spark")
                .match(NodeQueryUtils.isVisible())
                .tryQuery();
        waitUntil(() -> row.call().isPresent());
        drag(onUi(row).orElseThrow(), MouseButton.PRIMARY).dropTo(".scene-surface");
        waitUntil(() -> text("one").contains("Spark1"));
        assertThat(onUi(() -> session.editing().level().settings().templates().keys()))
                .isEmpty();
    }

    @Test
    void theDialogExportsTheWholeProjectWithItsUnsavedEdits() {
        openProject();
        interact(() -> session.editing()
                .apply(
                        file("doors"),
                        "Edit",
                        library -> library.withContent(library.content()
                                .withBlueprint(
                                        "glow",
                                        graph().logs("shines")
                                                .input("in", "shines")
                                                .build()))));
        run(Action.EXPORT);
        TextField place = (TextField) named(".export-pane", "Folder");
        interact(() -> place.setText("out"));
        waitUntil(() -> !lookup("#export-button").query().isDisabled());
        clickOn("#export-button");
        waitUntil(() -> Files.exists(folder.resolve("out/tickwire.game.json")));
        assertThat(folder.resolve("out/two.json")).content().contains("shines");
    }
}
