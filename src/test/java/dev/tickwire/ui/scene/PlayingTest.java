package dev.tickwire.ui.scene;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwire.edit.Document;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.model.Level;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Frame;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.inspection.RunState;
import dev.tickwire.sim.timeline.replay.RunPosition;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Views;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayingTest extends SceneTest {
    private static final Level FIELD = level(
                    "{'class':'Player','name':'Player','position':{'x':0,'y':-36},'config':{'radius':18,'centersDistance':36,'walkSpeed':600,'jumpSpeed':600,'gravity':2000,'display':{'color':16711680}}}",
                    "{'class':'Primitive','shape':'BOX','position':{'x':0,'y':20},'config':{'dimensions':{'x':400000,'y':40},'body':{'bodyType':'static'}}}")
            .withBlueprint("idle", graph().node("s", "OnStart").build());
    private static final Level YARD = level(
            "{'class':'Player','name':'Player','position':{'x':0,'y':0,'z':0.91},'config':{'display':{'color':16711680}}}",
            "{'class':'Primitive','shape':'PLANE','config':{'material':{'color':65280},'body':{'bodyType':'static'}}}");

    private RunState.Thing player() {
        return window.debugger().moment().get().state().things().findFirst().orElseThrow();
    }

    private int tick() {
        return window.debugger().moment().get().position().tick();
    }

    private void waitTicks(int ticks) {
        int from = onUi(this::tick);
        waitUntil(() -> tick() >= from + ticks);
    }

    private void play() {
        type(KeyCode.F5);
        waitTicks(5);
    }

    /** Once the run has stopped there. */
    private int pausedTick() {
        CompletableFuture<Integer> tick = new CompletableFuture<>();
        waitUntil(() -> !window.debugger().playing().get());
        interact(() -> window.debugger().player().ask(run -> run.position().tick(), tick::complete));
        waitUntil(() -> tick.isDone() && tick() == tick.get());
        return tick.join();
    }

    private List<String> inputs() {
        CompletableFuture<List<String>> steps = new CompletableFuture<>();
        interact(() -> window.debugger()
                .recorded((program, run) -> steps.complete(run.steps().values().stream()
                        .flatMap(List::stream)
                        .map(Step::describe)
                        .toList())));
        return steps.join();
    }

    @Test
    void f5GivesTheSceneTheKeysEachOnceAndTheViewFollowsThereAndBack() {
        showScene(FIELD);
        push(KeyCode.CONTROL, KeyCode.DIGIT2);
        play();
        press(KeyCode.D);
        interact(() ->
                surface().fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.D, false, false, false, false)));
        waitUntil(() -> player().position().x() > 1200);
        release(KeyCode.D).type(KeyCode.SPACE);
        waitTicks(5);
        assertThat(inputs()).containsExactly("press D", "release D", "press Space", "release Space");
        waitUntil(() -> spanOf(RED).getHeight() > 30 && Math.abs(spanOf(RED).getMinX()) < 120);
        interact(() -> window.debugger().goTo(RunPosition.endOf(3)));
        waitUntil(() -> tick() == 3
                && spanOf(RED).getHeight() > 30
                && Math.abs(spanOf(RED).getMinX()) < 120);
    }

    @Test
    void noKeyStaysDownWhenTheFocusLeavesOrThePlayIsPaused() {
        showScene(FIELD);
        play();
        press(KeyCode.D).clickOn(".level-panel .text-field").release(KeyCode.D);
        waitTicks(3);
        assertThat(onUi(() -> player().velocity())).isEqualTo(Vec.ZERO);
        clickOn(at(0, -150)).press(KeyCode.SHIFT, KeyCode.A);
        waitUntil(() -> player().velocity().x() < -1000);
        type(KeyCode.F5);
        int paused = pausedTick();
        release(KeyCode.SHIFT, KeyCode.A).type(KeyCode.F8);
        waitUntil(() -> tick() == paused + 1);
        assertThat(onUi(() -> player().velocity())).isEqualTo(Vec.ZERO);
    }

    @Test
    void steppingBackKeepsTheFutureAndAKeyThenStartsANewOneWithoutTheOldKeys() {
        showScene(FIELD);
        play();
        press(KeyCode.D);
        waitTicks(20);
        type(KeyCode.F5).release(KeyCode.D);
        int paused = pausedTick();
        Vec end = onUi(() -> player().position());
        press(KeyCode.SHIFT).type(KeyCode.F8, 5).release(KeyCode.SHIFT).type(KeyCode.F8, 5);
        assertThat(pausedTick()).isEqualTo(paused);
        assertThat(onUi(() -> player().position())).isEqualTo(end);
        press(KeyCode.SHIFT).type(KeyCode.F8, 5).release(KeyCode.SHIFT).type(KeyCode.SPACE);
        play();
        assertThat(inputs()).containsExactly("press D", "release D", "press Space", "release Space");
    }

    @Test
    void shiftThatIsHeldForRunningNeitherResetsNorStepsBack() {
        showScene(FIELD);
        play();
        type(KeyCode.F5);
        int paused = pausedTick();
        press(KeyCode.SHIFT, KeyCode.D).type(KeyCode.F8);
        waitUntil(() -> tick() == paused + 1 && player().velocity().x() > 1000);
        type(KeyCode.F5);
        waitUntil(() -> tick() > paused + 5 && player().velocity().x() > 1000);
    }

    @Test
    void crouchingIsNoShortcutAndShortensTheCapsule() {
        showScene(FIELD);
        interact(() -> session.navigation().selection().set(Selection.ofEntities(List.of(0))));
        play();
        double standing = onUi(() -> spanOf(RED).getHeight());
        press(KeyCode.CONTROL).type(KeyCode.A, KeyCode.W, KeyCode.D);
        waitUntil(() -> spanOf(RED).getHeight() < 0.9 * standing);
        release(KeyCode.CONTROL);
        assertThat(inputs()).contains("press ControlLeft", "press A", "press W", "press D");
        assertThat(selected()).containsExactly(0);
        assertThat(document().content()).isEqualTo(FIELD);
    }

    @Test
    void keysTurnThePlayerAndTheCameraStaysBehindIt() {
        showScene(YARD);
        play();
        type(KeyCode.F5);
        pausedTick();
        for (int i = 1; i <= 6; i++) {
            int turns = i;
            type(KeyCode.Q);
            waitUntil(
                    () -> window.debugger().moment().get().nextInputs().contains(new Step.Turn("Player", 15 * turns)));
        }
        play();
        press(KeyCode.W);
        waitUntil(() -> player().position().x() < -3);
        release(KeyCode.W);
        assertThat(onUi(() -> player().position().y())).isCloseTo(0, within(1e-6));
        press(KeyCode.E);
        waitUntil(() -> player().rotation().turn(Frame.IDENTITY.y()).x() > 0);
        release(KeyCode.E);
        Rectangle2D seen = onUi(() -> spanOf(RED));
        assertThat(middleOf(seen).getX()).isCloseTo(0, within(3.0));
        assertThat(seen.getHeight()).isGreaterThan(60);
    }

    @Test
    void aShadowMarksTheGroundUnderAPlayerInTheAir() {
        showScene(
                level(
                        "{'class':'Player','position':{'z':3},'config':{'display':{'color':16711680}}}",
                        "{'class':'Primitive','shape':'BOX','config':{'dimensions':{'x':6,'y':6,'z':0.1},'material':{'color':65280}}}"));
        waitUntil(() -> spanOf(RED).getHeight() > 30);
        Rectangle2D player = onUi(() -> spanOf(RED));
        Rectangle2D lit = onUi(() -> spanOf(colour -> colour.getGreen() > 0.8 && colour.getRed() < 0.02));
        double under = middleOf(player).getX();
        assertThat(onUi(() -> {
                    var picture = surface().snapshot(null, null);
                    int x = (int) (picture.getWidth() / 2 + under + 6);
                    int top = (int) (picture.getHeight() / 2 + lit.getMinY() + 0.2 * lit.getHeight());
                    return IntStream.range(top, top + (int) (0.4 * lit.getHeight()))
                            .filter(y -> picture.getPixelReader().getColor(x, y).getGreen() < 0.6)
                            .count();
                }))
                .isGreaterThan(8);
    }

    @Test
    void selectingThePlayerShowsHowFarItJumps() {
        showScene(FIELD);
        interact(() -> session.navigation().selection().set(Selection.ofEntities(List.of(0))));
        type(KeyCode.F);
        waitUntil(() -> foot(".scene-hint").equals("It jumps 90 high, and 360 far walking or 648 running."));
        // The walking arc is green, and at the level's own size its top is 90 above the feet.
        waitUntil(() -> {
            Rectangle2D arc = spanOf(
                    colour -> colour.getGreen() > colour.getBlue() + 0.2 && colour.getGreen() > colour.getRed() + 0.2);
            return arc.getWidth() > 720 && Math.abs(arc.getMinY() - (36 - 90)) < 4;
        });
    }

    @Test
    void aSavedRunKeepsTheKeysAndExpectsWhereTheyTookThePlayer(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("field.json");
        JsonFiles.write(file, FIELD.json());
        interact(() -> session.editing().load(Document.of(FIELD), file, Catalog.standard()));
        play();
        press(KeyCode.D);
        waitTicks(10);
        type(KeyCode.F5).release(KeyCode.D);
        pausedTick();
        Platform.runLater(() -> session.shell().actions().run(Action.SAVE_SCENARIO));
        clickOn(named(".dialog-pane", "Save"));
        Path saved = folder.resolve("field.scenario.json");
        waitUntil(() -> Files.exists(saved));
        assertThat(Files.readString(saved)).contains("\"press\": \"D\"", "\"position\"");
    }

    @Test
    void withPhysicsOffThePlayerIsCarriedAndTheSwitchOutlastsReset() {
        showScene(FIELD);
        clickOn("#physics");
        push(KeyCode.SHIFT, KeyCode.F5);
        play();
        press(KeyCode.UP);
        waitUntil(() -> player().position().y() < -300);
        release(KeyCode.UP);
        assertThat(inputs()).contains("steer Player").doesNotContain("press ArrowUp");
    }

    @Test
    void theSceneStandsBesideTheGraphAndIsPlayedThere() {
        open(FIELD);
        push(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.K);
        waitUntil(() -> surface().getWidth() > 400);
        play();
        press(KeyCode.D);
        waitUntil(() -> player().position().x() > 50);
        Node graph = lookup(".graph-editor").query();
        assertThat(onUi(() -> Views.ancestry(graph).allMatch(Node::isVisible)
                        && graph.getLayoutBounds().getWidth() > 200))
                .isTrue();
    }

    @Test
    void aBodyIsDrawnAsTheRunHasTurnedItAndAfterResetAsItIsWritten() {
        showScene(
                level(
                        "{'class':'Primitive','shape':'BOX','config':{'dimensions':{'x':200,'y':20},'angularVelocity':1.5708,'body':{'bodyType':'kinematic_vel'},'material':{'color':16711680}}}"));
        interact(() -> window.debugger().goTo(RunPosition.endOf(60)));
        waitUntil(() -> spanOf(RED).getHeight() > 190 && spanOf(RED).getWidth() < 30);
        push(KeyCode.SHIFT, KeyCode.F5);
        waitUntil(() -> spanOf(RED).getWidth() > 190);
    }
}
