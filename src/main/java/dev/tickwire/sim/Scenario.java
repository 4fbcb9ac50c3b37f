package dev.tickwire.sim;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.tickwire.json.Records;
import dev.tickwire.model.Arr;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.plan.Program;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A run to repeat: the content of {@code NAME.scenario.json}.
 *
 * @param level the level's path, relative to the scenario's file
 * @param ticks the last tick to run
 * @param physics whether bodies fall and collide, and keys steer the Player
 * @param variables the game variables that start with other values than their defaults
 * @param steps each tick's steps, in the file's order
 * @param expect the expectations as written; only a test reads them
 */
public record Scenario(
        @Nullable String level,
        int ticks,
        int seed,
        boolean physics,
        Obj variables,
        Map<Integer, List<Step>> steps,
        Value expect) {

    public static final int VERSION = 2;
    public static final int USUAL_TICKS = 60;
    public static final int USUAL_SEED = 1;
    public static final Scenario IDLE = new Scenario(null, USUAL_TICKS, USUAL_SEED, true, Map.of(), Arr.EMPTY);

    public Scenario(
            @Nullable String level,
            int ticks,
            int seed,
            boolean physics,
            Map<Integer, List<Step>> steps,
            Value expect) {
        this(level, ticks, seed, physics, Obj.EMPTY, steps, expect);
    }

    private record Written(
            @Nullable String level,
            @Nullable Integer ticks,
            @Nullable Integer seed,
            @Nullable Boolean physics,
            @Nullable Obj variables,
            List<Timed> steps,
            Value expect) {}

    /** In the file, a step's tick is one of its keys. */
    private record Timed(int tick, Step step) {
        @JsonCreator
        static Timed read(Obj json) {
            return new Timed(requireCount("tick", json.get("tick")), Step.read(json.without("tick")));
        }

        @JsonValue
        Obj toJson() {
            Map<String, Value> members = Obj.EMPTY.with("tick", tick).toMap();
            step.toJson().forEach(members::put);
            return Obj.of(members);
        }
    }

    /**
     * Without {@code ticks}, the run lasts a second, or up to its last step. Version 1 knew no physics, so there it is off
     * unless the file says otherwise.
     *
     * @throws FormatException with the path to anything that is not as the format says
     */
    public static Scenario read(Value json) {
        Written file = Records.readFile(json, Written.class, VERSION);
        return new Scenario(
                file.level(),
                file.ticks() != null
                        ? requireCount("ticks", json.get("ticks"))
                        : file.steps().stream().map(Timed::tick).reduce(USUAL_TICKS, Math::max),
                Objects.requireNonNullElse(file.seed(), USUAL_SEED),
                Objects.requireNonNullElse(file.physics(), json.get("version").asNumber(1) >= 2),
                Objects.requireNonNullElse(file.variables(), Obj.EMPTY),
                file.steps().stream().collect(groupingBy(Timed::tick, mapping(Timed::step, toList()))),
                file.expect());
    }

    /** @throws FormatException unless it is a whole number from 0 up */
    public static int requireCount(String key, Value value) {
        double number = value.asNumber(-1);
        if (number < 0 || number != (int) number) {
            throw FormatException.expected(key, "a whole number from 0 to " + Integer.MAX_VALUE, value);
        }
        return (int) number;
    }

    public Scenario withPhysics(boolean on) {
        return new Scenario(level, ticks, seed, on, variables, steps, expect);
    }

    public List<Step> stepsAt(int tick) {
        return steps.getOrDefault(tick, List.of());
    }

    public Simulation play(Program program, int lastTick, Tracer tracer) {
        return play(program, lastTick, tracer, simulation -> {});
    }

    /**
     * Runs tick 0 and ticks 1 to {@code lastTick}, and gives the simulation as they leave it.
     *
     * @throws CancellationException if the thread is interrupted
     */
    public Simulation play(Program program, int lastTick, Tracer tracer, Consumer<Simulation> afterEachTick) {
        Simulation simulation = new Simulation(program, this);
        while (simulation.lastTick() < lastTick) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            simulation.tick(stepsAt(simulation.lastTick() + 1), tracer);
            afterEachTick.accept(simulation);
        }
        return simulation;
    }

    public Obj toJson() {
        List<Timed> written = steps.keySet().stream()
                .sorted()
                .flatMap(tick -> stepsAt(tick).stream().map(step -> new Timed(tick, step)))
                .toList();
        return Records.writeFile(
                new Written(
                        level,
                        ticks,
                        seed,
                        physics,
                        variables.isEmpty() ? null : variables,
                        written,
                        new Arr(expect.items())),
                VERSION);
    }
}
