package dev.tickwire.sim.timeline;

import dev.tickwire.model.Phrases;
import dev.tickwire.runtime.plan.LoadRefused;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Background;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.timeline.inspection.Difference;
import dev.tickwire.sim.timeline.inspection.Inquiry;
import dev.tickwire.sim.timeline.replay.Footage;
import dev.tickwire.sim.timeline.replay.RunPosition;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a timeline on a thread of its own. Its methods return at once; their effects come in order, as reports. Of the
 * reports that the receiver has not yet taken, only the latest is kept.
 */
public final class Player implements AutoCloseable {

    /** How often a paused timeline takes in what its game has played meanwhile. */
    private static final long LOOK_AT_GAME_NANOS = 250_000_000;

    private final BlockingQueue<Runnable> commands = new LinkedBlockingQueue<>();
    private final AtomicInteger pauses = new AtomicInteger();
    private final AtomicReference<@Nullable Report> undelivered = new AtomicReference<>();
    private final AtomicInteger programs = new AtomicInteger();
    private final Executor receiver;
    private final Consumer<Report> reports;
    private final Thread thread = new Thread(null, this::work, "tickwire-run", 64L << 20);
    private volatile boolean playing;

    private volatile double speed = 1;
    private volatile int tickInWork = -1;

    // The rest belongs to the thread.
    private final Pacer pacer = new Pacer();
    private final Map<Object, Runnable> chores = new LinkedHashMap<>();
    private BooleanSupplier stillWanted = () -> true;
    private @Nullable Timeline timeline;
    private String refusal = "";
    private Consumer<Timeline> arming = run -> {};
    private Focus focus = Focus.NONE;
    private Function<Scenario, Scenario> respelling = Function.identity();
    private boolean changed;
    private boolean incomplete;
    private int arrivals;
    private int revision;

    /** @param receiver the thread on which reports and answers are handed over */
    public Player(Executor receiver, Consumer<Report> reports) {
        this.receiver = receiver;
        this.reports = reports;
        thread.setDaemon(true);
        Background.demote(thread);
        thread.start();
    }

    /** Starts over with these inputs, at the end of a tick. Play pauses where they end. The program is made on the player's thread. */
    public void load(Supplier<Program> program, Scenario inputs, int tick) {
        startOver(() -> new Timeline(program.get(), inputs, this::mayRun), tick);
        if (!inputs.steps().isEmpty()) {
            commands.add(() -> withRun(run -> run.pauseAfter(inputs.ticks())));
        }
    }

    /** Starts over with a take of a real game. Until another run is loaded, give it no edits and no inputs. */
    public void load(Footage footage, int tick) {
        startOver(() -> new Timeline(footage, this::mayRun), tick);
    }

    private void startOver(Supplier<Timeline> run, int tick) {
        pause();
        programs.incrementAndGet();
        commands.add(() -> {
            chores.clear();
            timeline = null;
            respelling = Function.identity();
            replace(run, tick);
        });
    }

    /**
     * Replays the inputs on a changed program up to the same tick, then tells how the run differs, unless it had not started.
     * Of the edits that pile up behind a long replay, only the last is replayed.
     */
    public void edit(Supplier<Program> program, Consumer<Optional<Difference>> told) {
        int number = programs.incrementAndGet();
        commands.add(() -> {
            if (programs.get() != number) {
                return;
            }
            Timeline old = timeline;
            int tick = old == null ? -1 : old.position().tick();
            Timeline fresh = replace(
                    program, old == null ? Scenario.IDLE : respelling.apply(old.inputsUpTo(Integer.MAX_VALUE)), tick);
            chores.remove(Difference.class);
            if (old != null && fresh != null) {
                fresh.pauseAfter(old.pauseTick());
            }
            if (old != null && fresh != null && tick >= 0) {
                Inquiry before = old.inquiry();
                Inquiry after = fresh.inquiry();
                chores.put(
                        Difference.class, () -> answer(run -> Optional.ofNullable(after.differenceFrom(before)), told));
            }
        });
    }

    /** Replays the inputs with physics on or off, up to the same tick. */
    public void setPhysics(Supplier<Program> program, boolean on) {
        commands.add(() -> {
            Timeline old = timeline;
            Scenario inputs = old == null ? Scenario.IDLE : respelling.apply(old.inputsUpTo(Integer.MAX_VALUE));
            chores.clear();
            replace(
                    program,
                    inputs.withPhysics(on),
                    old == null ? -1 : old.position().tick());
        });
    }

    /** Changes the recorded inputs when they are next replayed on a changed program, as after a rename. */
    public void respell(UnaryOperator<Scenario> change) {
        commands.add(() -> respelling = respelling.andThen(change));
    }

    private @Nullable Timeline replace(Supplier<Program> program, Scenario inputs, int tick) {
        return replace(() -> new Timeline(program.get(), inputs, this::mayRun), tick);
    }

    /** While a program is refused the old timeline stays, unseen, so that mending the level brings the run back. */
    private @Nullable Timeline replace(Supplier<Timeline> run, int tick) {
        changed = true;
        revision++;
        try {
            Timeline fresh = run.get();
            timeline = fresh;
            respelling = Function.identity();
            refusal = "";
            arming.accept(fresh);
            fresh.setFocus(focus);
            fresh.goTo(RunPosition.endOf(tick));
            return fresh;
        } catch (LoadRefused refused) {
            refusal = "The level cannot run. " + Phrases.capitalised(String.valueOf(refused.getMessage()));
            playing = false;
            return null;
        }
    }

    public boolean isPlaying() {
        return playing;
    }

    /** The tick that a command is running or replaying just now; -1 if none is. */
    public int tickInWork() {
        return tickInWork;
    }

    public void play() {
        playing = true;
        commands.add(pacer::start);
    }

    /** Also ends any long replay, before its next tick. */
    public void pause() {
        playing = false;
        pauses.incrementAndGet();
        change(run -> {});
    }

    /** @param factor 1 for real time; infinite for as fast as can be */
    public void setSpeed(double factor) {
        speed = factor;
    }

    /** @param ofLevels those that hold in one level only, by its name */
    public void setBreakpoints(List<Breakpoint> everywhere, Map<String, List<Breakpoint>> ofLevels) {
        commands.add(() -> arming = run -> run.setBreakpoints(everywhere, ofLevels));
        change(run -> arming.accept(run));
    }

    public void refocus(UnaryOperator<Focus> change) {
        commands.add(() -> focus = change.apply(focus));
        change(run -> run.setFocus(focus));
    }

    /** Changes the run's inputs. A comparison with the run before the last edit would no longer be fair, and is dropped. */
    public void act(Consumer<Timeline> action) {
        change(action.andThen(run -> {
            revision++;
            chores.remove(Difference.class);
        }));
    }

    /**
     * Stops playing, and moves the position.
     *
     * @param stuck run on the receiver's thread if the move says that it found nowhere to go
     */
    public void move(Predicate<Timeline> move, Runnable stuck) {
        playing = false;
        change(run -> {
            if (move.test(run)) {
                arrivals++;
            } else {
                receiver.execute(stuck);
            }
        });
    }

    /** Nothing is told if the level cannot load, or a pause comes first. */
    public <T> void ask(Function<Timeline, T> question, Consumer<T> told) {
        commands.add(() -> answer(question, told));
    }

    /** The same for a long question, which makes way for all commands and replaces an unanswered one of the same topic. */
    public <T> void askAtLeisure(Object topic, Function<Timeline, T> question, Consumer<T> told) {
        commands.add(() -> chores.put(topic, () -> answer(question, told)));
    }

    @Override
    public void close() {
        pause();
        thread.interrupt();
    }

    private void change(Consumer<Timeline> action) {
        commands.add(() -> {
            changed = true;
            withRun(action);
        });
    }

    private void withRun(Consumer<Timeline> action) {
        if (timeline != null && refusal.isEmpty()) {
            action.accept(timeline);
        }
    }

    private <T> void answer(Function<Timeline, T> question, Consumer<T> told) {
        withRun(run -> {
            T result = question.apply(run);
            receiver.execute(() -> told.accept(result));
        });
    }

    private boolean mayRun(int tick) {
        if (tickInWork >= 0) {
            tickInWork = tick;
        }
        return stillWanted.getAsBoolean();
    }

    private void work() {
        while (true) {
            try {
                turn();
            } catch (CancellationException stopped) {
                changed |= playing;
            } catch (InterruptedException ended) {
                return;
            } catch (RuntimeException | OutOfMemoryError | StackOverflowError fault) {
                // The run may be left in mid-tick, so it is given up. The thread goes on, for Reset or the next edit.
                timeline = null;
                refusal = "The run failed unexpectedly: " + fault;
                playing = false;
                changed = true;
                chores.clear();
                thread.getUncaughtExceptionHandler().uncaughtException(thread, fault);
            } finally {
                tickInWork = -1;
            }
        }
    }

    private void turn() throws InterruptedException {
        Timeline run = refusal.isEmpty() ? timeline : null;
        boolean busy = !chores.isEmpty() || (playing ? run == null : changed || incomplete);
        long idle = run != null && run.grows() ? LOOK_AT_GAME_NANOS : Long.MAX_VALUE;
        Runnable command = commands.poll(busy ? 0 : playing ? pacer.nanosToNextFrame() : idle, TimeUnit.NANOSECONDS);
        int pausesBefore = pauses.get();
        stillWanted = () -> pauses.get() == pausesBefore;
        if (command != null) {
            tickInWork = 0;
            command.run();
        } else if (run == null) {
            playing = false;
            changed = false;
            incomplete = false;
            chores.clear();
            publish(new Report(null, refusal, Moment.NONE, "", arrivals, revision));
        } else if (changed && !playing) {
            Moment moment = run.moment();
            incomplete = run.isIncomplete(moment);
            changed = false;
            publish(new Report(run.program(), "", moment, run.breakReason(), arrivals, revision));
        } else if (!chores.isEmpty()) {
            stillWanted = commands::isEmpty;
            Object topic = chores.keySet().iterator().next();
            Objects.requireNonNull(chores.get(topic)).run();
            chores.remove(topic);
        } else if (playing) {
            playFrame(run);
        } else if (incomplete || run.ticksUnread() > 0) {
            stillWanted = commands::isEmpty;
            run.fillIn();
            changed = true;
        }
    }

    private void playFrame(Timeline run) {
        RunPosition before = run.position();
        if (!pacer.playFrame(run, speed, commands::isEmpty)) {
            playing = false;
            changed = true;
            arrivals++;
        } else if (playing && !run.position().equals(before)) {
            publish(new Report(run.program(), "", run.momentInPlay(), "", arrivals, revision));
        }
    }

    private void publish(Report report) {
        if (undelivered.getAndSet(report) == null) {
            receiver.execute(() -> reports.accept(Objects.requireNonNull(undelivered.getAndSet(null))));
        }
    }
}
