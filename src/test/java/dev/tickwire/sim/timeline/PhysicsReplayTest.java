package dev.tickwire.sim.timeline;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.sim.timeline.Timelines.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Runs;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Step;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class PhysicsReplayTest {
    /** A Player on a ledge, above a pit that counts who falls in. */
    private static Program ledge(double width) {
        return Runs.level()
                .settings("{'variables': {'falls': 0}}")
                .blueprint(
                        "count",
                        graph().node("on", "OnTrigger")
                                .node("add", "Increment", "{'name': 'falls'}")
                                .link("on.enter", "add"))
                .entityJson("{'class':'Player','name':'P','position':{'x':0,'y':-1.41}}")
                .entityJson("{'class':'Primitive','shape':'BOX','config':{'dimensions':{'x':" + width
                        + ",'y':1},'body':{'bodyType':'static'}}}")
                .entityJson("{'class':'Trigger','name':'Pit','position':{'x':0,'y':5},"
                        + "'config':{'dimensions':{'x':99,'y':1}},'events':{'onSpawned$':'count'}}")
                .program();
    }

    private static Timeline walkedOff() {
        Timeline timeline = Timelines.of(ledge(2), Scenario.IDLE);
        at(timeline, 5);
        timeline.perform(new Step.Press("D"));
        at(timeline, 120);
        return timeline;
    }

    private static Vec playerIn(Moment moment) {
        return moment.state().things().findFirst().orElseThrow().position();
    }

    @Test
    void whyLeadsFromAVariableToTheContactThatPhysicsMade() {
        Timeline timeline = walkedOff();
        assertThat(timeline.inquiry()
                        .why(timeline.moment().state().variables().get(0))
                        .causes())
                .anyMatch(cause -> cause.text().contains("Pit") && cause.text().contains("enter"));
    }

    @Test
    void theSameKeysAreReplayedOnAnEditedLevel() {
        Timeline before = walkedOff();
        Timeline same = Timelines.of(ledge(2), before.inputsUpTo(120));
        Timeline wider = Timelines.of(ledge(40), before.inputsUpTo(120));
        assertThat(playerIn(at(same, 120))).isEqualTo(playerIn(before.moment()));
        assertThat(same.inquiry().differenceFrom(before.inquiry())).isNull();
        assertThat(playerIn(at(wider, 120)).y()).isLessThan(0);
        assertThat(wider.inquiry().differenceFrom(before.inquiry())).isNotNull();
    }

    @Test
    @Timeout(30)
    void playPausesWhereALoadedScenarioEndsEvenAfterAnEdit() throws InterruptedException {
        BlockingQueue<Report> reports = new LinkedBlockingQueue<>();
        try (Player player = new Player(Runnable::run, reports::add)) {
            player.load(() -> ledge(2), walkedOff().inputsUpTo(120), 0);
            player.edit(() -> ledge(3), difference -> {});
            player.setSpeed(Double.POSITIVE_INFINITY);
            player.play();
            int tick = 0;
            while (tick < 120) {
                tick = reports.take().moment().position().tick();
            }
            assertThat(tick).isEqualTo(120);
            while (player.isPlaying()) {
                tick = reports.take().moment().position().tick();
            }
            assertThat(tick).isEqualTo(120);
        }
    }

    @Test
    void playDoesNotPauseForAScenarioThatTheUserHasTakenOver() {
        Timeline timeline = Timelines.of(ledge(2), Scenario.IDLE);
        timeline.pauseAfter(6);
        at(timeline, 5);
        timeline.perform(new Step.Press("D"));
        assertThat(timeline.playTick(false)).isTrue();
    }

    @Test
    void switchingPhysicsReplaysTheInputsUpToTheSameTick() {
        Timeline walked = walkedOff();
        try (Player player = new Player(Runnable::run, report -> {})) {
            player.load(() -> ledge(2), walked.inputsUpTo(120), 120);
            for (boolean on : new boolean[] {false, true}) {
                CompletableFuture<Vec> place = new CompletableFuture<>();
                player.setPhysics(() -> ledge(2), on);
                player.ask(timeline -> playerIn(timeline.moment()), place::complete);
                assertThat(place.join()).isEqualTo(on ? playerIn(walked.moment()) : new Vec(0, -1.41, 0));
            }
        }
    }
}
