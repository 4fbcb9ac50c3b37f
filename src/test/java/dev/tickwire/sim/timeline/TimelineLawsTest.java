package dev.tickwire.sim.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Games;
import dev.tickwire.RandomLevels;
import dev.tickwire.model.Content;
import dev.tickwire.model.Obj;
import dev.tickwire.model.PinRef;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.LineTracer;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Simulation;
import dev.tickwire.sim.physics.Jumbles;
import dev.tickwire.sim.timeline.inspection.EventFilter;
import dev.tickwire.sim.timeline.inspection.Happening;
import dev.tickwire.sim.timeline.inspection.RunState;
import dev.tickwire.sim.timeline.replay.Instance;
import dev.tickwire.sim.timeline.replay.RunPosition;
import dev.tickwire.sim.timeline.replay.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class TimelineLawsTest {
    private static final int LEVELS = 34;
    private static final int JUMBLE_TICKS = 40;
    private static final int MOST_LINES = 600;

    /** A random level with what a plain run of it does. */
    private record Run(long seed, Program program, Scenario scenario, List<Obj> lines, RunState end) {
        /** The budget is a few checkpoints, so that they are thinned too. */
        Timeline timeline() {
            return new Timeline(program, scenario, tick -> true, 250_000);
        }

        List<Obj> linesIn(String level) {
            List<Obj> kept = new ArrayList<>();
            String now = program.level();
            for (Obj line : lines) {
                now = line.get("kind").asText("").equals("level")
                        ? line.get("name").asText("")
                        : now;
                if (now.equals(level)) {
                    kept.add(line);
                }
            }
            return kept;
        }

        int ticks() {
            return scenario.ticks();
        }
    }

    /** Levels that do something, but not so much that stepping through all of it takes long. */
    private static final List<Run> RUNS = Stream.iterate(1L, seed -> seed + 1)
            .flatMap(TimelineLawsTest::plainRun)
            .filter(run -> run.lines().size() > 20)
            .limit(LEVELS)
            .toList();

    /** Every fourth is a jumble of bodies, with physics on, and every third goes round among three levels. */
    private static Stream<Run> plainRun(long seed) {
        if (seed % 3 == 0) {
            List<Content> levels = List.of(
                    RandomLevels.of(seed).level(),
                    Jumbles.of(seed).program().content(),
                    RandomLevels.of(-seed).level());
            return plainRun(
                    seed,
                    Games.joining(levels),
                    RandomLevels.of(seed).scenario().withPhysics(seed % 2 == 0));
        }
        if (seed % 4 == 0) {
            return plainRun(seed, Jumbles.of(seed).program(), Jumbles.of(seed).scenario(JUMBLE_TICKS));
        }
        RandomLevels.Case random = RandomLevels.of(seed);
        return plainRun(seed, random.program(), random.scenario());
    }

    private static Stream<Run> plainRun(long seed, Program program, Scenario scenario) {
        List<Obj> lines = new ArrayList<>();
        Consumer<Obj> keep = line -> {
            if (lines.add(line) && lines.size() > MOST_LINES) {
                throw new CancellationException();
            }
        };
        try {
            Simulation end = scenario.play(program, scenario.ticks(), new LineTracer(keep, warning -> {}, true));
            return Stream.of(new Run(seed, program, scenario, lines, RunState.of(end)));
        } catch (CancellationException tooLong) {
            return Stream.empty();
        }
    }

    private static Stream<DynamicTest> forEachRun(Consumer<Run> law) {
        return RUNS.stream().map(run -> DynamicTest.dynamicTest("seed " + run.seed(), () -> law.accept(run)));
    }

    private static List<String> fields(Run run, String kind, String... keys) {
        return run.lines().stream()
                .filter(line -> line.get("kind").asText("").equals(kind))
                .map(line -> Stream.of(keys)
                        .map(key -> Values.display(line.get(key)))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    @TestFactory
    Stream<DynamicTest> steppingGivesTheSameTraceAsRunning() {
        return forEachRun(run -> {
            Timeline timeline = run.timeline();
            List<String> pins = new ArrayList<>();
            while (timeline.step(Stride.NODE, true) && timeline.position().tick() <= run.ticks()) {
                Moment moment = timeline.moment();
                Moment.Call call = moment.now().running().isEmpty()
                        ? null
                        : moment.now().running().get(moment.now().running().size() - 1);
                if (call != null && call.pin() != null) {
                    String id = Stream.concat(
                                    call.site().instance().path().stream(),
                                    Stream.of(call.site().node()))
                            .collect(Collectors.joining("/"));
                    pins.add(moment.position().tick() + " " + call.site().entity() + " " + id + " "
                            + call.pin().pin());
                }
            }
            List<String> events = IntStream.rangeClosed(0, run.ticks())
                    .boxed()
                    .flatMap(tick -> Timelines.at(timeline, tick).outline().happenings().stream())
                    .filter(each -> each.kind() == Happening.Kind.BUS)
                    .map(each -> each.position().tick() + " " + each.round() + " " + each.name() + " "
                            + Values.display(each.data()))
                    .toList();

            assertThat(pins).isEqualTo(fields(run, "node", "tick", "entity", "node", "pin"));
            assertThat(events).isEqualTo(fields(run, "event", "tick", "round", "name", "data"));
            assertThat(timeline.moment().state()).isEqualTo(run.end());
        });
    }

    @TestFactory
    Stream<DynamicTest> goingBackAndForwardAsOftenGivesTheSameStateAndTheSameFuture() {
        return forEachRun(run -> {
            Random random = new Random(run.seed());
            Timeline timeline = run.timeline();
            for (Stride stride : Stride.values()) {
                timeline.goTo(RunPosition.endOf(run.ticks()));
                timeline.step(stride, false);
                Moment start = timeline.moment();
                int taken = 0;
                for (int k = 1 + random.nextInt(12); taken < k && timeline.step(stride, false); taken++) {
                    timeline.moment();
                }
                for (int i = 0; i < taken; i++) {
                    timeline.step(stride, true);
                }
                assertThat(timeline.position()).isEqualTo(start.position());
                assertThat(timeline.moment().state()).isEqualTo(start.state());
                assertThat(Timelines.at(timeline, run.ticks()).state()).isEqualTo(run.end());
            }
        });
    }

    @TestFactory
    Stream<DynamicTest> lookingChangesNothing() {
        return forEachRun(run -> {
            Random random = new Random(run.seed());
            AtomicInteger ticksAllowed = new AtomicInteger(Integer.MAX_VALUE);
            Timeline looked =
                    new Timeline(run.program(), run.scenario(), tick -> ticksAllowed.decrementAndGet() >= 0, 250_000);
            List<String> blueprints = run.program().content().blueprintNames();
            looked.setBreakpoints(
                    List.of(
                            Breakpoint.on(Breakpoint.Kind.EVENT, "").when("count(\"Thing\") > time"),
                            Breakpoint.on(Breakpoint.Kind.VARIABLE, "")),
                    Map.of());
            for (int i = 0; i < 8; i++) {
                looked.setFocus(Focus.NONE
                        .onBlueprint(blueprints.get(random.nextInt(blueprints.size())), List.of())
                        .watching(List.of("self.position", "value", "vars.missing", "entity(\"Nobody\")")));
                looked.goTo(RunPosition.endOf(random.nextInt(run.ticks())));
                looked.step(Stride.NODE, false);
                looked.step(Stride.NODE, false);
                Moment moment = looked.moment();
                looked.inquiry().why(moment.position());
                moment.state().variables().stream().limit(2).forEach(looked.inquiry()::why);
                looked.inquiry().find(new EventFilter("", Set.of(EventFilter.Group.UNHEARD)));
                ticksAllowed.set(random.nextInt(40));
                try {
                    looked.fillIn();
                } catch (CancellationException halfDone) {
                    // What it had done by then must do no harm either.
                }
                ticksAllowed.set(Integer.MAX_VALUE);
                looked.runToBreakpoint(false);
            }
            Moment end = Timelines.at(looked, run.ticks());
            Moment unlooked = Timelines.at(run.timeline(), run.ticks());

            assertThat(end.state()).isEqualTo(run.end());
            assertThat(end.overview().ticks()).isEqualTo(unlooked.overview().ticks());
            assertThat(end.overview().log()).isEqualTo(unlooked.overview().log());
        });
    }

    @TestFactory
    Stream<DynamicTest> aPinsCountIsHowOftenThePlainRunFiredItHoweverThePositionWasReached() {
        return forEachRun(run -> {
            Timeline timeline = run.timeline();
            int tick = run.ticks() * 2 / 3;
            timeline.goTo(RunPosition.endOf(run.ticks()));
            for (String blueprint : run.program().content().blueprintNames()) {
                timeline.setFocus(Focus.NONE.onBlueprint(blueprint, List.of()));
                Timelines.at(timeline, tick);
                timeline.fillIn();
                assertCounts(run, timeline.moment());
            }
        });
    }

    @TestFactory
    Stream<DynamicTest> aMomentOfPlayKeepsItsCountsWhileTheRunGoesOn() {
        return forEachRun(run -> {
            for (String blueprint : run.program().content().blueprintNames()) {
                Timeline timeline = run.timeline();
                timeline.setFocus(Focus.NONE.onBlueprint(blueprint, List.of()));
                timeline.moment();
                List<Moment> shown = new ArrayList<>();
                while (timeline.position().tick() < run.ticks() && timeline.playTick(true)) {
                    shown.add(timeline.momentInPlay());
                }
                shown.stream()
                        .filter(moment ->
                                moment.tally() != null && moment.tally().isWhole())
                        .forEach(moment -> assertCounts(run, moment));
            }
        });
    }

    /** Each input that the plain run ever fires has the count and last tick that it had by then, or nothing before its first. */
    private static void assertCounts(Run run, Moment moment) {
        Instance shown = moment.instance();
        boolean alone = shown != null
                && moment.state().entities().stream()
                        .anyMatch(each -> each.name().equals(shown.entity())
                                && each.plan().bindings().size() == 1);
        if (!alone || !shown.path().isEmpty()) {
            return;
        }
        Map<PinRef, List<Integer>> fired = run.linesIn(shown.level()).stream()
                .filter(line -> line.get("kind").asText("").equals("node")
                        && line.get("entity").asText("").equals(shown.entity())
                        && !line.get("node").asText("").contains("/"))
                .collect(Collectors.groupingBy(
                        line -> new PinRef(
                                line.get("node").asText(""), line.get("pin").asText("")),
                        Collectors.mapping(line -> (int) line.get("tick").asNumber(0), Collectors.toList())));
        fired.forEach((pin, ticks) -> {
            List<Integer> byThen = ticks.stream()
                    .filter(tick -> tick <= moment.position().tick())
                    .toList();
            Tally.Firing firing = moment.tally().ofPin(moment.tally().end(List.of(), pin, false), false);
            assertThat(firing == null ? List.of() : List.of(firing.count(), firing.tick()))
                    .isEqualTo(byThen.isEmpty() ? List.of() : List.of(byThen.size(), byThen.get(byThen.size() - 1)));
        });
    }
}
