package dev.tickwire.sim;

import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.catalog.WorldSetup;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.physics.Controls;
import java.util.List;

/** A level running in the simulator, a whole tick at a time. Not thread-safe. */
public final class Simulation {

    public static final double TICK_SECONDS = 1.0 / 60;

    private final Program program;
    private SimulatedWorld world;
    private boolean loaded;

    /** @param physics whether bodies fall and collide and keys steer the Player, or all just follow their velocities */
    public Simulation(Program program, int seed, boolean physics) {
        this.program = program;
        WorldSetup setup = WorldSetup.of(program.content().asLevel(), program.catalog());
        world = new SimulatedWorld(host -> new LevelRun(program, host, seed), setup, physics ? Controls.NONE : null);
    }

    public Program program() {
        return program;
    }

    /** The world as it is now. A restart replaces it, so do not keep it across ticks. */
    public SimulatedWorld world() {
        return world;
    }

    public LevelRun run() {
        return world.run();
    }

    /** The number of the last tick that ran; -1 before tick 0, which loads. */
    public int lastTick() {
        return loaded ? run().tick() : -1;
    }

    public void tick(List<Step> steps, Tracer tracer) {
        tick(steps, TICK_SECONDS, tracer);
    }

    /** Runs the next tick with these steps. In tick 0 they come after the start, and before the flush. */
    public void tick(List<Step> steps, double seconds, Tracer tracer) {
        if (loaded) {
            run().beginTick(seconds, tracer);
            if (run().firings().hasRunEnded()) {
                return;
            }
            apply(steps);
            world.advance(seconds);
            run().update();
        } else {
            loaded = true;
            world.load(tracer);
            apply(steps);
        }
        world.endTick();
        if (run().wantsRestart()) {
            world = world.restarted();
            world.load(tracer);
            world.endTick();
        }
    }

    private void apply(List<Step> steps) {
        for (Step step : steps) {
            run().firings().within(step.stimulus(), () -> run().attempt(step.describe(), () -> step.applyTo(world)));
        }
    }

    /** Its state between two ticks, from tick 0 on. */
    public SavedScene save() {
        if (!loaded) {
            throw new IllegalStateException("nothing to save before tick 0");
        }
        return world.save();
    }

    /** Takes on a state that any simulation of the same program and physics saved. It is safe after a tracer has ended a tick by throwing. */
    public void restore(SavedScene saved) {
        loaded = true;
        world.restore(saved);
    }
}
