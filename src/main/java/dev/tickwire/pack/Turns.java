package dev.tickwire.pack;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.runtime.Cue;
import dev.tickwire.runtime.Firings;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.expr.ScriptError;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Knows whether the run or the game is at work, as each calls the other, and writes down only what crosses between them. It
 * stands before the game's tracer, because a listener to the trace is the game at work too.
 */
final class Turns implements Tracer {
    private final Journal journal;
    private Tracer tracer = Tracer.NONE;
    private @Nullable Firings firings;
    private boolean inRun;

    /** Whether a breakpoint's condition is being tested, which must leave the run as it is. */
    boolean peeking;
    /** The steps of this tick that every tracer gets. */
    private int steps;
    /** That count when the step came that the game's listeners are hearing; -1 if there is none. */
    private int heardStep = -1;
    /** For a node's line, the count of firings too. */
    private int heardFiring;

    Turns(Journal journal) {
        this.journal = journal;
    }

    Tracer before(Tracer watcher, LevelRun run) {
        tracer = watcher;
        firings = run.firings();
        return this;
    }

    /** Starts the entry of a call from the game. */
    @CanIgnoreReturnValue
    Journal call(Cue cue) {
        if (heardStep >= 0) {
            journal.add(Cue.HEARD).number(heardStep).number(heardFiring);
        }
        return journal.add(cue);
    }

    <T> T inRun(Supplier<T> work) {
        boolean wasInRun = inRun;
        int wasHeard = heardStep;
        inRun = true;
        heardStep = -1;
        try {
            return work.get();
        } finally {
            inRun = wasInRun;
            heardStep = wasHeard;
        }
    }

    /** Has the game work something out, and if it was the run that asked, writes the reply or the script error. */
    <T extends @Nullable Object> T ask(Supplier<T> question, Consumer<T> write) {
        if (!inRun) {
            return question.get();
        }
        inRun = false;
        try {
            T reply = question.get();
            write.accept(reply);
            return reply;
        } catch (ScriptError error) {
            journal.add(Cue.THREW).text(error.getMessage());
            throw error;
        } finally {
            inRun = true;
        }
    }

    void order(Runnable order) {
        ask(
                () -> {
                    order.run();
                    return this;
                },
                nothing -> journal.usualReply());
    }

    boolean isInRun() {
        return inRun;
    }

    void endTick(int fired) {
        journal.add(Cue.CHECK).number(steps).number(fired);
        steps = 0;
        journal.endTick();
    }

    @Override
    public void beginTick(int tick) {
        tracer.beginTick(tick);
    }

    @Override
    public boolean wantsDetail() {
        return tracer.wantsDetail();
    }

    @Override
    public void note(Trace step) {
        pass(step, false);
    }

    @Override
    public void open(Trace step) {
        pass(step, true);
    }

    @Override
    public void close() {
        tracer.close();
    }

    private void pass(Trace step, boolean opens) {
        if (!inRun && step instanceof Trace.Failed failure) {
            call(Cue.FAILED).text(failure.message());
        }
        boolean wasInRun = inRun;
        int wasStep = heardStep;
        int wasFiring = heardFiring;
        boolean detail = step instanceof Trace.Detail;
        inRun = false;
        heardStep = detail ? steps : ++steps;
        heardFiring = detail && firings != null ? firings.count() : 0;
        if (opens) {
            tracer.open(step);
        } else {
            tracer.note(step);
        }
        inRun = wasInRun;
        heardStep = wasStep;
        heardFiring = wasFiring;
    }
}
