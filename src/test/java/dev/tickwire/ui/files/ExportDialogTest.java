package dev.tickwire.ui.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.files.export.ExportTarget;
import dev.tickwire.files.export.LastExport;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.ui.Action;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.ComboBox;
import javafx.scene.control.DialogPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;

class ExportDialogTest extends FilesWindowTest {
    private DialogPane openDialog(Action action) {
        start(action);
        return dialog("Export cave");
    }

    private void fill(DialogPane pane, String field, String text) {
        clickOn(pane.lookup("#" + field));
        interact(() -> ((TextField) pane.lookup("#" + field).lookup(".text-field")).setText(text));
    }

    private void waitFor(DialogPane pane, String words) {
        waitUntil(() -> textOf(pane).contains(words));
    }

    private void editBlueprint(boolean dispose) {
        interact(() -> session.editing()
                .apply(
                        "Edit",
                        document -> document.withContent(document.content()
                                .withBlueprint(
                                        "kill",
                                        Graphs.graph()
                                                .node("r", "RemoveEntity", "{'dispose': " + dispose + "}")
                                                .input("in", "r.entity")
                                                .build()))));
    }

    @Test
    void aLevelGoesToAFolderAndThenAgainWithOneKey() throws IOException {
        openFile();
        Path exported = folder.resolve("game/cave.json");
        DialogPane pane = openDialog(Action.EXPORT_AGAIN);
        fill(pane, "folder", "game");
        waitFor(pane, "Writes " + exported);
        assertThat(((TextArea) pane.lookup("#gameLines")).getText()).contains("loadLevel");
        assertThat(exported).doesNotExist();
        answer("Export cave", "Export");
        waitUntil(() -> LastExport.of(path) != null);
        assertThat(Files.readString(exported)).isEqualTo(TEXT);
        assertThat(LastExport.of(path).target()).isEqualTo(new ExportTarget.Folder(exported.getParent(), false));

        rename("Hole");
        start(Action.EXPORT_AGAIN);
        waitUntil(() -> Files.readString(exported).contains("Hole"));
        assertThat(Files.readString(path)).isEqualTo(TEXT);
    }

    @Test
    void anExportForDebuggingIsRememberedAsOne() {
        openFile();
        DialogPane pane = openDialog(Action.EXPORT);
        fill(pane, "folder", "game");
        clickOn(pane.lookup("#debug"));
        waitFor(pane, "can record and connect");
        assertThat(((TextArea) pane.lookup("#gameLines")).getText()).contains("record: true");
        answer("Export cave", "Export");
        waitUntil(() -> LastExport.of(path) != null);
        assertThat(LastExport.of(path).target()).isEqualTo(new ExportTarget.Folder(folder.resolve("game"), true));
    }

    @Test
    void aBlueprintReplacesOnlyWhenToldOrWhatTheLastExportWrote() throws IOException {
        Path other = Files.writeString(folder.resolve("other.json"), TEXT);
        openFile();
        editBlueprint(true);
        DialogPane pane = openDialog(Action.EXPORT);
        clickOn(pane.lookup("#intoLevel"));
        fill(pane, "level", "other.json");
        waitFor(pane, "Replaces the blueprint \"kill\"");
        fill(pane, "entity", "Pit");
        waitFor(pane, "binds it to Pit:onEntityEntered");
        assertThat(pane.lookup("#export-button").isDisabled()).isTrue();
        clickOn(pane.lookup("#replace"));
        answer("Export cave", "Export");
        waitUntil(() -> Files.readString(other).contains("\"dispose\": true"));

        editBlueprint(false);
        start(Action.EXPORT_AGAIN);
        waitUntil(() -> Files.readString(other).contains("\"dispose\": false"));

        Files.writeString(other, TEXT);
        pane = openDialog(Action.EXPORT_AGAIN);
        waitFor(pane, "Replaces the blueprint");
        waitFor(pane, "binds it to Pit:onEntityEntered");
        answer("Export cave", "Cancel");
        assertThat(Files.readString(other)).isEqualTo(TEXT);
    }

    @Test
    void aBlueprintWithoutAnInputIsOfferedAttachAndWhatItNeedsIsListed() throws IOException {
        Path other = Files.writeString(folder.resolve("other.json"), TEXT);
        openFile();
        interact(() -> session.editing().apply("Edit", document -> {
            Level level = (Level) document.content();
            return document.withContent(level.withSettings(level.settings().withVariables(Obj.EMPTY.with("score", 0)))
                    .withBlueprint(
                            "kill",
                            Graphs.graph()
                                    .node("s", "OnStart")
                                    .node("i", "Increment", "{'name': 'score'}")
                                    .link("s.out", "i.in")
                                    .build()));
        }));
        DialogPane pane = openDialog(Action.EXPORT);
        clickOn(pane.lookup("#intoLevel"));
        fill(pane, "level", "other.json");
        fill(pane, "name", "count");
        waitFor(pane, "adds the variable \"score\"");
        fill(pane, "entity", "Pit");
        waitFor(pane, "attaches it to Pit");
        assertThat(((ComboBox<?>) pane.lookup("#event")).getItems().get(0)).isEqualTo("Attach");
        answer("Export cave", "Export");
        waitUntil(() -> Files.readString(other).contains("\"onSpawned$\": \"count\""));
    }

    @Test
    void errorsAreListedAndBlockTheExport() throws IOException {
        Files.writeString(path, TEXT.replace("\"Trigger\"", "\"Primitive\", \"shape\": \"SQUARE\""));
        openFile();
        DialogPane pane = openDialog(Action.EXPORT);
        fill(pane, "folder", "game");
        waitFor(pane, "SQUARE");
        waitFor(pane, "until these errors are fixed");
        assertThat(pane.lookup("#export-button").isDisabled()).isTrue();
        answer("Export cave", "Cancel");
    }
}
