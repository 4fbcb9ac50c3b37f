package dev.tickwire.ui.debug;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import dev.tickwire.SampleFiles;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Renames;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.Stride;
import dev.tickwire.sim.timeline.replay.RunPosition;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.WindowTest;
import dev.tickwire.ui.debug.bus.BusPanel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.robot.Motion;

class DebuggerWindowTest extends WindowTest {
    private static final Runs COUNTING =
            Runs.level().settings("{'variables': {'n': 0}}").entity("A", counter(1));

    private static Graphs counter(int by) {
        return graph().node("tick", "OnTick")
                .node("up", "Increment", "{'name': 'n', 'by': " + by + "}")
                .logs("log")
                .chain("tick", "up", "log");
    }

    private Debugger debugger() {
        return window.debugger();
    }

    private void start(Content content, int tick) {
        open(content);
        interact(() -> debugger().load(Scenario.IDLE, tick));
        waitUntil(() -> debugger().report().get().program() != null
                && debugger().report().get().program().content().equals(content)
                && position().tick() == tick);
    }

    private RunPosition position() {
        return debugger().moment().get().position();
    }

    /** The rows in view under a selector, from top to bottom and left to right. */
    private List<Node> rows(String selector) {
        return window.stage().getScene().getRoot().lookupAll(selector + " .list-cell").stream()
                .filter(cell -> cell.getAccessibleText() != null
                        && Stream.iterate(cell, Objects::nonNull, Node::getParent)
                                .allMatch(Node::isVisible))
                .sorted(Comparator.<Node>comparingDouble(
                                cell -> cell.localToScene(0, 0).getX())
                        .thenComparingDouble(cell -> cell.localToScene(0, 0).getY()))
                .toList();
    }

    private Node row(String selector, String... parts) {
        Supplier<Optional<Node>> found = () -> rows(selector).stream()
                .filter(cell -> Stream.of(parts).allMatch(cell.getAccessibleText()::contains))
                .findFirst();
        waitUntil(() -> found.get().isPresent());
        return onUi(() -> found.get().orElseThrow());
    }

    private void waitForText(String selector, String part) {
        waitUntil(() -> lookup(selector)
                .tryQueryAs(Labeled.class)
                .filter(label -> label.getText().contains(part))
                .isPresent());
    }

    @Test
    void theStateShowsInWatchAndOnTheTimelineAndIsSetFromADropDown() {
        start(
                Runs.level()
                        .entity(
                                "A",
                                graph().node("m", "States", "{'states': ['calm', 'angry'], 'variable': 'mood'}")
                                        .node("wait", "Delay")
                                        .link("m.enter:calm", "wait")
                                        .link("wait", "m.go:angry"))
                        .program()
                        .content(),
                110);
        Callable<List<String>> bands = () -> lookup(".state-band").queryAllAs(Labeled.class).stream()
                .sorted(Comparator.comparingDouble(Node::getLayoutX))
                .map(Labeled::getText)
                .toList();
        waitUntil(() -> bands.call().equals(List.of("calm", "angry")));
        doubleClickOn(row("#watch", "mood", "angry"));
        waitForFocusIn("#input-value");
        type(KeyCode.UP, KeyCode.ENTER);
        targetWindow(window.stage());
        interact(() -> debugger().step(Stride.TICK, true));
        row("#watch", "mood", "calm");
        waitUntil(() -> bands.call().size() == 3);
    }

    private void answerWith(String key, String value) {
        waitForFocusIn("#input-" + key);
        push(KeyCode.SHORTCUT, KeyCode.A).write(value).push(KeyCode.ENTER);
        targetWindow(window.stage());
    }

    private void waitForFocusIn(String selector) {
        waitUntil(() -> lookup(selector).tryQuery().filter(Views::hasFocusIn).isPresent());
        targetWindow(onUi(() -> lookup(selector).query().getScene().getWindow()));
    }

    @Test
    void afterSavingUnderAnotherNameTheRunNamesItsEntitiesAsTheCommandLineWill(@TempDir Path folder) {
        start(Level.EMPTY.withEntities(List.of(Entity.of("Coin"))), 2);
        List<String> notices = new ArrayList<>();
        interact(() -> {
            session.shell().onNotice(notice -> notices.add(notice.text()));
            session.editing().file().set(folder.resolve("cave.json"));
        });
        waitUntil(() -> debugger().report().get().program().name().equals("cave"));
        assertThat(onUi(() ->
                        debugger().moment().get().state().entities().get(0).name()))
                .isEqualTo("cave__Coin_0");
        assertThat(onUi(() -> List.copyOf(notices))).isEmpty();
    }

    @Test
    void roundsAreSteppedThroughBothWaysAndAReceiverLeadsToItsNode() {
        start(SampleFiles.level("damage-cascade"), -1);
        clickOn("#STEP_ROUND").clickOn("#STEP_ROUND");
        waitForText("#readout", "round 2 of 3");
        row(".round", "died", "by Player");
        assertThat(onUi(() ->
                        rows(".round").stream().map(Node::getAccessibleText).toList()))
                .noneMatch(text -> text.contains("game-over"));

        clickOn(row(".round", "Player", "OnEvent"));
        waitUntil(() -> session.navigation().selection().get() instanceof Selection.Items items
                && items.items().equals(Set.of(Item.node("hit")))
                && debugger().moment().get().instance().entity().equals("Player"));
        waitForText(".event-explanation", "Heard by 1 receiver");

        push(KeyCode.SHIFT, KeyCode.F7);
        waitForText("#readout", "round 1 of 3");
        clickOn("#RESET");
        waitForText("#readout", "not started");
    }

    @Test
    void playStopsAtABreakpointWithItsNodeRunningAndWhyExplainsIt() {
        start(COUNTING.program().content(), -1);
        interact(() -> session.navigation().reveal(new Place.OfNode("A0", "log")));
        push(KeyCode.F9).push(KeyCode.F5);
        waitForText("#bus-status", "Breakpoint: Log \"log\" in A0");
        row("#watch", "Log \"log\" in A0");
        assertThat(onUi(() -> debugger().activity().runningNodes())).containsExactly("tick", "up", "log");
        assertThat(onUi(() -> debugger().playing().get())).isFalse();

        clickOn("#WHY");
        doubleClickOn(row("#causes", "Increment"));
        waitUntil(() -> "up".equals(debugger().activity().runningNode()));
    }

    @Test
    void anEventEmittedByHandIsFoundByTheFilterAsUnheard() {
        start(COUNTING.program().content(), 3);
        push(KeyCode.SHORTCUT, KeyCode.M);
        waitForFocusIn("#input-emit");
        write("hello").push(KeyCode.ENTER);
        targetWindow(window.stage());
        waitForText("#bus-status", "Next tick: emit hello");
        clickOn("#STEP_TICK").clickOn("#STEP_TICK").clickOn("#event-filter").write("hel");
        row("#found", "tick 4", "hello", "by outside", "no listener");
        assertThat(onUi(() -> rows(".round"))).isEmpty();
        assertThat(lookup("#bus-advice").query().isVisible()).isFalse();

        clickOn("#outcomes").clickOn("Heard");
        waitForText("#bus-status", "0 results");
        clickOn("Unheard");
        waitForText("#bus-status", "1 result");
    }

    @Test
    void aKindOfStepWithoutAShortcutHasADialogTooWhichSaysWhatItLacks() {
        start(SampleFiles.level("coin-count"), 1);
        clickOn("#send").clickOn("Other steps");
        waitUntil(() -> lookup("Move an entity…").tryQuery().isPresent());
        moveTo("Fire a node's output…", Motion.HORIZONTAL_FIRST).clickOn("Move an entity…");
        waitForFocusIn("#input-position");
        push(KeyCode.ENTER);
        waitForText("#input-objection", "Position: expected x, y or z");
        write("12").push(KeyCode.ENTER);
        targetWindow(window.stage());
        waitUntil(() -> debugger().moment().get().nextInputs().size() == 1);
        assertThat(onUi(() -> debugger().moment().get().nextInputs().get(0)))
                .isInstanceOfSatisfying(Step.Move.class, move -> {
                    assertThat(move.entity()).isEqualTo("Ground");
                    assertThat(move.position().get("x")).isEqualTo(Value.of(12));
                });
    }

    @Test
    void aVariableIsSetFromWatchAndAnEntitysEventIsFiredWithThePlayer() {
        start(SampleFiles.level("damage-cascade"), 1);
        doubleClickOn(row("#watch", "hp"));
        answerWith("value", "250");
        row("#watch", "hp", "100 → 250");

        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.I);
        waitForFocusIn("#input-value");
        push(KeyCode.ENTER);
        targetWindow(window.stage());
        waitUntil(() -> debugger().moment().get().nextInputs().size() == 2);
        clickOn("#STEP_TICK");
        row("#watch", "hp", "150");
    }

    @Test
    void theTimelinesLastNumberMakesWayForThePlayhead() {
        start(COUNTING.program().content(), 118);
        Node caption = lookup(".timeline-caption").query();
        waitUntil(() -> !caption.isVisible());
        interact(() -> debugger().goTo(RunPosition.endOf(10)));
        waitUntil(caption::isVisible);
    }

    @Test
    void theTimelineIsScrubbedAndWatchAndLogFollow() {
        start(COUNTING.program().content(), 100);
        clickOn("#watch-expression").write("7*vars.n ").push(KeyCode.ENTER);
        row("#watch", "7*vars.n", "700");
        clickOn("#timeline");
        waitUntil(() -> position().tick() < 100);
        int tick = onUi(() -> position().tick());

        assertThat(tick).isBetween(58, 62);
        row("#watch", "7*vars.n", String.valueOf(7 * tick));
        show(Panel.LOG);
        row("#log", "tick " + tick + " ", "log: ");
    }

    @Test
    void anEditIsReplayedToTheSameTickWithTheFirstDifferenceShown() {
        start(COUNTING.program().content(), 10);
        interact(() -> session.editing()
                .apply(
                        "Double",
                        document -> document.withContent(document.content()
                                .withBlueprint("A0", counter(2).build()))));
        row("#watch", "n · level · 20");
        waitForText(
                ".bus-panel .notification-bar .label",
                "tick 1. Before: n changed from 0 to 1.\nNow: n changed from 0 to 2.");
    }

    @Test
    void inputsGivenByHandFollowARename() {
        start(COUNTING.program().content(), 2);
        interact(() -> debugger().perform(new Step.SetVariable(null, "n", Value.of(100))));
        clickOn("#STEP_TICK");
        row("#watch", "n · level · 101");
        interact(() -> session.editing()
                .apply("Rename", Renames.rename(Name.variable("n", null), "count", Catalog.standard())));
        row("#watch", "count · level · 101");
    }

    @Test
    void aSpawnStormEndsThePlayWithItsErrorOnShow() {
        start(
                Runs.level()
                        .settings("{'templates': {'bit': {'class': 'Thing'}}}")
                        .entity(
                                "A",
                                graph().node("tick", "OnTick")
                                        .node("loop", "For", "{'last': 200000}")
                                        .node("make", "Spawn", "{'template': 'bit'}")
                                        .link("tick", "loop")
                                        .link("loop.body", "make"))
                        .program()
                        .content(),
                0);
        push(KeyCode.F5);
        waitForText("#readout", "tick 1 · ended");
        waitForText(".event-explanation", "Spawn");
        assertThat(onUi(() -> debugger().playing().get())).isFalse();
    }

    @Test
    void theListenersAreListedAndFiltered() {
        start(SampleFiles.level("damage-cascade"), 0);
        clickOn("#listeners");
        TableView<?> table = lookup(".listener-table").queryTableView();
        int all = onUi(() -> debugger().moment().get().state().listeners().size());
        waitUntil(() -> table.getItems().size() == all);
        clickOn("#event-filter").write("died");
        waitUntil(() -> table.getItems().size() < all && !table.getItems().isEmpty());
    }

    @Test
    void aLevelThatCannotLoadSaysWhyAndMendingItBringsTheRunBack() {
        start(COUNTING.program().content(), 10);
        Level twins = Runs.level().entity("A").entity("B").program().content().asLevel();
        interact(() -> session.editing()
                .apply(
                        "Break",
                        document -> document.withContent(
                                twins.withEntity(1, twins.entities().get(0)))));
        waitForText("#bus-advice", "The level cannot run.");
        interact(session.editing()::undo);
        row("#watch", "n · level · 10");
    }

    @Test
    void watchShowsWhereTheRunHasTakenTheSelectedEntity() {
        start(
                Runs.level()
                        .entity(
                                "A",
                                graph().node("s", "OnStart")
                                        .node("go", "SetVelocity", "{'velocity': {'x': 60, 'y': 0}}")
                                        .chain("s", "go"))
                        .entity("B")
                        .settings("{'parents': {'A': 'B'}}")
                        .program()
                        .content(),
                30);
        interact(() -> session.navigation().reveal(new Place.OfEntity(0)));
        row("#watch", "position · 30, 0");
        row("#watch", "velocity · 60, 0");
        row("#watch", "parent · B");
    }

    @Test
    void aResourceIsDelayedAndAnotherFailedByHandAndTheLogIsFiltered() {
        start(SampleFiles.level("loading-screen"), 0);
        doubleClickOn(row("#watch", "hero.png"));
        answerWith("seconds", "2");
        waitForText("#bus-status", "Next tick: load assets/hero.png after 2 s");
        moveTo(row("#watch", "music.ogg")).clickOn(named("#watch", "Fail now"));
        row("#watch", "music.ogg", "to fail");

        clickOn("#STEP_TICK");
        show(Panel.LOG);
        clickOn(named("#bottom-tabs", "Filter the log")).write("without");
        row("#log", "going on without", "music.ogg");
        assertThat(onUi(() -> rows("#log"))).hasSize(1);
        write("x");
        waitUntil(() -> lookup("No line of the log passes the filter.")
                .tryQuery()
                .filter(label -> Views.ancestry(label).allMatch(Node::isVisible))
                .isPresent());
    }

    @Test
    void aCoinThatWasRemovedFirstIsToldOfUnderItsNameInTheTree() {
        start(
                Runs.level()
                        .blueprint(
                                "count",
                                graph().node("on", "OnTrigger").logs("log").link("on.enter", "log"))
                        .entityJson("""
        {'class': 'Trigger', 'name': 'Zone', 'config': {'dimensions': {'x': 9, 'y': 9}},
         'events': {'onEntityEntered': {'type': 'RemoveEntity', 'settings': {'dispose': true}}}}""")
                        .entityJson(
                                "{'class': 'Primitive', 'shape': 'CIRCLE', 'config': {'radius': 1}, 'events': {'onSpawned$': 'count'}}")
                        .program()
                        .content(),
                1);
        row(".round", "trigger", "Primitive #1 removed first");
        interact(() -> session.navigation().reveal(new Place.OfNode("count", "log")));
        clickOn("#WHY");
        waitForText(".event-explanation", "because Primitive #1 was removed first");
        row("#causes", "Primitive #1 left the world");
    }

    @Test
    void aListInWatchIsUnfoldedBesideItsRow() {
        start(
                Runs.level()
                        .settings("{'variables': {'bag': ['key', 'map']}}")
                        .program()
                        .content(),
                0);
        clickOn(row("#watch", "bag"));
        waitUntil(() -> lookup("1: \"map\"").tryQuery().isPresent());
    }

    @Test
    void aPauseLeavesTheLatestEventsToBeLookedAt() {
        start(SampleFiles.level("damage-cascade"), -1);
        push(KeyCode.F5);
        row(".round", "game-over");
        waitUntil(() -> position().tick() > debugger().moment().get().outline().tick());
        push(KeyCode.F5);
        waitForText("#bus-status", "in 3 rounds");
        waitForText("#bus-status", "Latest events: tick");
        clickOn(row(".round", "died", "by Player"));
        waitForText(".event-explanation", "Heard by");
    }

    @Test
    void closingTheAnswerToWhyLeavesTheFocusInTheBusPanel() {
        start(COUNTING.program().content(), 10);
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.Y);
        waitForText(".event-explanation", "Nothing is running");
        Node side = onUi(() -> lookup(".event-side").query());
        Node close = onUi(() -> from(side)
                .lookup((Node node) -> "Close".equals(node.getAccessibleText()))
                .query());
        clickOn(close);
        waitUntil(() -> debugger().explanation().get() == null
                && Views.hasFocusIn(
                        lookup((Node node) -> node instanceof BusPanel).query()));
    }
}
