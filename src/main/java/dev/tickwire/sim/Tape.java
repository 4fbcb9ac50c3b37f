package dev.tickwire.sim;

import dev.tickwire.model.Arr;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Num;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Cue;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.sim.recording.Entry;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Plays the entries of one recorded tick: the game's calls, and the replies to what the run asks meanwhile. It stands before the
 * tracer, to make the calls that the game's listeners to the trace made, and to tell the tracer's own questions from the run's.
 */
final class Tape implements Tracer {
    /** The recording was taken at this very point. */
    static final class Cut extends RuntimeException {
        Cut() {
            super(null, null, false, false);
        }
    }

    private final Consumer<Entry> caller;
    private final Supplier<LevelRun> run;
    /** For each open step, whether the tracer was given it. */
    private final Deque<Boolean> opened = new ArrayDeque<>();

    private List<Value> entries = List.of();
    private Tracer tracer = Tracer.NONE;
    private boolean tracerWantsDetail;
    private boolean hasListeners;
    private boolean playing;
    private int next;
    private int usualReplies;
    private int steps;

    /** @param caller makes one of the game's calls */
    Tape(Consumer<Entry> caller, Supplier<LevelRun> run) {
        this.caller = caller;
        this.run = run;
    }

    /** @throws FormatException if the run does not do what the game's did */
    void play(List<Value> tick, Tracer watcher) {
        entries = tick;
        tracer = watcher;
        hasListeners = tick.stream().anyMatch(entry -> Entry.cueOf(entry) == Cue.HEARD);
        next = 0;
        usualReplies = 0;
        steps = 0;
        opened.clear();
        playing = true;
        try {
            run.get().firings().beginTick(run.get().tick(), this);
            while (peek() != Cue.CHECK) {
                call();
            }
            Entry check = take();
            if (check.index() != steps || check.index() != run.get().firings().count() || usualReplies > 0) {
                throw departure();
            }
        } catch (Cut cut) {
            closeAll();
        } catch (RuntimeException failure) {
            // Calls in an order that no game makes can break the run in many ways. What a tracer throws is its own.
            throw playing && !(failure instanceof FormatException)
                    ? (FormatException) departure().initCause(failure)
                    : failure;
        } finally {
            playing = false;
        }
    }

    /** Lets the tracer finish with a tick that stopped in its middle. */
    void closeAll() {
        while (!opened.isEmpty()) {
            close();
        }
    }

    /** False while it is the debugger that asks, from a tracer or between ticks. */
    boolean isPlaying() {
        return playing;
    }

    /** Makes the calls that the game made before it replied. Gives the reply, or null for the usual one. */
    @Nullable
    Entry reply() {
        while (usualReplies == 0) {
            if (next < entries.size() && entries.get(next) instanceof Num count && count.value() >= 1) {
                next++;
                usualReplies = (int) count.value();
            } else if (peek() == Cue.IS) {
                return take();
            } else if (peek() == Cue.THREW) {
                throw new ScriptError(take().text());
            } else {
                call();
            }
        }
        usualReplies--;
        return null;
    }

    /** The same for an order, which has only the usual reply. */
    void order() {
        if (playing && reply() != null) {
            throw departure();
        }
    }

    private void call() {
        if (usualReplies > 0 || peek() == null) {
            throw departure();
        }
        try {
            caller.accept(take());
        } catch (ScriptError error) {
            // What the game did about it is in the next entries.
        }
    }

    private @Nullable Cue peek() {
        return next < entries.size() ? Entry.cueOf(entries.get(next)) : null;
    }

    private Entry take() {
        return new Entry(entries.get(next++));
    }

    static FormatException departure() {
        return new FormatException(
                "", "the run does not do what the game did; the game may have had another release of Tickwire");
    }

    @Override
    public void beginTick(int tick) {
        boolean wasPlaying = playing;
        playing = false;
        tracer.beginTick(tick);
        playing = wasPlaying;
    }

    @Override
    public boolean wantsDetail() {
        tracerWantsDetail = tracer.wantsDetail();
        return tracerWantsDetail || hasListeners;
    }

    @Override
    public void note(Trace step) {
        pass(step, false);
    }

    @Override
    public void open(Trace step) {
        pass(step, true);
    }

    private void pass(Trace step, boolean opens) {
        boolean detail = step instanceof Trace.Detail;
        boolean wanted = detail
                ? tracerWantsDetail
                : !(step instanceof Trace.Warned warned && warned.warning().isLeftToEngine());
        boolean wasPlaying = playing;
        steps += detail ? 0 : 1;
        playing = false;
        if (opens) {
            opened.push(wanted);
        }
        if (wanted && opens) {
            tracer.open(step);
        } else if (wanted) {
            tracer.note(step);
        }
        playing = wasPlaying;
        if (playing && hasListeners && (!detail || step instanceof Trace.PinReceived)) {
            Value heard = Arr.of(
                    Value.of(Cue.HEARD.word()),
                    Value.of(steps),
                    Value.of(detail ? run.get().firings().count() : 0));
            while (usualReplies == 0
                    && next < entries.size()
                    && entries.get(next).equals(heard)) {
                next++;
                call();
            }
        }
    }

    @Override
    public void close() {
        boolean wasPlaying = playing;
        playing = false;
        if (opened.pop()) {
            tracer.close();
        }
        playing = wasPlaying;
    }
}
