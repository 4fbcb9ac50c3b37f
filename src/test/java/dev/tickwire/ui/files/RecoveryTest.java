package dev.tickwire.ui.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.Document;
import dev.tickwire.files.ChildJvm;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.RecoverySlot;
import dev.tickwire.files.UnsavedWork;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Preferences;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.window.Windows;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.util.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class RecoveryTest extends FilesWindowTest {
    /** An editor with two untitled documents, which it edits in turn without end. */
    static final class BusyEditor {
        public static void main(String[] args) {
            Platform.startup(() -> {
                Windows windows = new Windows(Preferences.ofUser());
                for (String name : List.of("First", "Second")) {
                    Session session = windows.vacant().session();
                    session.editing()
                            .load(
                                    Document.of(Level.EMPTY.withEntities(List.of(Entity.of(name)))),
                                    null,
                                    Catalog.standard());
                    var edits = new Timeline(new KeyFrame(
                            Duration.millis(300),
                            event -> session.editing().apply("Rename", renaming(name + System.nanoTime()))));
                    edits.setCycleCount(Animation.INDEFINITE);
                    edits.play();
                }
            });
        }
    }

    private void leaveBehind(String name) {
        DocumentFile file = DocumentFile.open(path);
        try (RecoverySlot slot = RecoverySlot.create()) {
            slot.keep(UnsavedWork.of(renaming(name).apply(file.document()), file));
        }
    }

    private void offerAndAnswer(String button) {
        interact(window.files()::offerRecovery);
        answer("Recover unsaved work", button);
    }

    @Test
    @Timeout(240)
    void twoUntitledDocumentsOfAKilledEditorComeBackUnsavedButNotWhileItLives() throws Exception {
        Process editor = new ProcessBuilder(ChildJvm.command("400m", BusyEditor.class))
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("editor.log").toFile())
                .start();
        try {
            while (keptWork().size() < 2) {
                assertThat(editor.isAlive())
                        .as(Files.readString(folder.resolve("editor.log")))
                        .isTrue();
                Thread.sleep(50);
            }
            assertThat(RecoverySlot.abandoned()).isEmpty();
        } finally {
            editor.destroyForcibly().waitFor();
        }
        offerAndAnswer("Recover");
        waitUntil(() -> windows.all().stream()
                        .filter(open -> open.session().editing().modified().get())
                        .count()
                == 2);
        assertThat(onUi(() -> windows.all().stream()
                        .map(open -> open.session()
                                .editing()
                                .content()
                                .asLevel()
                                .entities()
                                .get(0))
                        .toList()))
                .allMatch(entity -> entity.name().startsWith(entity.className()))
                .extracting(Entity::className)
                .containsExactlyInAnyOrder("First", "Second");
    }

    @Test
    void recoveredWorkChangesItsFileOnlyWhenSavedAndThenIsForgotten() throws IOException {
        leaveBehind("Hole");
        offerAndAnswer("Recover");
        waitUntil(session.editing().modified()::get);
        assertThat(Files.readString(path)).isEqualTo(TEXT);
        start(Action.SAVE);
        waitUntil(() -> keptWork().isEmpty());
        assertThat(Files.readString(path)).isEqualTo(TEXT.replace("Pit", "Hole"));
    }

    @Test
    void recoveredWorkDoesNotOverwriteLaterChangesUnasked() throws IOException {
        leaveBehind("Hole");
        Files.writeString(path, TEXT.replace("Pit", "Later"));
        offerAndAnswer("Recover");
        waitUntil(session.editing().modified()::get);
        start(Action.SAVE);
        answer("Overwrite", "Cancel");
        assertThat(Files.readString(path)).contains("Later");
    }

    @Test
    void workLeftForLaterIsOfferedAgainUntilItIsDiscarded() {
        leaveBehind("Hole");
        offerAndAnswer("Later");
        offerAndAnswer("Discard");
        waitUntil(() -> keptWork().isEmpty());
    }
}
