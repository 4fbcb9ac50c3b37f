package dev.tickwire.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.RandomLevels;
import dev.tickwire.model.Arr;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.LineTracer;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.nodes.Library;
import dev.tickwire.sim.expect.Candidates;
import dev.tickwire.sim.expect.Coverage;
import dev.tickwire.sim.expect.Expectation;
import dev.tickwire.sim.expect.TestRun;
import dev.tickwire.sim.expect.Verdict;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Laws that hold for any level. */
class SimulationLawsTest {

    private static List<Obj> trace(RandomLevels.Case sample, boolean nodes) {
        List<Obj> lines = new ArrayList<>();
        sample.scenario()
                .play(sample.program(), sample.scenario().ticks(), new LineTracer(lines::add, warning -> {}, nodes));
        return lines;
    }

    @Property(tries = 300, seed = "1")
    void theSameLevelSeedAndStepsGiveTheSameRunHoweverCloselyItIsWatched(@ForAll long seed) {
        List<Obj> detailed = trace(RandomLevels.of(seed), true);
        detailed.removeIf(line -> line.get("kind").equals(new Str("node")));
        assertThat(trace(RandomLevels.of(seed), false)).isEqualTo(detailed);
    }

    @Property(tries = 300, seed = "2")
    void aSavedRunGoesOnAlikeInItsOwnSimulationAndInAnyOther(
            @ForAll long seed, @ForAll @IntRange(max = 8) int savedTick, @ForAll boolean physics) {
        RandomLevels.Case sample = RandomLevels.of(seed);
        Scenario scenario = sample.scenario().withPhysics(physics);
        Simulation original = scenario.play(sample.program(), savedTick, Tracer.NONE);
        SavedScene saved = original.save();
        Function<Simulation, List<Obj>> rest = simulation -> {
            List<Obj> lines = new ArrayList<>();
            while (simulation.lastTick() < scenario.ticks()) {
                simulation.tick(
                        scenario.stepsAt(simulation.lastTick() + 1), new LineTracer(lines::add, warning -> {}, true));
            }
            return lines;
        };
        List<Obj> first = rest.apply(original);
        SavedScene end = original.save();
        Simulation elsewhere = new Simulation(sample.program(), 99, physics);
        IntStream.range(0, 6).forEach(tick -> elsewhere.tick(List.of(), Tracer.NONE));

        for (Simulation simulation : List.of(original, new Simulation(sample.program(), 99, physics), elsewhere)) {
            simulation.restore(saved);
            assertThat(simulation.save())
                    .isEqualTo(saved)
                    .hasSameHashCodeAs(saved)
                    .isNotEqualTo(end);
            assertThat(rest.apply(simulation)).isEqualTo(first);
            assertThat(simulation.save()).isEqualTo(end);
        }
    }

    @Property(tries = 100, seed = "3")
    void aScenarioReadsBackAsItWasWritten(@ForAll long seed) {
        Scenario scenario = RandomLevels.of(seed).scenario();
        assertThat(Scenario.read(scenario.toJson())).isEqualTo(scenario);
    }

    @Property(tries = 100, seed = "4")
    void aRunMeetsEveryExpectationThatItOffers(@ForAll long seed) {
        RandomLevels.Case sample = RandomLevels.of(seed);
        Scenario run = sample.scenario();
        Value expect = Arr.of(Candidates.of(sample.program(), run), Expectation::toJson);
        Scenario saved = new Scenario(run.level(), run.ticks(), run.seed(), run.physics(), run.steps(), expect);
        Verdict verdict = TestRun.of(sample.program(), saved.toJson(), new Coverage());
        assertThat(verdict.failures()).isEmpty();
        assertThat(verdict.refusals()).noneMatch(why -> why.startsWith("expect"));
    }

    @Test
    void theRandomLevelsReachEveryKindOfLineAndNearlyEveryNodeType() {
        Set<String> kinds = new HashSet<>();
        Set<NodeType> types = new HashSet<>();
        for (int seed = 0; seed < 600; seed++) {
            RandomLevels.Case sample = RandomLevels.of(seed);
            trace(sample, true).forEach(line -> kinds.add(line.get("kind").asText()));
            Coverage coverage = new Coverage();
            TestRun.of(sample.program(), sample.scenario().toJson(), coverage);
            List<GraphNode> nodes = new ArrayList<>();
            sample.level()
                    .blueprintNames()
                    .forEach(name -> nodes.addAll(sample.level().blueprint(name).nodes()));
            coverage.neverRan(sample.level()).forEach(missed -> nodes.remove(missed.node()));
            nodes.forEach(node -> types.add(sample.program().catalog().nodeType(node.type())));
        }
        assertThat(kinds)
                .contains(
                        "event", "log", "node", "output", "removed", "added", "error", "text", "load", "sound",
                        "restart");
        assertThat(Library.ALL).filteredOn(type -> !types.contains(type)).hasSizeLessThan(4);
    }
}
