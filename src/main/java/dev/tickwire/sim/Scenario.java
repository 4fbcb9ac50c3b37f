package dev.tickwire.sim;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Field;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.plan.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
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

    /**
     * Without {@code ticks}, the run lasts a second, or up to its last step.
     *
     * @throws FormatException with the path to anything that is not as the format says
     */
    public static Scenario read(Value json) {
        Field root = Field.root(json);
        if (!root.isPresent()) {
            throw root.expected("an object");
        }
        root.requireVersion(VERSION);
        root.allowing("$schema", "version", "level", "ticks", "seed", "steps", "expect");
        Map<Integer, List<Step>> steps = new TreeMap<>();
        int ticks = USUAL_TICKS;
        for (Field step : root.get("steps").items()) {
            int tick = step.get("tick").whole(0);
            steps.computeIfAbsent(tick, unused -> new ArrayList<>()).add(StepReader.read(step));
            ticks = Math.max(ticks, tick);
        }
        Field seed = root.get("seed");
        return new Scenario(
                root.get("level").optionalText(),
                root.get("ticks").isPresent() ? root.get("ticks").whole(0) : ticks,
                seed.isPresent() ? seed.whole(Integer.MIN_VALUE) : USUAL_SEED,
                steps,
                root.get("expect").value());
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
        Obj json = Obj.EMPTY.with("version", VERSION);
        return (level == null ? json : json.with("level", level))
                .with("ticks", ticks)
                .with("seed", seed)
                .with("steps", new Arr(written))
                .with("expect", new Arr(expect.items()));
    }
}
