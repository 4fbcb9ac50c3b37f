package dev.tickwire.sim;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.EntityNumbers;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.physics.Controls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A level running in the simulator, and those that it goes on to, a whole tick at a time. Not thread-safe. */
public sealed class Simulation permits Replay {

    public static final double TICK_SECONDS = 1.0 / 60;

    private final boolean physics;
    private SimulatedWorld world;
    private Obj given = Obj.EMPTY;
    private boolean loaded;

    /** @param physics whether bodies fall and collide and keys steer the Player, or all just follow their velocities */
    public Simulation(Program program, int seed, boolean physics) {
        this.physics = physics;
        world = worldOf(program, seed);
    }

    /** One that starts as a scenario says. Its steps are the caller's to give. */
    public Simulation(Program program, Scenario start) {
        this(program, start.seed(), start.physics());
        given = Values.decode(start.variables()).asObj();
    }

    /** For a replay, which has its own ways to tick, save and restore. */
    Simulation(SimulatedWorld scene) {
        physics = false;
        world = scene;
    }

    private SimulatedWorld worldOf(Program program, int seed) {
        return new SimulatedWorld(program, host -> new LevelRun(program, host, seed), physics ? Controls.NONE : null);
    }

    /** That of the level which the run is in now. */
    public Program program() {
        return world().program();
    }

    /** The world as it is now. A restart or a change of level replaces it, so do not keep it across ticks. */
    public SimulatedWorld world() {
        return world;
    }

    public LevelRun run() {
        return world().run();
    }

    /** The number of the last tick that ran; -1 before tick 0, which loads. */
    public int lastTick() {
        return loaded ? run().tick() : -1;
    }

    public void tick(List<Step> steps, Tracer tracer) {
        tick(steps, secondsOf(steps), tracer);
    }

    /** How long the tick with these steps lasts, before the time scale. */
    public static double secondsOf(List<Step> steps) {
        GameSteps.Frame frame = frameAmong(steps);
        return frame == null ? TICK_SECONDS : frame.milliseconds() / 1000;
    }

    private static GameSteps.@Nullable Frame frameAmong(List<Step> steps) {
        for (Step step : steps) {
            if (step instanceof GameSteps.Frame frame) {
                return frame;
            }
        }
        return null;
    }

    /** Runs the next tick with these steps. In tick 0 they come before the flush, and after the start unless they place that themselves. */
    public void tick(List<Step> steps, double seconds, Tracer tracer) {
        if (loaded) {
            // In milliseconds, as the engine has it, so that both round alike.
            double scaled = seconds * 1000 * run().pace().scale() / 1000;
            run().beginTick(scaled, tracer);
            if (run().firings().hasRunEnded()) {
                return;
            }
            apply(steps);
            world.advance(scaled);
            run().director().catchUp();
            run().update();
        } else {
            loaded = true;
            List<String> refused = run().startWith(given);
            int outset = steps.indexOf(GameSteps.Outset.HERE);
            world.load(tracer, steps.subList(0, Math.max(0, outset)));
            refused.forEach(name -> tracer.note(new Trace.Failed(
                    "the game has no variable \"" + name + "\" that can start with that value", List.of())));
            apply(steps.subList(outset + 1, steps.size()));
        }
        world.endTick();
        if (run().wantsToLeave()) {
            world = world.next();
            world.load(tracer, List.of());
            world.endTick();
        }
    }

    private void apply(List<Step> steps) {
        world.inFrame = frameAmong(steps) != null;
        steps.forEach(world::perform);
    }

    /** Its state between two ticks, from tick 0 on. */
    public SavedScene save() {
        if (!loaded) {
            throw new IllegalStateException("nothing to save before tick 0");
        }
        return world.save(new EntityNumbers(), null);
    }

    /** Takes on a state that any simulation of the same game and physics saved. It is safe after a tracer has ended a tick by throwing. */
    public void restore(SavedScene saved) {
        loaded = true;
        if (!saved.run().level().equals(program().level())) {
            world = worldOf(program().sibling(saved.run().level()), 0);
        }
        world.restore(saved);
    }
}
