package dev.tickwire.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Runs;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.sim.Simulation;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Whole ticks of the simulator, under JMH. The arguments choose among the loads. */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
public class RuntimeBench {
    private static final Map<String, Integer> FIRINGS_A_TICK = Map.of(
            "chain200",
            200,
            "fanout100",
            100,
            "emitTo500",
            1 + 2 * Loads.EVENTS_A_TICK,
            "emitTo5000",
            1 + 2 * Loads.EVENTS_A_TICK);

    @Param({"chain200", "fanout100", "emitTo500", "emitTo5000"})
    public String load;

    private Simulation simulation;

    @Setup
    public void start() {
        simulation = new Simulation(
                Loads.SHAPES.contains(load)
                        ? Runs.lone(Loads.shape(load)).program()
                        : Loads.listeners(Integer.parseInt(load.replace("emitTo", ""))),
                1,
                true);
    }

    @Benchmark
    public void tick() {
        simulation.tick(List.of(), Tracer.NONE);
    }

    @TearDown
    public void checkThatEverythingFired() {
        assertThat(simulation.run().firings().count()).isEqualTo(FIRINGS_A_TICK.get(load));
    }

    public static void main(String[] loads) throws RunnerException {
        var options = new OptionsBuilder()
                .include(RuntimeBench.class.getName())
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        if (loads.length > 0) {
            options.param("load", loads);
        }
        for (RunResult result : new Runner(options.build()).run()) {
            String load = result.getParams().getParam("load");
            double ticks = result.getPrimaryResult().getStatistics().getPercentile(50);
            Obj line = Figures.line("jmh").with("shape", load);
            Figures.print(
                    Loads.SHAPES.contains(load)
                            ? line.with("firingsPerSecond", Math.rint(ticks * FIRINGS_A_TICK.get(load)))
                            : line.with("nanosPerEvent", Figures.rounded(1e9 / ticks / Loads.EVENTS_A_TICK)));
        }
    }
}
