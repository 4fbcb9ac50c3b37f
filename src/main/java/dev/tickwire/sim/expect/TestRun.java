package dev.tickwire.sim.expect;

import dev.tickwire.model.Obj;
import dev.tickwire.runtime.BusEvent;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.plan.Warning;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Naming.Use;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Signature;
import dev.tickwire.sim.Mention;
import dev.tickwire.sim.NameKind;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.SimulatedWorld;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs a scenario as a test. It fails on each expectation that is not met, and on a script error that none expects. */
public final class TestRun implements Tracer {

    private static final int MOST_ERRORS = 5;

    /** @param failures in the order of their ticks; none if it passed */
    public record Result(List<Failure> failures, List<Warning> warnings) {}

    private final Coverage coverage;
    private final Consumer<Mention> witness;
    private final List<Sightings> sightings = new ArrayList<>();
    private final List<Failure> failures = new ArrayList<>();
    private final Set<Warning> warnings = new LinkedHashSet<>();
    private int tick;
    private int errors;

    private TestRun(Coverage coverage, Consumer<Mention> witness) {
        this.witness = witness;
        this.coverage = coverage;
    }

    /**
     * Runs it, and adds the nodes that ran to {@code coverage}.
     *
     * @throws FormatException if the expectations are not as the format says
     * @throws CancellationException if the thread is interrupted
     */
    public static Result of(Program program, Scenario scenario, Coverage coverage) {
        return new TestRun(coverage, name -> {}).run(program, scenario);
    }

    /** The same, and finishes the check with the names that the run comes up with. */
    public static Result of(Program program, Scenario scenario, Coverage coverage, ScenarioCheck check) {
        Result result = new TestRun(coverage, check::witness).run(program, scenario);
        check.finish();
        return result;
    }

    private Result run(Program program, Scenario scenario) {
        Map<Integer, List<Condition>> conditions = new HashMap<>();
        for (Expectation expectation : Expectation.readAll(scenario)) {
            if (expectation instanceof Occurrence occurrence) {
                sightings.add(new Sightings(occurrence));
            } else if (expectation instanceof Condition condition) {
                conditions
                        .computeIfAbsent(
                                Objects.requireNonNullElse(condition.tick(), scenario.ticks()),
                                unused -> new ArrayList<>())
                        .add(condition);
            }
        }
        scenario.play(program, scenario.ticks(), this, simulation -> {
            simulation
                    .run()
                    .loading()
                    .pending()
                    .forEach(fetch -> witness.accept(Mention.of(NameKind.RESOURCE, fetch.url())));
            for (Condition condition : conditions.getOrDefault(tick, List.of())) {
                String actual = violation(condition, simulation.world());
                if (actual != null) {
                    failures.add(new Failure(tick, condition.describe(), actual));
                }
            }
        });
        sightings.forEach(each -> each.failure(scenario.ticks()).ifPresent(failures::add));
        failures.sort(Comparator.comparingInt(Failure::tick));
        return new Result(List.copyOf(failures), List.copyOf(warnings));
    }

    private static @Nullable String violation(Condition condition, SimulatedWorld world) {
        try {
            return condition.violationIn(world);
        } catch (ScriptError missing) {
            return missing.getMessage();
        }
    }

    @Override
    public void beginTick(int number) {
        tick = number;
    }

    @Override
    public boolean wantsDetail() {
        return true;
    }

    @Override
    public void note(Trace step) {
        witness(step);
        if (step instanceof Trace.Detail) {
            coverage.see(step);
        } else if (step instanceof Trace.Warned warned) {
            warnings.add(warned.warning());
        } else {
            boolean expected = isExpected(step.line(tick));
            if (!expected && step instanceof Trace.Failed error && errors++ < MOST_ERRORS) {
                failures.add(new Failure(tick, "no script error", error.message()));
            }
        }
    }

    private void witness(Trace step) {
        if (step instanceof Trace.Delivery delivery) {
            BusEvent event = delivery.event();
            witness.accept(new Mention(NameKind.SENT_EVENT, event.name(), event.by(), null));
            if (event.to() != null && event.by() != null) {
                witness.accept(Mention.of(NameKind.TARGET, event.to()));
            }
        } else if (step instanceof Trace.Logged log && log.label() != null) {
            witness.accept(new Mention(
                    NameKind.LOG_LABEL, log.label(), log.node().owner().name(), null));
        } else if (step instanceof Trace.TextShown shown) {
            witness.accept(Mention.of(NameKind.TEXT_SLOT, shown.slot()));
        } else if (step instanceof Trace.HookCalled call && call.hook() == Hook.HEARD) {
            Signature signature = call.node().plan().signature();
            String name = call.value().get("name").asText("");
            Setting filter = signature.naming(Subject.BUS_EVENT, Use.HEARS);
            if (filter != null && call.node().has(filter.name())) {
                witness.accept(new Mention(
                        NameKind.HEARD_EVENT, name, call.node().owner().name(), null));
            } else if (signature.naming(Subject.KEY, Use.HEARS) != null) {
                witness.accept(Mention.of(NameKind.KEY, name));
            }
        }
    }

    private boolean isExpected(@Nullable Obj line) {
        boolean expected = false;
        for (Sightings each : sightings) {
            expected |= line != null && each.see(line);
        }
        return expected;
    }
}
