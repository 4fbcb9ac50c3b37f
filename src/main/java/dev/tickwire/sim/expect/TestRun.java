package dev.tickwire.sim.expect;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Loading;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.SimulatedWorld;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Runs a scenario as a test. It fails on each expectation that is not met, and on a script error that none expects. */
public final class TestRun extends Tracer.Ticking {

    private static final int MOST_ERRORS = 5;

    private final Coverage coverage;
    private final ScenarioCheck check;
    private final List<Sightings> sightings = new ArrayList<>();
    private final List<Failure> failures = new ArrayList<>();
    private final Set<String> warnings = new LinkedHashSet<>();

    private int errors;

    private TestRun(Coverage coverage, ScenarioCheck check) {
        this.coverage = coverage;
        this.check = check;
    }

    /**
     * Runs the content of a scenario file, and adds the nodes that ran to {@code coverage}.
     *
     * @throws FormatException if it is not as the format says
     * @throws CancellationException if the thread is interrupted
     */
    public static Verdict of(Program program, Value json, Coverage coverage) {
        return of(program, json, coverage, (level, tick) -> List.of());
    }

    /** @param onArrival gives what fails the test as the run first comes to another level, at a tick */
    public static Verdict of(
            Program program, Value json, Coverage coverage, BiFunction<Program, Integer, List<Failure>> onArrival) {
        Scenario scenario = Scenario.read(json);
        List<Expectation> expected = Expectation.readAll(scenario);
        return new TestRun(coverage, new ScenarioCheck(program, json, scenario.ticks(), scenario.physics()))
                .run(program, scenario, expected, onArrival);
    }

    private Verdict run(
            Program program,
            Scenario scenario,
            List<Expectation> expected,
            BiFunction<Program, Integer, List<Failure>> onArrival) {
        Set<String> visited = new HashSet<>(Set.of(program.level()));
        Map<Integer, List<Condition>> conditions = new HashMap<>();
        for (Expectation expectation : expected) {
            if (expectation instanceof Occurrence occurrence) {
                sightings.add(new Sightings(occurrence));
            } else if (expectation instanceof Condition condition) {
                int due = Objects.requireNonNullElse(condition.tick(), scenario.ticks());
                conditions.computeIfAbsent(due, unused -> new ArrayList<>()).add(condition);
            }
        }
        scenario.play(program, scenario.ticks(), this, simulation -> {
            if (visited.add(simulation.program().level())) {
                failures.addAll(onArrival.apply(simulation.program(), tick));
            }
            for (Loading.Fetch fetch : simulation.run().loading().pending()) {
                check.seePending(fetch.url(), tick);
            }
            for (Condition condition : conditions.getOrDefault(tick, List.of())) {
                String actual = violation(condition, simulation.world());
                if (actual != null) {
                    failures.add(new Failure(tick, condition.describe(), actual));
                }
            }
        });
        sightings.forEach(each -> each.failure(scenario.ticks()).ifPresent(failures::add));
        failures.sort(Comparator.comparingInt(Failure::tick));
        check.finish();
        warnings.addAll(check.warnings);
        return new Verdict(check.errors, failures, List.copyOf(warnings));
    }

    private static @Nullable String violation(Condition condition, SimulatedWorld world) {
        try {
            return condition.violationIn(world);
        } catch (ScriptError missing) {
            return missing.getMessage();
        }
    }

    @Override
    public boolean wantsDetail() {
        return true;
    }

    @Override
    public void note(Trace step) {
        check.see(step);
        if (step instanceof Trace.Detail) {
            coverage.see(step);
        } else if (step instanceof Trace.Warned warned) {
            warnings.add(warned.warning().message());
        } else {
            Obj line = step.line(tick);
            boolean expected = false;
            for (Sightings each : sightings) {
                expected |= line != null && each.see(line);
            }
            if (!expected && step instanceof Trace.Failed error && errors++ < MOST_ERRORS) {
                failures.add(new Failure(tick, "no script error", error.message()));
            }
        }
    }
}
