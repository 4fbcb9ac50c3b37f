package dev.tickwire.docs;

import dev.tickwire.SampleFiles;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Level;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.sim.timeline.Stride;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Theme;
import dev.tickwire.ui.WindowTest;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.debug.bus.BusPanel;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.testfx.util.WaitForAsyncUtils;

/**
 * Draws the pictures in {@code docs/images}. Its name keeps it out of the ordinary test run:
 * {@code mvn test -Dtest=ManualPictures}.
 */
class ManualPictures extends WindowTest {
    private static final Path FOLDER = Path.of("docs/images");

    @Test
    void theEditorInTheMiddleOfACascade() throws IOException {
        openSample("damage-cascade", 1500, 890);
        runTo("damage-cascade", 43);
        stepToNode("over");
        interact(() -> debugger().reveal(moment().site()));
        frameGraph();
        save("editor", window.stage().getScene().getRoot());
    }

    @Test
    void theRoundsOfATick() throws IOException {
        openSample("damage-cascade", 1500, 860);
        runTo("damage-cascade", 44);
        save("rounds", lookup(BusPanel.class::isInstance).query());
    }

    @Test
    void theBlueprintOfASwitch() throws IOException {
        openSample("three-switches", 1400, 480);
        // The tutorial's reader has drawn no comments.
        open(SampleFiles.level("three-switches"));
        interact(() -> {
            session.navigation().reveal(new Place.OfBlueprint("switch"));
            List.of(Action.TOGGLE_LEFT, Action.TOGGLE_RIGHT, Action.TOGGLE_BOTTOM)
                    .forEach(session.shell().actions()::run);
        });
        frameGraph();
        save("switch", lookup(".graph-editor").query());
    }

    @Test
    void thePuzzleBeingPlayed() throws IOException {
        openSample("three-switches", 1280, 720);
        show(Panel.SCENE);
        runTo("three-switches", 350);
        interact(() -> session.navigation().reveal(new Place.OfEntity(2)));
        save("playing", window.stage().getScene().getRoot());
    }

    @Test
    void anEntityWithAValueOfItsOwn() throws IOException {
        openSample("keys-and-doors", 1280, 680);
        show(Panel.SCENE);
        interact(() -> {
            session.shell().actions().run(Action.TOGGLE_BOTTOM);
            session.navigation().reveal(new Place.OfEntity(5));
        });
        save("level", window.stage().getScene().getRoot());
    }

    @ParameterizedTest
    @CsvSource({"guard, guard, 350", "herb-quest, quest, 200", "door-and-lift, door, 72", "hill-run, rules, 364"})
    void aSampleInPlayAndItsMainBlueprint(String name, String blueprint, int tick) throws IOException {
        openSample(name, 1280, 720);
        interact(() -> {
            session.navigation().reveal(new Place.OfBlueprint(blueprint));
            List.of(Action.TOGGLE_LEFT, Action.TOGGLE_RIGHT, Action.TOGGLE_BOTTOM)
                    .forEach(session.shell().actions()::run);
        });
        frameGraph();
        save(name + "-graph", lookup(".graph-editor").query());
        interact(() -> {
            window.stage().setHeight(520);
            session.shell().actions().run(Action.TOGGLE_RIGHT);
        });
        show(Panel.SCENE);
        runTo(name, tick);
        save(name, window.stage().getScene().getRoot());
    }

    @Test
    void whatExploreDidNotReach() throws IOException {
        openSample("hill-run", 1280, 720);
        Level level = SampleFiles.level("hill-run");
        List<Value> kept = level.json().get("entities").items().stream()
                .filter(each -> !each.get("name").asText("").equals("Stone"))
                .toList();
        interact(() -> session.editing()
                .apply(
                        "Delete Stone",
                        document -> document.withContent(new Level(level.json().with("entities", new Arr(kept))))));
        show(Panel.SCENE);
        interact(() -> session.shell().actions().run(Action.TOGGLE_RIGHT));
        Platform.runLater(() -> session.shell().actions().run(Action.EXPLORE));
        waitUntil(() -> lookup("#explore-goal").tryQuery().isPresent());
        interact(() -> lookup("#explore-goal").<String>queryComboBox().setValue("arrived"));
        push(KeyCode.ENTER);
        while (onUi(() -> debugger().explored().get().isEmpty())) {
            WaitForAsyncUtils.sleep(1, TimeUnit.SECONDS);
        }
        save("explore", window.stage().getScene().getRoot());
    }

    private void openSample(String name, int width, int height) {
        interact(() -> {
            session.shell().theme().set(Theme.DARK);
            window.stage().setWidth(width);
            window.stage().setHeight(height);
            session.editing().load(SampleFiles.document(name), SampleFiles.levelFile(name), Catalog.standard());
        });
        awaitStillness();
    }

    private void runTo(String sample, int tick) {
        interact(() -> debugger().load(SampleFiles.scenario(sample), tick));
        waitUntil(() -> moment().position().tick() == tick);
    }

    private void stepToNode(String id) {
        while (!onUi(() -> moment().site() != null && moment().site().node().equals(id))) {
            Moment before = onUi(this::moment);
            interact(() -> debugger().step(Stride.NODE, true));
            waitUntil(() -> !moment().position().equals(before.position()));
        }
    }

    private void frameGraph() {
        awaitStillness();
        interact(() -> {
            session.shell().actions().run(Panel.GRAPH);
            session.shell().actions().run(Action.FRAME_ALL);
        });
    }

    private Debugger debugger() {
        return window.debugger();
    }

    private Moment moment() {
        return debugger().moment().get();
    }

    /** Arranging, checking and painting finish in the background: the window is ready when it has stopped changing. */
    private void awaitStillness() {
        waitUntil(() -> session.shell().tasks().running().isEmpty());
        int[] before;
        int[] now = {};
        do {
            before = now;
            WaitForAsyncUtils.sleep(1, TimeUnit.SECONDS);
            now = pixels(windowImage());
        } while (!Arrays.equals(before, now));
    }

    private void save(String name, Node part) throws IOException {
        awaitStillness();
        Image image = windowImage();
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        BufferedImage whole = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        whole.setRGB(0, 0, width, height, pixels(image), 0, width);
        Bounds area = onUi(() -> part.localToScene(part.getLayoutBounds()));
        Files.createDirectories(FOLDER);
        ImageIO.write(
                whole.getSubimage(
                        (int) area.getMinX(), (int) area.getMinY(), (int) area.getWidth(), (int) area.getHeight()),
                "png",
                FOLDER.resolve(name + ".png").toFile());
    }

    private Image windowImage() {
        return onUi(() -> window.stage().getScene().snapshot(null));
    }

    private static int[] pixels(Image image) {
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return pixels;
    }
}
