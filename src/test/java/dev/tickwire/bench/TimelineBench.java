package dev.tickwire.bench;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.bench.Figures.print;
import static dev.tickwire.bench.Figures.spread;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import dev.tickwire.model.Content;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.timeline.Focus;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.sim.timeline.Player;
import dev.tickwire.sim.timeline.Stride;
import dev.tickwire.sim.timeline.Timeline;
import dev.tickwire.sim.timeline.replay.Overview;
import dev.tickwire.sim.timeline.replay.RunPosition;
import dev.tickwire.sim.timeline.replay.TickSummary;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;

/** Measures the rewindable run, and prints a JSON line for each figure. Run it with {@code -Xmx512m}. */
public final class TimelineBench {
    private static final int LONG_RUN = 100_000;
    private static final int MOVES = 200;
    private static final int CROWD = 5_000;
    private static final Focus ON_GRAPH = Focus.NONE.onBlueprint(Content.LONE, List.of());

    private TimelineBench() {}

    public static void main(String[] args) throws InterruptedException {
        longRun();
        for (String shape : Loads.SHAPES) {
            rate(shape, Loads.shape(shape));
        }
        crowd();
        pause("10,000 events a tick", flood(10_000).program());
        pause(
                "1,000,000 firings a tick",
                Runs.lone(graph().node("tick", "OnTick")
                                .node("loop", "For", "{'last': 999990}")
                                .node("body", "Relay")
                                .link("tick", "loop")
                                .link("loop.body", "body"))
                        .program());
    }

    /** Each tick has that many events, in two rounds, and each is heard. */
    static Runs flood(int events) {
        return Runs.lone(graph().node("tick", "OnTick")
                .node("loop", "For", "{'last': " + events / 2 + "}")
                .node("ping", "Emit", "{'name': 'ping'}")
                .node("hear", "Listen", "{'name': 'ping'}")
                .node("pong", "Emit", "{'name': 'pong'}")
                .node("end", "Listen", "{'name': 'pong'}")
                .link("tick", "loop")
                .chain("loop.body", "ping")
                .chain("hear", "pong"));
    }

    /** A move is timed up to the moment that the window would show. */
    private static void longRun() {
        Timeline timeline = new Timeline(Runs.lone(Loads.chain(100)).program(), Scenario.IDLE, tick -> true);
        timeline.setFocus(ON_GRAPH);
        while (timeline.position().tick() < LONG_RUN) {
            timeline.playTick(false);
        }
        Random random = new Random(1);
        moves("jump", timeline, () -> timeline.goTo(RunPosition.endOf(random.nextInt(LONG_RUN))));
        for (Stride stride : List.of(Stride.TICK, Stride.NODE)) {
            timeline.goTo(RunPosition.endOf(LONG_RUN));
            moves("back a " + stride.label(), timeline, () -> timeline.step(stride, false));
        }
        for (Stride stride : List.of(Stride.EVENT, Stride.ROUND)) {
            moves("back to the last " + stride.label() + ", with none in the run", timeline, () -> {
                timeline.goTo(RunPosition.endOf(LONG_RUN));
                timeline.step(stride, false);
            });
        }
        timeline.goTo(RunPosition.endOf(LONG_RUN));
        timeline.moment();
        timeline.fillIn();
        moves("jump, with counts", timeline, () -> timeline.goTo(RunPosition.endOf(random.nextInt(LONG_RUN))));
        print(Figures.withHeap(Figures.line("timeline-memory"))
                .with("ticks", timeline.moment().overview().horizon()));
    }

    private static void moves(String name, Timeline timeline, Runnable move) {
        double[] millis = new double[MOVES];
        for (int i = 0; i < MOVES; i++) {
            long start = System.nanoTime();
            move.run();
            timeline.moment();
            millis[i] = (System.nanoTime() - start) / 1e6;
        }
        print(spread(Figures.line("timeline-move").with("move", name).with("ticks", LONG_RUN), millis));
    }

    /** Plays at full speed as the editor does, on the player's thread and with reports; the first rounds warm up. */
    private static void rate(String shape, Graphs graph) throws InterruptedException {
        Program program = Runs.lone(graph).program();
        double[] rates = new double[5];
        for (int round = -2; round < rates.length; round++) {
            try (Played played = new Played(program)) {
                long start = System.nanoTime();
                played.player.play();
                Thread.sleep(500);
                Overview run = played.pause().overview();
                double seconds = (System.nanoTime() - start) / 1e9;
                rates[Math.max(0, round)] =
                        run.ticks().stream().mapToLong(TickSummary::firings).sum() / seconds;
            }
        }
        print(Figures.line("timeline-play")
                .with("shape", shape)
                .with("firingsPerSecond", Math.rint(Figures.median(rates))));
    }

    /** A frame of play in real time, on the player's thread, with every tenth entity moving. */
    private static void crowd() {
        Timeline timeline = new Timeline(Loads.crowd(CROWD), Scenario.IDLE.withPhysics(false), tick -> true);
        timeline.setFocus(Focus.NONE.onBlueprint("guard", List.of()));
        double[] millis = new double[MOVES];
        for (int i = -MOVES; i < MOVES; i++) {
            long start = System.nanoTime();
            timeline.playTick(true);
            timeline.momentInPlay();
            millis[Math.max(0, i)] = (System.nanoTime() - start) / 1e6;
        }
        print(spread(Figures.line("timeline-frame").with("entities", CROWD), millis));
    }

    private static void pause(String load, Program program) throws InterruptedException {
        double[] millis = new double[15];
        try (Played played = new Played(program)) {
            for (int i = -3; i < millis.length; i++) {
                played.player.play();
                Thread.sleep(150 + 7L * i);
                long start = System.nanoTime();
                played.pause();
                millis[Math.max(0, i)] = (System.nanoTime() - start) / 1e6;
            }
        }
        print(spread(Figures.line("timeline-pause").with("load", load), millis));
    }

    /** A player at full speed, with the graph in view. */
    private static final class Played implements AutoCloseable {
        final Player player = new Player(Runnable::run, report -> {});

        Played(Program program) {
            player.setSpeed(Double.POSITIVE_INFINITY);
            player.refocus(none -> ON_GRAPH);
            player.load(() -> program, Scenario.IDLE, -1);
        }

        /** Returns once the run stands still and its moment is made. */
        Moment pause() {
            CompletableFuture<Moment> shown = new CompletableFuture<>();
            player.pause();
            player.ask(Timeline::moment, shown::complete);
            return shown.join();
        }

        @Override
        public void close() {
            player.close();
        }
    }
}
