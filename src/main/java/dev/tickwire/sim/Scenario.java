package dev.tickwire.sim;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.json.Records;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Field;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.plan.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A run to repeat: the content of {@code NAME.scenario.json}.
 *
 * @param level the level's path, relative to the scenario's file
 * @param ticks the last tick to run
 * @param steps each tick's steps, in the file's order
 * @param expect the expectations as written; only a test reads them
 */
public record Scenario(@Nullable String level, int ticks, int seed, Map<Integer, List<Step>> steps, Value expect) {

    public static final int VERSION = 1;
    public static final int USUAL_TICKS = 60;
    public static final int USUAL_SEED = 1;
    public static final Scenario IDLE = new Scenario(null, USUAL_TICKS, USUAL_SEED, Map.of(), Arr.EMPTY);

    private record Written(
            @Nullable String level,
            @Nullable Integer ticks,
            @Nullable Integer seed,
            List<Value> steps,
            Value expect) {
        Written {
            if (ticks != null && ticks < 0) {
                throw new FormatException("ticks", "expected 0 or more");
            }
        }
    }

    /**
     * Without {@code ticks}, the run lasts a second, or up to its last step.
     *
     * @throws FormatException with the path to anything that is not as the format says
     */
    public static Scenario read(Value json) {
        Written file = Records.readFile(json, Written.class, VERSION);
        NavigableMap<Integer, List<Step>> steps = new TreeMap<>();
        readEach(
                new Field("steps", new Arr(file.steps())),
                step -> steps.computeIfAbsent(step.get("tick").whole(0), unused -> new ArrayList<>())
                        .add(Step.read(step.object().without("tick"))));
        return new Scenario(
                file.level(),
                Objects.requireNonNullElse(file.ticks(), Math.max(USUAL_TICKS, steps.isEmpty() ? 0 : steps.lastKey())),
                Objects.requireNonNullElse(file.seed(), USUAL_SEED),
                steps,
                file.expect());
    }

    /** Reads each item of a list as a whole of its own, and adds its place to the path of a fault. */
    @CanIgnoreReturnValue
    public static <T> List<T> readEach(Field list, Function<Field, T> reader) {
        List<T> read = new ArrayList<>();
        for (Field item : list.items()) {
            try {
                read.add(reader.apply(Field.root(item.value())));
            } catch (FormatException fault) {
                throw fault.within(item.path());
            }
        }
        return read;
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
        Simulation simulation = new Simulation(program, seed);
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
        List<Value> written = new ArrayList<>();
        new TreeMap<>(steps)
                .forEach((tick, ofTick) -> ofTick.forEach(step -> {
                    Map<String, Value> members = Obj.EMPTY.with("tick", tick).toMap();
                    members.putAll(step.toJson().toMap());
                    written.add(Obj.of(members));
                }));
        return Records.writeFile(new Written(level, ticks, seed, written, new Arr(expect.items())), VERSION);
    }
}
