package dev.tickwire.sim.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Runs;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.LineTracer;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.SavedScene;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PhysicsLawsTest {
    /** The state after each tick, and the trace. */
    private record History(List<SavedScene> states, List<Obj> lines) {}

    private static History play(Program program, Scenario scenario) {
        History history = new History(new ArrayList<>(), new ArrayList<>());
        scenario.play(
                program,
                scenario.ticks(),
                new LineTracer(history.lines()::add, warning -> {}, false),
                simulation -> history.states().add(simulation.save()));
        return history;
    }

    @Property(tries = 45, seed = "1")
    void aRunThatIsPutBackToAnyTickGoesOnBitForBit(@ForAll long seed) {
        Runs runs = Jumbles.of(seed);
        Program program = runs.program();
        Scenario scenario = runs.scenario(Jumbles.TICKS);
        History first = play(program, scenario);
        assertThat(first.lines()).noneMatch(line -> line.get("kind").asText().equals("error"));
        Random random = new Random(seed);
        Simulation used = scenario.play(program, 20, Tracer.NONE);
        for (int jump = 0; jump < 8; jump++) {
            int tick = random.nextInt(Jumbles.TICKS - 15);
            Simulation simulation = jump % 3 == 2 ? new Simulation(program, 9, true) : used;
            simulation.restore(first.states().get(tick));
            assertThat(simulation.save()).isEqualTo(first.states().get(tick));
            List<Obj> lines = new ArrayList<>();
            for (int next = tick + 1; next <= tick + 15; next++) {
                simulation.tick(scenario.stepsAt(next), new LineTracer(lines::add, warning -> {}, false));
                assertThat(simulation.save()).isEqualTo(first.states().get(next));
            }
            assertThat(lines)
                    .isEqualTo(first.lines().stream()
                            .filter(line -> line.get("tick").asNumber(0) > tick
                                    && line.get("tick").asNumber(0) <= tick + 15)
                            .toList());
        }
    }

    @Property(tries = 9, seed = "2")
    void aSavedScenarioGivesTheSameRunWithoutBeingSavedAtEveryTick(@ForAll long seed) {
        Runs runs = Jumbles.of(seed);
        Program program = runs.program();
        Scenario scenario = runs.scenario(Jumbles.TICKS);
        assertThat(Scenario.read(scenario.toJson())
                        .play(program, Jumbles.TICKS, Tracer.NONE)
                        .save())
                .isEqualTo(play(program, scenario).states().get(Jumbles.TICKS));
    }

    @Test
    void runsOnSeveralThreadsDoNotDisturbEachOther() {
        List<Long> inThreeD = List.of(2L, 5L, 8L, 11L);
        List<CompletableFuture<String>> together = inThreeD.stream()
                .map(seed -> CompletableFuture.supplyAsync(() -> ending(seed), job -> new Thread(job).start()))
                .toList();
        assertThat(together.stream().map(CompletableFuture::join).toList())
                .isEqualTo(inThreeD.stream().map(PhysicsLawsTest::ending).toList());
    }

    /** Where every body is and how it moves at the end, to the last bit. */
    static String ending(long seed) {
        return Jumbles.of(seed).run(Jumbles.TICKS).simulation().save().bodies().toString();
    }

    /** The libraries are loaded afresh with the sines, powers and so on of {@code Math} made to throw. */
    @Test
    void noRunCallsAFunctionThatDiffersBetweenSystems() throws Exception {
        StrictLoader loader = new StrictLoader();
        for (long seed : LongStream.range(0, 24).toArray()) {
            assertThat(loader.call(PhysicsLawsTest.class, "ending", seed)).isEqualTo(ending(seed));
        }
        assertThat(loader.loaded())
                .anyMatch(name -> name.startsWith("org.dyn4j"))
                .anyMatch(name -> name.startsWith("org.ode4j"));
    }

    static String stroll(long stage) {
        Stages chosen = List.of(Stages.values()).get((int) stage);
        Runs runs = chosen.ground().entityJson(chosen.player(0, 1, "")).at(1, "{'press':'D'}");
        return runs.run(60).simulation().world().body("P").position().toString();
    }

    @Test
    void aLevelWithoutDynamicBodiesLoadsNeitherLibrary() throws Exception {
        StrictLoader loader = new StrictLoader();
        for (long stage = 0; stage < Stages.values().length; stage++) {
            assertThat(loader.call(PhysicsLawsTest.class, "stroll", stage)).isNotNull();
        }
        assertThat(loader.loaded())
                .contains(Glide.class.getName())
                .noneMatch(name -> name.startsWith("org.dyn4j") || name.startsWith("org.ode4j"));
    }
}
