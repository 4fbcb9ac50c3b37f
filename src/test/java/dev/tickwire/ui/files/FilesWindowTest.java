package dev.tickwire.ui.files;

import dev.tickwire.edit.Edit;
import dev.tickwire.files.UserFolders;
import dev.tickwire.model.Level;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Banner;
import dev.tickwire.ui.WindowTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A window, a level on disk, and user folders of the test's own. */
abstract class FilesWindowTest extends WindowTest {
    static final String TEXT = """
            {
              "entities": [
                { "class": "Trigger", "name": "Pit", "config": { "dimensions": { "x": 1.0, "y": 2 } } }
              ],
              "blueprints": {
                "kill": {
                  "nodes": [{ "id": "r", "type": "RemoveEntity" }],
                  "inputs": { "in": { "node": "r", "pin": "entity" } }
                }
              }
            }
            """;

    @TempDir
    Path folder;

    @TempDir
    Path home;

    Path path;
    private String usualHome;

    @BeforeEach
    final void useOwnFolders() throws IOException {
        usualHome = System.setProperty(UserFolders.HOME_PROPERTY, home.toString());
        path = Files.writeString(folder.resolve("cave.json"), TEXT);
    }

    @AfterEach
    final void restoreHome() {
        interact(() -> windows.all().forEach(open -> open.stage().hide()));
        System.getProperties().compute(UserFolders.HOME_PROPERTY, (key, own) -> usualHome);
    }

    final void openFile() {
        interact(() -> window.files().open(path));
        waitUntil(() -> !session.editing().vacant().get());
    }

    static Edit renaming(String name) {
        return document -> {
            Level level = (Level) document.content();
            return document.withContent(
                    level.withEntity(0, level.entities().get(0).withName(name)));
        };
    }

    final void rename(String name) {
        interact(() -> session.editing().apply("Rename", renaming(name)));
    }

    final String entityName() {
        return session.editing().content().asLevel().entities().get(0).name();
    }

    /** Does not wait, as the action may open a dialog. */
    final void start(Action action) {
        Platform.runLater(() -> session.shell().actions().run(action));
    }

    /** Waits for a dialog whose heading has these words. */
    final DialogPane dialog(String heading) {
        Supplier<Optional<DialogPane>> find = () -> Window.getWindows().stream()
                .map(open -> (DialogPane) open.getScene().getRoot().lookup(".dialog-pane"))
                .filter(pane -> pane != null && pane.getHeaderText().contains(heading))
                .findFirst();
        waitUntil(() -> find.get().isPresent());
        return onUi(() -> find.get().orElseThrow());
    }

    final void answer(String heading, String button) {
        DialogPane pane = dialog(heading);
        Node target = onUi(() -> pane.lookupButton(pane.getButtonTypes().stream()
                .filter(type -> type.getText().equals(button))
                .findFirst()
                .orElseThrow()));
        waitUntil(() -> !target.isDisabled());
        Window shown = pane.getScene().getWindow();
        clickOn(target);
        waitUntil(() -> !shown.isShowing());
    }

    /** Waits until the window's banner shows these words, or for none until it is gone. */
    final void waitForBanner(String... words) {
        waitUntil(() -> {
            Banner banner = (Banner) window.stage().getScene().lookup(".file-troubles");
            if (banner == null || !banner.isShowing()) {
                return words.length == 0;
            }
            return words.length > 0
                    && banner.getWidth() == banner.getScene().getWidth()
                    && Stream.of(words).allMatch(textOf(banner).replace("\n", " ")::contains);
        });
    }

    static String textOf(Node root) {
        return root.lookupAll(".label").stream()
                .filter(Label.class::isInstance)
                .map(label -> ((Label) label).getText())
                .collect(Collectors.joining("\n"));
    }

    final List<Path> keptWork() throws IOException {
        try (Stream<Path> files =
                Files.list(Files.createDirectories(UserFolders.data().resolve("recovery")))) {
            return files.filter(file -> file.toString().endsWith(".json")).toList();
        }
    }
}
