package dev.tickwire.ui.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.SampleFiles;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Renames;
import dev.tickwire.files.ContentFile;
import dev.tickwire.files.tests.CheckedLevel;
import dev.tickwire.files.tests.TestSuite;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.expect.Verdict;
import dev.tickwire.sim.timeline.Breakpoint;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.sim.timeline.replay.Instance;
import dev.tickwire.sim.timeline.replay.RunPosition;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.WindowTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On the sample project, whose first scenario reaches the cellar in tick 151 and the vault in tick 299. */
class PlayingAcrossLevelsTest extends WindowTest {
    @TempDir
    Path folder;

    private Editing editing;
    private Debugger debugger;
    private Scenario playThrough;

    @BeforeEach
    void openTheProject() throws IOException {
        Path project = SampleFiles.copyProjectTo(folder.resolve("game"));
        playThrough = Scenario.read(SampleFiles.read(project.resolveSibling("levels/hall.scenario.json")));
        editing = session.editing();
        debugger = onUi(window::debugger);
        interact(() -> window.files().open(project));
        waitUntil(() -> editing.levelNamed("vault") != null && editing.unread().isEmpty());
    }

    private Moment moment() {
        return debugger.moment().get();
    }

    private void waitToBe(String level, int tick) {
        waitUntil(() -> moment().position().tick() == tick
                && editing.played().get().name().equals(level));
    }

    @Test
    void theWindowFollowsTheRunBothWaysWithItsWatchesAndResetReturnsToTheStart() {
        interact(() -> {
            debugger.mark(marks -> marks.watching("vars.score"));
            debugger.load(playThrough, 300);
        });
        waitToBe("vault", 300);
        assertThat(onUi(() -> moment().watched())).containsExactly(new Moment.Watched("vars.score", Value.of(4), ""));
        waitUntil(() -> lookup(".level-flag").queryAllAs(Label.class).stream()
                .map(Label::getText)
                .sorted()
                .toList()
                .equals(List.of("cellar", "vault")));

        interact(() -> debugger.goTo(RunPosition.endOf(200)));
        waitToBe("cellar", 200);
        clickOn("#RESET");
        waitToBe("hall", -1);
    }

    @Test
    void aKeyHeldInTheSmallSceneGoesOnSteeringInTheNextLevel() {
        Step toKey = new Step.Move("Player", Obj.of("x", Value.of(120)));
        Step toDoor = new Step.Move("Player", Obj.of("x", Value.of(260)));
        interact(() -> debugger.load(
                new Scenario(null, 4, 1, true, Map.of(1, List.of(toKey), 4, List.of(toDoor)), Arr.EMPTY), 4));
        waitToBe("hall", 4);
        push(KeyCode.F5).press(KeyCode.D);
        // The cellar's first coin lies 120 pixels from where the Player starts.
        waitUntil(() -> moment().state().level().equals("cellar")
                && moment().state().things().anyMatch(thing -> thing.name().equals("Coin1") && !thing.inWorld()));
        assertThat(onUi(() -> moment().instance()))
                .extracting(Instance::level, Instance::blueprint)
                .containsExactly("cellar", "exit");
    }

    @Test
    void theKeysGoToTheLargeSceneWhenTheNextLevelHasNoGraph() {
        OpenFile cellar = onUi(() -> editing.levelNamed("cellar"));
        interact(() -> {
            editing.apply(
                    cellar,
                    "Delete",
                    document -> document.withContent(cellar.content().asLevel().withBlueprints(Obj.EMPTY)));
            debugger.load(playThrough, 130);
        });
        waitToBe("hall", 130);
        push(KeyCode.F5);
        waitUntil(() -> editing.played().get().equals(cellar)
                && lookup(".scene-panel").queryAll().stream()
                        .anyMatch(scene ->
                                Views.hasFocusIn(scene) && Views.ancestry(scene).allMatch(Node::isVisible)));
    }

    @Test
    void aRunOutlastsALookAtAnotherLevelWhoseEditIsReplayed() {
        interact(() -> debugger.load(playThrough, 300));
        waitToBe("vault", 300);
        OpenFile hall = onUi(() -> editing.levelNamed("hall"));
        interact(() -> {
            editing.show(hall);
            editing.apply(
                    "Delete",
                    document -> document.withContent(hall.content()
                            .asLevel()
                            .withEntities(hall.content().asLevel().entities().stream()
                                    .filter(entity -> !"Coin1".equals(entity.name()))
                                    .toList())));
        });
        waitUntil(() -> moment().state().variables().stream()
                .anyMatch(each -> each.name().equals("score") && each.value().equals(Value.of(3))));
        assertThat(onUi(() -> List.of(
                        moment().state().level(),
                        editing.played().get(),
                        debugger.momentInView().get())))
                .containsExactly("vault", hall, Moment.NONE);

        clickOn("#STEP_TICK");
        waitToBe("vault", 301);
        interact(() -> editing.show(editing.levelNamed("cellar")));
        clickOn("#RESET");
        waitToBe("cellar", -1);
        assertThat(onUi(() -> debugger.startLevel().name())).isEqualTo("cellar");
    }

    @Test
    void aBreakpointInALaterLevelStopsTheRunThereAndNotAtItsNamesake() {
        interact(() -> {
            editing.show(editing.levelNamed("cellar"));
            debugger.mark(marks -> marks.with(Breakpoint.onNode("exit", "go")));
            editing.show(editing.levelNamed("hall"));
            debugger.load(playThrough, -1);
        });
        assertThat(onUi(() -> debugger.marks().get().breakpoints())).isEmpty();
        interact(() -> session.shell().actions().run(Action.NEXT_BREAKPOINT));
        waitToBe("cellar", 299);
        waitUntil(() -> "go".equals(debugger.activity().runningNode()));
    }

    @Test
    void aRenameReachesOnlyTheInputsThatWentToItsLevel() {
        Step nudge = new Step.Move("Key", Obj.of("y", Value.of(0)));
        Map<Integer, List<Step>> steps = new HashMap<>(playThrough.steps());
        steps.put(10, List.of(nudge));
        steps.put(160, List.of(nudge));
        interact(() -> debugger.load(new Scenario(null, 170, 1, true, steps, Arr.EMPTY), 170));
        waitToBe("cellar", 170);
        CompletableFuture<Scenario> recorded = new CompletableFuture<>();
        interact(() -> {
            editing.apply(
                    "Rename",
                    Renames.rename(
                            Name.of(Naming.Subject.ENTITY, "Key"),
                            "Latch",
                            editing.catalog().get()));
            debugger.recorded((program, run) -> recorded.complete(run));
        });
        assertThat(Stream.of(10, 160)
                        .map(tick -> recorded.join().stepsAt(tick).get(0).describe()))
                .containsExactly("move Key", "move Latch");
    }

    @Test
    void aRunSavedInALaterLevelIsATestOfTheFirstThatPasses() {
        interact(() -> debugger.load(playThrough, 460));
        waitToBe("vault", 460);
        Platform.runLater(() -> session.shell().actions().run(Action.SAVE_SCENARIO));
        waitUntil(() -> lookup("Save").tryQuery().isPresent());
        clickOn("Save");
        Path saved = folder.resolve("game/levels/hall-2.scenario.json");
        waitUntil(() -> Files.exists(saved));
        assertThat(SampleFiles.read(saved).get("expect").items())
                .contains(Obj.EMPTY.with("level", "vault").with("tick", 299), Obj.EMPTY.with("inLevel", "vault"));
        assertThat(new TestSuite(level -> CheckedLevel.of(ContentFile.read(level)))
                        .run(saved)
                        .verdict())
                .matches(Verdict::passed);
    }
}
