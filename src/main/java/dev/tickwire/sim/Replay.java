package dev.tickwire.sim;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.model.FormatException;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.sim.recording.Take;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * A take of a real game, run again a tick at a time with no physics. What the game did between two ticks comes at the start of the
 * later one, under the earlier one's number.
 */
public final class Replay extends Simulation {
    private final Take take;
    private final Cues cues;
    private int played;
    private @Nullable String fault;

    public Replay(Take take) {
        this(take, new Cues(take.program(), take.seed(), null));
    }

    /** One that is played straight through, for a scribe. */
    public Replay(Take take, Scribe scribe) {
        this(take, new Cues(take.program(), take.seed(), scribe));
    }

    private Replay(Take take, Cues cues) {
        super(cues.scene());
        this.take = take;
        this.cues = cues;
    }

    /** Its bodies are where the game's were. Nothing may be done to it. */
    @Override
    public SimulatedWorld world() {
        return cues.scene();
    }

    @Override
    public int lastTick() {
        return played - 1;
    }

    /** It can become true again when the take grows. */
    public boolean hasNext() {
        return fault == null && played < take.size();
    }

    /** Why the last tick stopped before its end; null if it did not. */
    public @Nullable String fault() {
        return fault;
    }

    /** The keys and answers of the last tick, and the game's events and changes of variables. */
    public List<Step> inputs() {
        return List.copyOf(cues.inputs);
    }

    /**
     * Plays on to the end of a tick or of the take, and gives the last tick that was whole.
     *
     * @throws CancellationException if the thread is interrupted
     */
    @CanIgnoreReturnValue
    public int playUpTo(int tick, Tracer tracer) {
        while (hasNext() && lastTick() < tick) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            tick(List.of(), tracer);
        }
        return fault == null ? lastTick() : lastTick() - 1;
    }

    /** Plays the take's next tick, which has its own steps and length. */
    @Override
    public void tick(List<Step> steps, double seconds, Tracer tracer) {
        if (!hasNext()) {
            throw new IllegalStateException("the recording has no tick " + played);
        }
        cues.beginTick(played);
        try {
            cues.tape.play(take.entries(played++), tracer);
        } catch (FormatException departed) {
            fault = departed.getMessage();
            cues.tape.closeAll();
        }
    }

    @Override
    public SavedScene save() {
        return cues.save(played);
    }

    /** Takes on a state that any replay of the same take saved. */
    @Override
    public void restore(SavedScene saved) {
        SavedScene.SavedReplay replay = Objects.requireNonNull(saved.replay());
        cues.restore(saved, replay);
        played = replay.played();
        fault = null;
    }
}
