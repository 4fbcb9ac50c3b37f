package dev.tickwire.sim.timeline;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.sim.timeline.Timelines.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Null;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.inspection.Cause;
import dev.tickwire.sim.timeline.inspection.EntityLabels;
import dev.tickwire.sim.timeline.inspection.Explanation;
import dev.tickwire.sim.timeline.inspection.Happening;
import dev.tickwire.sim.timeline.inspection.Hearing;
import dev.tickwire.sim.timeline.inspection.Receiver;
import dev.tickwire.sim.timeline.inspection.RunState;
import dev.tickwire.sim.timeline.replay.Instance;
import dev.tickwire.sim.timeline.replay.RunPosition;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MissedEventsTest {

    private static final Instance A = new Instance("L", "A", Entity.ATTACH_EVENT, List.of(), "A0", "A");

    /** A is removed in tick 1; B sends in tick 3. */
    private static Timeline removedThenSent(Graphs listener, boolean keep, String sender, String settings) {
        Runs level = Runs.level()
                .entity(
                        "A",
                        listener.logs("log")
                                .link("hear", "log")
                                .node("go", "Destroy", "{'keep': " + keep + "}")
                                .input("die", "go"))
                .entity("B", graph().node("send", sender, settings).input("send", "send"));
        Timeline timeline = Timelines.of(level);
        timeline.perform(new Step.Input("A", "die", Null.NULL));
        at(timeline, 2);
        timeline.perform(new Step.Input("B", "send", Null.NULL));
        at(timeline, 3);
        return timeline;
    }

    private static Happening lastEvent(Timeline timeline) {
        List<Happening> all = timeline.moment().outline().happenings();
        return all.get(all.size() - 1);
    }

    @Test
    void aCoinThatItsBindingRemovesMissesTheTriggerAndBusAndWhySaySo() {
        Runs level = Runs.level()
                .settings("{'variables': {'coins': 0}}")
                .blueprint(
                        "count",
                        graph().node("on", "OnTrigger")
                                .node("up", "Increment", "{'name': 'coins'}")
                                .link("on.enter", "up"))
                .entityJson("""
                        {'class': 'Trigger', 'name': 'Zone', 'config': {'dimensions': {'x': 9, 'y': 9}},
                         'events': {'onEntityEntered': {'type': 'RemoveEntity', 'settings': {'dispose': true}}}}""")
                .entityJson(
                        "{'class': 'Primitive', 'name': 'Coin', 'shape': 'CIRCLE', 'config': {'radius': 1}, 'events': {'onSpawned$': 'count'}}");
        Timeline timeline = Timelines.of(level);
        Happening enter = at(timeline, 1).outline().happenings().stream()
                .filter(Happening::isContact)
                .findFirst()
                .orElseThrow();
        RunState.Variable coins = at(timeline, 9).state().variables().get(0);
        String missed = "OnTrigger on Coin missed \"trigger\" in tick 1, because Coin was removed first.";

        assertThat(enter.hearing().outcome()).isEqualTo(Hearing.Outcome.LISTENERS_GONE);
        assertThat(enter.hearing().receivers(Receiver.Fate.REMOVED))
                .extracting(each -> each.site().entity())
                .containsExactly("Coin");
        Explanation ofNode = timeline.inquiry()
                .why(new Instance("L", "Coin", Entity.ATTACH_EVENT, List.of(), "count", "Coin"), "up");
        assertThat(ofNode.remarks()).isEqualTo("Increment \"coins\" has not run on Coin. " + missed);
        assertThat(ofNode.causes())
                .extracting(Cause::text)
                .startsWith("Coin left the world")
                .contains("onEntityEntered of Zone fired with Coin");
        assertThat(timeline.inquiry().why(coins).remarks()).endsWith(missed);
        assertThat(timeline.inquiry().why(coins).causes()).isEqualTo(ofNode.causes());
        assertThat(timeline.inquiry().why(enter.position()).remarks()).isEqualTo(missed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Listen     | Emit           | {'name': 'x'}
            OnEvent    | Emit           | {'name': 'x'}
            Listen     | EmitTo         | {'name': 'x', 'target': 'A'}
            OnDispatch | Dispatch       | {'name': 'x', 'target': 'A'}
            OnGlobal   | EmitGlobal     | {'name': 'x'}
            """)
    void aListenerOfAnyKindIsNamedWhetherItsEntityWasKeptOrDestroyed(String listener, String sender, String settings) {
        for (boolean keep : List.of(true, false)) {
            Timeline timeline =
                    removedThenSent(graph().node("hear", listener, "{'name': 'x'}"), keep, sender, settings);
            assertThat(lastEvent(timeline).hearing().receivers())
                    .extracting(Receiver::fate)
                    .containsExactly(Receiver.Fate.REMOVED);
            Explanation answer = timeline.inquiry().why(A, "log");
            assertThat(answer.remarks())
                    .endsWith(listener + " \"x\" on A missed \"x\" in tick 3, because A was removed first.");
            assertThat(answer.causes().get(0).text()).isEqualTo("A left the world");
        }
    }

    @Test
    void aListenerForAnotherEventIsNotNamedButWhyStillSaysThatItsEntityIsGone() {
        Timeline timeline =
                removedThenSent(graph().node("hear", "Listen", "{'name': 'y'}"), false, "Emit", "{'name': 'x'}");
        assertThat(lastEvent(timeline).hearing().outcome()).isEqualTo(Hearing.Outcome.NO_LISTENER);
        assertThat(timeline.inquiry().why(A, "log").remarks()).contains("A has been out of the world since tick 1.");
    }

    @Test
    void anEventThatIsYetToComeHasNotBeenMissed() {
        Timeline timeline =
                removedThenSent(graph().node("hear", "Listen", "{'name': 'x'}"), false, "Emit", "{'name': 'x'}");
        timeline.goTo(RunPosition.endOf(2));
        assertThat(timeline.inquiry().why(A, "log").remarks()).doesNotContain("missed");
    }

    @Test
    void unnamedEntitiesAreCalledAsInTheLevelTree() {
        Level level = Level.EMPTY.withEntities(List.of(
                Entity.of("Tile"), Entity.of("Tile_0"), Entity.of("Tile").withName("my cave__Tile_2")));
        assertThat(new EntityLabels("my cave", level).in("my cave__Tile_0 hit my cave__Tile_0_1, not my cave__Tile_2"))
                .isEqualTo("Tile #0 hit Tile_0 #1, not my cave__Tile_2");
    }
}
