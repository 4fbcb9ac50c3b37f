package dev.tickwire.ui.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Layout;
import dev.tickwire.edit.Layouts;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.Point;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.UserFolders;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.catalog.GameTypes;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.window.MainWindow;
import dev.tickwire.ui.window.UnexpectedErrors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.control.DialogPane;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

class SavingTest extends FilesWindowTest {
    private static final Edit MOVE = document -> document.withLayout(document.layout()
            .with("kill", Layouts.placing(Map.of(Item.node("r"), new Point(777, 0)))));

    private void save() {
        start(Action.SAVE);
        waitUntil(() -> !session.editing().modified().get());
    }

    private boolean closeAnswering(String button) {
        CompletableFuture<Boolean> mayClose =
                CompletableFuture.supplyAsync(window.files()::mayClose, Platform::runLater);
        answer("Save the changes", button);
        return mayClose.join();
    }

    @Test
    void theShortcutSavesOnlyTheEditAndSavingAfterUndoGivesTheFirstBytes() throws IOException {
        openFile();
        rename("Hole");
        push(KeyCode.SHORTCUT, KeyCode.S);
        waitUntil(() -> !session.editing().modified().get());
        assertThat(Files.readString(path)).isEqualTo(TEXT.replace("Pit", "Hole"));
        interact(session.editing()::undo);
        assertThat(onUi(session.editing().modified()::get)).isTrue();
        save();
        assertThat(Files.readString(path)).isEqualTo(TEXT);
        assertThat(folder.toFile().list()).containsExactly("cave.json");
    }

    @Test
    void aFileThatAnotherWindowHasIsNotSavedOver() throws IOException {
        openFile();
        interact(() -> {
            MainWindow other = windows.vacant();
            other.session().editing().load(Document.of(Level.EMPTY), null, Catalog.standard());
            other.files().saveAs(path);
        });
        assertThat(textOf(dialog("not saved"))).contains("open in another window");
        assertThat(Files.readString(path)).isEqualTo(TEXT);
    }

    @Test
    void modifiedMeansDifferentFromWhatWasSaved() {
        openFile();
        interact(() -> session.navigation().reveal(new Place.OfNode("kill", "r")));
        push(KeyCode.F8);
        waitUntil(() -> !session.editing().document().get().layout().equals(Layout.EMPTY));
        assertThat(onUi(session.editing().modified()::get)).isFalse();
        rename("Hole");
        interact(session.editing()::undo);
        assertThat(onUi(session.editing().modified()::get)).isFalse();
        rename("Hole");
        save();
        interact(session.editing()::undo);
        rename("Other");
        assertThat(onUi(session.editing().modified()::get)).isTrue();
        assertThat(FileNames.layoutOf(path)).doesNotExist();
    }

    @Test
    void aFailedSaveOffersSaveAsAndLeavesTheDocumentModifiedAndTheWindowOpen() throws IOException {
        openFile();
        rename("Hole");
        assertThat(path.toFile().setReadOnly()).isTrue();
        CompletableFuture<Boolean> mayClose =
                CompletableFuture.supplyAsync(window.files()::mayClose, Platform::runLater);
        answer("Save the changes", "Save");
        assertThat(textOf(dialog("not saved"))).contains("read-only");
        assertThat(dialog("not saved").getButtonTypes()).extracting("text").contains("Save as…");
        answer("not saved", "Cancel");
        assertThat(mayClose.join()).isFalse();
        assertThat(onUi(session.editing().modified()::get)).isTrue();
        assertThat(Files.readString(path)).isEqualTo(TEXT);
    }

    @Test
    void closingAsksAndSaves() throws IOException {
        openFile();
        assertThat(onUi(window.files()::mayClose)).isTrue();
        rename("Hole");
        assertThat(closeAnswering("Cancel")).isFalse();
        assertThat(closeAnswering("Save")).isTrue();
        assertThat(Files.readString(path)).contains("Hole");
    }

    @Test
    void discardingAfterAnAutosaveLeavesTheOriginalAndNothingToRecover() throws IOException {
        openFile();
        rename("Hole");
        waitUntil(() -> keptWork().size() == 1);
        assertThat(closeAnswering("Don't save")).isTrue();
        interact(window.stage()::hide);
        assertThat(Files.readString(path)).isEqualTo(TEXT);
        assertThat(keptWork()).isEmpty();
    }

    @Test
    void aChangeOnDiskReloadsAnUnmodifiedDocumentAndItsTypes() throws IOException {
        openFile();
        Files.writeString(path, TEXT.replace("Pit", "Theirs"));
        Files.writeString(folder.resolve(GameTypes.FILE_NAME), "{\"classes\": {\"Coin\": {}}}");
        waitUntil(() -> entityName().equals("Theirs")
                && session.editing().catalog().get().entityClass("Coin").origin() == Origin.DECLARED);
        assertThat(onUi(session.editing().modified()::get)).isFalse();
    }

    @Test
    void aChangeOnDiskAsksIfThereAreEditsAndEitherAnswerLosesNothing() throws IOException {
        openFile();
        rename("Mine");
        Files.writeString(path, TEXT.replace("Pit", "Theirs"));
        answer("changed by another program", "Reload");
        waitUntil(() -> entityName().equals("Theirs"));
        interact(session.editing()::undo);
        assertThat(onUi(this::entityName)).isEqualTo("Mine");

        Files.writeString(path, TEXT.replace("Pit", "Again"));
        answer("changed by another program", "Keep mine");
        assertThat(Files.readString(path)).contains("Again");
        save();
        assertThat(Files.readString(path)).contains("Mine");
    }

    @Test
    void aQuestionAboutAChangeOnDiskThatWasDismissedIsAskedAgainOnSaving() throws IOException {
        openFile();
        rename("Mine");
        Files.writeString(path, TEXT.replace("Pit", "Theirs"));
        DialogPane question = dialog("changed by another program");
        Window shown = question.getScene().getWindow();
        clickOn(question.lookup(".dialog-text")).push(KeyCode.ESCAPE);
        waitUntil(() -> !shown.isShowing());
        start(Action.SAVE);
        answer("Overwrite", "Cancel");
        assertThat(Files.readString(path)).contains("Theirs");
        start(Action.SAVE);
        answer("Overwrite", "Overwrite");
        waitUntil(() -> Files.readString(path).contains("Mine"));
    }

    @Test
    void aFileThatGotConflictMarkersIsNamedAndNotOverwrittenUnasked() throws IOException {
        openFile();
        Files.writeString(path, "<<<<<<< HEAD\n" + TEXT);
        waitForBanner("cannot be read", "line 1", "conflict markers");
        start(Action.SAVE);
        answer("Overwrite", "Cancel");
        assertThat(Files.readString(path)).startsWith("<<<<<<<");
        Files.writeString(path, TEXT);
        waitForBanner();
    }

    @Test
    void aDeletedFileCountsAsUnsavedUntilItIsBack() throws IOException {
        openFile();
        Files.delete(path);
        waitForBanner("deleted or moved");
        waitUntil(session.editing().modified()::get);
        Files.writeString(path, TEXT.replace("Pit", "Back"));
        waitUntil(() ->
                entityName().equals("Back") && !session.editing().modified().get());
    }

    @Test
    void aNewerLayoutFileIsReplacedOnlyAfterAskingAndIsKept() throws IOException {
        Files.writeString(FileNames.layoutOf(path), "{\"version\": 2}");
        openFile();
        waitForBanner("layout file is ignored", "newer Tickwire");
        interact(() -> session.editing().apply("Move", MOVE));
        start(Action.SAVE);
        answer("Replace the layout", "Replace");
        waitUntil(() -> !session.editing().modified().get());
        assertThat(Files.readString(FileNames.layoutOf(path))).contains("777");
        assertThat(folder.resolve("cave.layout.json.bak")).hasContent("{\"version\": 2}");
        waitForBanner();
    }

    @Test
    void aBrokenTypesFileAndARepeatedKeyAreNamedUntilTheyAreMended() throws IOException {
        Path types = Files.writeString(folder.resolve(GameTypes.FILE_NAME), "{\"clases\": {}}");
        Files.writeString(path, TEXT.replace("\"name\"", "\"name\": 1, \"name\""));
        openFile();
        waitForBanner("types file is ignored", "Did you mean \"classes\"", "entities[0].name: this key appears more");
        Files.writeString(types, "{}");
        Files.writeString(path, TEXT);
        waitForBanner();
    }

    @Test
    void saveAsKeepsTheFormattingAndLeavesTheFirstFile() throws IOException {
        openFile();
        rename("Hole");
        Path copy = folder.resolve("copy.json");
        interact(() -> window.files().saveAs(copy));
        waitUntil(() -> copy.equals(session.editing().file().get())
                && !session.editing().modified().get());
        assertThat(Files.readString(copy)).isEqualTo(TEXT.replace("Pit", "Hole"));
        assertThat(Files.readString(path)).isEqualTo(TEXT);
    }

    @Test
    void anUnreadableFileIsRefusedWithItsLine() throws IOException {
        Files.writeString(path, "{\n\"entities\": [],\n}");
        interact(() -> window.files().open(path));
        assertThat(textOf(dialog("Opening cave.json failed"))).contains("line 2, column 15", "trailing comma");
    }

    @Test
    void anUnexpectedExceptionIsLoggedAndLeavesSaveWorking() throws IOException {
        openFile();
        rename("Hole");
        new UnexpectedErrors(windows).uncaughtException(Thread.currentThread(), new IllegalStateException("a fault"));
        assertThat(textOf(dialog("Something went wrong"))).contains("a fault", "errors.log");
        answer("Something went wrong", "OK");
        assertThat(Files.readString(UserFolders.data().resolve("errors.log")))
                .contains("IllegalStateException: a fault");
        save();
        assertThat(Files.readString(path)).contains("Hole");
    }
}
