package dev.tickwire.ui.debug;

import dev.tickwire.edit.Intent;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.files.tests.ScenarioRenames;
import dev.tickwire.runtime.Trap;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.explore.Exploration.Survey;
import dev.tickwire.sim.recording.Take;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.sim.timeline.Player;
import dev.tickwire.sim.timeline.Report;
import dev.tickwire.sim.timeline.Stride;
import dev.tickwire.sim.timeline.Timeline;
import dev.tickwire.sim.timeline.inspection.Difference;
import dev.tickwire.sim.timeline.inspection.EntityLabels;
import dev.tickwire.sim.timeline.inspection.Explanation;
import dev.tickwire.sim.timeline.inspection.Inquiry;
import dev.tickwire.sim.timeline.replay.Footage;
import dev.tickwire.sim.timeline.replay.Instance;
import dev.tickwire.sim.timeline.replay.NodeSite;
import dev.tickwire.sim.timeline.replay.Overview;
import dev.tickwire.sim.timeline.replay.RunPosition;
import dev.tickwire.text.EventTitles;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.GraphPath;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Shell;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * The run of a window's level, and of those that it goes on to. It follows edits, and publishes the moment on show. It belongs to the UI thread, and
 * none of its methods waits for the run.
 */
public final class Debugger {

    private final Editing editing;
    private final Navigation navigation;
    private final Shell shell;
    private final MarkKeeper marks;
    private final RunLevels levels;
    private final Player player = new Player(Platform::runLater, this::show);
    private final ObjectProperty<Report> report = new SimpleObjectProperty<>(Report.NONE);
    private final ObjectProperty<Moment> moment = new SimpleObjectProperty<>(Moment.NONE);

    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final BooleanProperty physics = new SimpleBooleanProperty(true);
    private final ObjectProperty<Moment> momentInView = new SimpleObjectProperty<>(Moment.NONE);
    private final ObjectProperty<@Nullable Difference> difference = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Explanation> explanation = new SimpleObjectProperty<>();
    private final ObjectProperty<Map<OpenFile, Survey>> explored = new SimpleObjectProperty<>(Map.of());
    private final ObjectProperty<@Nullable Footage> footage = new SimpleObjectProperty<>();
    private final ObservableValue<@Nullable Take> take = footage.map(Footage::take);
    private final Deque<Step> recentInputs = new ArrayDeque<>();
    private UnaryOperator<String> labels = UnaryOperator.identity();
    private @Nullable RunningGame game;
    private boolean edited;

    /** Whether a dialog has kept the window from following the run. */
    private boolean behind;

    /** What the user last chose, which a scenario overrides until Reset. */
    private boolean physicsWanted = true;

    public Debugger(Session session) {
        editing = session.editing();
        navigation = session.navigation();
        shell = session.shell();
        shell.onClose(player::close);
        levels = new RunLevels(editing);
        marks = new MarkKeeper(editing, shell, player);
        editing.onLoad(this::startHere);
        editing.onLoad(recentInputs::clear);
        editing.onAnyChange(this::followRenames);
        editing.onProgramsChange(this::replay);
        editing.onUpdate(this::followWindow);
        editing.onSwitch(this::tellWhereTheRunIs);

        navigation.openBlueprint().subscribe(this::refocus);
        editing.file().subscribe(this::refocus);
        marks.inView.map(Marks::watches).subscribe(all -> player.refocus(focus -> focus.watching(all)));
        startHere();
    }

    /** The moment on show, with the program that runs or the reason why none does. */
    public ReadOnlyObjectProperty<Report> report() {
        return report;
    }

    public ReadOnlyObjectProperty<Moment> moment() {
        return moment;
    }

    /** The same while the run is in the level that the window shows, and otherwise none. */
    public ReadOnlyObjectProperty<Moment> momentInView() {
        return momentInView;
    }

    public boolean isIn(OpenFile level) {
        return moment.get().hasStarted() && levels.at(moment.get()).equals(level);
    }

    /** The level in which the run starts. */
    public OpenFile startLevel() {
        return levels.start();
    }

    /** That of the chosen instance of the open blueprint. */
    public Activity activity() {
        return new Activity(moment.get());
    }

    public ReadOnlyBooleanProperty playing() {
        return playing;
    }

    /** The take of a real game that is on show; null while the run is simulated. */
    public ReadOnlyObjectProperty<@Nullable Footage> footage() {
        return footage;
    }

    /** The same take alone. */
    public ObservableValue<@Nullable Take> take() {
        return take;
    }

    /** Shows a take in place of the simulation, at the end of a tick. Edits do not change it, and it takes no inputs. */
    public void show(Footage shown, int tick) {
        footage.set(shown);
        difference.set(null);
        explanation.set(null);
        physics.set(false);
        player.load(shown, tick);
        move(run -> true, "");
    }

    /** Shows a take that is still growing, and stays at its end until the user or a breakpoint stops there. Null goes back to simulating. */
    public void follow(@Nullable Take take) {
        if (take == null) {
            startHere();
        } else {
            show(new Footage(take, true, ""), take.size() - 1);
            play();
        }
    }

    /** Says which game is making the take on show; null if none is, or no longer. */
    public void attach(@Nullable RunningGame playing) {
        game = playing;
    }

    public boolean hasGame() {
        return game != null;
    }

    /** The enabled breakpoints of all files. */
    public ReadOnlyObjectProperty<List<Trap>> traps() {
        return marks.traps;
    }

    /** Whether a take is on show, which no input can change. If so, the user is told. */
    public boolean refusesInput() {
        if (footage.get() != null) {
            shell.notifyWarning(
                    game != null
                            ? "Keys count only in the game's own window."
                            : "A recording takes no input: it shows what the game did. Save it as a scenario to go on from here.");
        }
        return footage.get() != null;
    }

    /** Whether bodies fall and collide in this run, and keys steer the Player. */
    public ReadOnlyBooleanProperty physics() {
        return physics;
    }

    /** Replays the inputs with physics on or off, up to the same tick. */
    public void setPhysics(boolean on) {
        physicsWanted = on;
        physics.set(on);
        player.setPhysics(freshProgram(), on);
    }

    public ReadOnlyObjectProperty<Marks> marks() {
        return marks.inView;
    }

    public void mark(UnaryOperator<Marks> change) {
        marks.change(change);
    }

    /** Whether any file has one. */
    public ReadOnlyBooleanProperty hasBreakpoints() {
        return marks.anyBreakpoint;
    }

    public void clearBreakpoints() {
        marks.clearBreakpoints();
    }

    /** What the last edit changed in the run; null if nothing, or once it is dismissed. */
    public ObjectProperty<@Nullable Difference> difference() {
        return difference;
    }

    /** The answer to the last "Why?"; null if none is on show. */
    public ObjectProperty<@Nullable Explanation> explanation() {
        return explanation;
    }

    /** What the last exploration reached in each level, for the scene to show. */
    public ObjectProperty<Map<OpenFile, Survey>> explored() {
        return explored;
    }

    /** Those given in dialogs, the latest first. */
    public Deque<Step> recentInputs() {
        return recentInputs;
    }

    /** A text of the run, with its entities called as the level tree calls them and the engine's events by their titles. */
    public String labelled(String text) {
        return EventTitles.in(labels.apply(text));
    }

    /** For what needs nothing of the window, such as the speed. */
    public Player player() {
        return player;
    }

    public void play() {
        showLevel();
        player.play();
        playing.set(true);
    }

    public void pause() {
        boolean following = playing.get();
        player.pause();
        playing.set(false);
        if (game != null && following) {
            // The game is a few ticks ahead of what is on show.
            int arrivals = report.get().arrivals();
            game.hold(last -> {
                if (!playing.get() && report.get().arrivals() == arrivals) {
                    goTo(RunPosition.endOf(last));
                }
            });
        }
    }

    /** Forgets the run with its inputs. The next starts where this did, or in the level that the user has turned to. A take is only rewound, but a game starts its level over. */
    public void reset() {
        if (game != null) {
            game.restart();
            return;
        }
        if (footage.get() != null) {
            goTo(RunPosition.endOf(0));
            return;
        }
        OpenFile shown = editing.played().get();
        load(
                shown.equals(levels.at(moment.get())) ? levels.start() : shown,
                Scenario.IDLE.withPhysics(physicsWanted),
                -1);
    }

    private void startHere() {
        load(Scenario.IDLE.withPhysics(physicsWanted), -1);
    }

    /** Loads a scenario of the level on show. */
    public void load(Scenario scenario, int tick) {
        load(editing.played().get(), scenario, tick);
    }

    /** Starts the run in a level with a scenario's inputs, seed and variables, and goes to the end of a tick. */
    public void load(OpenFile level, Scenario scenario, int tick) {
        if (!level.equals(editing.played().get())) {
            // The old run's level is no longer one to tell of or to return to.
            moment.set(Moment.NONE);
        }
        footage.set(null);
        levels.startIn(level);
        player.load(freshProgram(), scenario, tick);
        physics.set(scenario.physics());
        playing.set(false);
        if (tick >= 0) {
            player.move(run -> true, () -> {});
        }
    }

    /** Hands over the first level's program, and the inputs up to the tick on show as a scenario; nothing if the level cannot load. */
    public void recorded(BiConsumer<Program, Scenario> told) {
        player.ask(
                run -> Map.entry(run.program(), run.inputsUpTo(run.position().tick())),
                both -> told.accept(both.getKey(), both.getValue()));
    }

    /** Records an input for the next tick, loading the level first if need be. In the past, that starts a new future. */
    public void perform(Step step) {
        if (game != null) {
            game.perform(step);
        } else if (!refusesInput()) {
            player.act(run -> run.perform(step));
        }
    }

    /** Has exactly these keys down from the next tick on. In the past, that starts a new future. */
    public void hold(List<String> keys) {
        if (!refusesInput()) {
            player.act(run -> run.hold(keys));
        }
    }

    /** Records an input after all that has run, wherever the position is. */
    public void append(Step step) {
        if (footage.get() == null) {
            player.act(run -> run.append(step));
        }
    }

    /** @param ifStuck what the user is told if the move says that it found nowhere to go */
    public void move(Predicate<Timeline> move, String ifStuck) {
        player.move(
                move,
                () -> shell.notifyWarning(
                        report.get().hasEnded() ? labelled(report.get().breakReason()) : ifStuck));
        playing.set(false);
    }

    /** Past all that a game has played, a step makes it play one more tick. */
    public void step(Stride stride, boolean forward) {
        RunningGame ahead = forward ? game : null;
        if (ahead == null) {
            stepInRun(stride, forward);
        } else {
            player.move(
                    run -> run.step(stride, true),
                    () -> ahead.advance(
                            last -> move(run -> run.step(stride, true) || run.goTo(RunPosition.endOf(last)), "")));
            playing.set(false);
        }
    }

    /** A game that has not hit one yet plays on until it does. */
    public void runToBreakpoint() {
        if (game != null) {
            play();
        } else {
            move(run -> run.runToBreakpoint(true), "No breakpoint is hit " + reach());
        }
    }

    private void stepInRun(Stride stride, boolean forward) {
        String ahead = "No " + stride.label() + " comes " + reach()
                + (footage.get() == null ? " Give the level some input." : "");
        move(run -> run.step(stride, forward), forward ? ahead : "This is the start of the run.");
    }

    /** How far ahead a search has looked, as the end of a sentence. */
    public String reach() {
        return footage.get() == null
                ? "within a minute."
                : game != null ? "in what the game has played so far." : "in the rest of the recording.";
    }

    public void goTo(RunPosition position) {
        move(run -> run.goTo(position), "The run goes no further.");
    }

    /** Shows another of {@link Moment#instances} on the canvas. */
    public void choose(Instance instance) {
        player.refocus(focus -> focus.on(instance));
    }

    /** Opens a node's graph in that node's instance, and selects it; for an inline binding, the binding. */
    public void reveal(@Nullable NodeSite site) {
        Program start = report.get().start();
        if (start == null || site == null) {
            return;
        }
        Program program = start.sibling(site.instance().level());
        OpenFile level = levels.named(program.level());
        editing.play(level);
        String blueprint = site.instance().blueprint();
        GraphPath path = RunPlaces.pathTo(site.instance(), program);
        if (path != null && blueprint != null) {
            navigation.open(level, path);
            choose(site.instance());
        }
        navigation.reveal(
                level,
                blueprint == null ? RunPlaces.of(site.instance(), program) : new Place.OfNode(blueprint, site.node()));
    }

    /** Pauses, and shows the answer beside the bus. */
    public void why(Function<Inquiry, Explanation> question) {
        pause();
        player.ask(run -> question.apply(run.inquiry()), answer -> {
            explanation.set(answer);
            navigation.show(Panel.BUS);
        });
    }

    private void refocus() {
        GraphPath open = navigation.openBlueprint().get();
        OpenFile file = editing.current().get();
        String home = editing.projectFile() != null && file.role() == OpenFile.Role.LEVEL ? file.name() : null;
        player.refocus(focus -> (open == null
                        ? focus.onBlueprint(null, List.of())
                        : focus.onBlueprint(open.blueprint(), open.subgraphIds()))
                .inLevel(home));
    }

    /** Until something has run, the run starts in whichever level the user turns to. */
    private void followWindow() {
        boolean unused = moment.get().overview().horizon() < 0 && !playing.get();
        if (footage.get() == null
                && !levels.start().equals(editing.played().get())
                && (unused || !editing.files().contains(levels.start()))) {
            startHere();
        }
        momentInView.set(isIn(editing.played().get()) ? moment.get() : Moment.NONE);
    }

    private void tellWhereTheRunIs() {
        if (moment.get().hasStarted()
                && editing.current().get().role() == OpenFile.Role.LEVEL
                && !isIn(editing.current().get())) {
            shell.notifyStatus("The run is in " + moment.get().state().level()
                    + (footage.get() == null ? ". Play goes on there, and Reset starts a new one here." : "."));
        }
    }

    private void showLevel() {
        OpenFile level = levels.at(moment.get());
        editing.play(level);
        behind = moment.get().hasStarted() && !level.equals(editing.played().get());
    }

    /** An input keeps the names of the level that it went to. */
    private void followRenames(Editing.Change change) {
        edited = true;
        Catalog catalog = change.file().catalog();
        if (!change.intent().equals(Intent.NONE)) {
            recentInputs.clear();
            IntPredicate concerned = levels.ticksOf(change.file(), moment.get().overview());
            player.respell(run -> Scenario.read(ScenarioRenames.follow(
                    run.toJson(),
                    change.intent(),
                    Uses.of(change.before(), catalog),
                    (kind, step) -> concerned.test((int) step.get("tick").asNumber(0)))));
        }
    }

    private void replay() {
        if (footage.get() != null) {
            return;
        }
        boolean tell = edited;
        edited = false;
        player.edit(
                freshProgram(),
                found -> found.ifPresentOrElse(difference::set, () -> {
                    if (tell) {
                        shell.notifyStatus("Replayed: the last edit changes nothing up to this tick.");
                    }
                }));
    }

    /** What was found out about the last program does not hold for this one, and is put away. */
    private Supplier<Program> freshProgram() {
        difference.set(null);
        explanation.set(null);
        return levels.program();
    }

    @SuppressWarnings("ReferenceEquality") // Comparing two plans of a large level would hold up the window.
    private void show(Report next) {
        Report last = report.get();
        Program start = next.start();
        List<Overview.Arrival> arrivals = next.moment().overview().arrivals();
        if (start != null
                && (start != last.start()
                        || !arrivals.equals(last.moment().overview().arrivals()))) {
            labels = EntityLabels.across(start, arrivals);
        }
        boolean moved = next.arrivals() != last.arrivals();
        boolean wentOn = playing.get() && !levels.at(next.moment()).equals(levels.at(last.moment()));
        playing.set(player.isPlaying());
        moment.set(next.moment());
        report.set(next);
        if (moved || wentOn || behind) {
            showLevel();
        }
        followWindow();
        if (moved) {
            reveal(next.moment().site());
            if (next.hasEnded()) {
                navigation.show(Panel.BUS);
            }
        }
    }
}
