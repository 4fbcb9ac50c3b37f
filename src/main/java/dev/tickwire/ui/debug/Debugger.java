package dev.tickwire.ui.debug;

import dev.tickwire.edit.Intent;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.files.tests.ScenarioRenames;
import dev.tickwire.model.Content;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.sim.timeline.Player;
import dev.tickwire.sim.timeline.Report;
import dev.tickwire.sim.timeline.Stride;
import dev.tickwire.sim.timeline.Timeline;
import dev.tickwire.sim.timeline.inspection.Difference;
import dev.tickwire.sim.timeline.inspection.EntityLabels;
import dev.tickwire.sim.timeline.inspection.Explanation;
import dev.tickwire.sim.timeline.inspection.Inquiry;
import dev.tickwire.sim.timeline.replay.Instance;
import dev.tickwire.sim.timeline.replay.NodeSite;
import dev.tickwire.sim.timeline.replay.RunPosition;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.GraphPath;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Shell;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/**
 * The run of a window's document. It follows edits, and publishes the moment on show. It belongs to the UI thread, and
 * none of its methods waits for the run.
 */
public final class Debugger {

    private final Editing editing;
    private final Navigation navigation;
    private final Shell shell;
    private final Player player = new Player(Platform::runLater, this::show);
    private final ObjectProperty<Report> report = new SimpleObjectProperty<>(Report.NONE);
    private final ObjectProperty<Moment> moment = new SimpleObjectProperty<>(Moment.NONE);

    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final BooleanProperty physics = new SimpleBooleanProperty(true);
    private final ObjectProperty<Marks> marks = new SimpleObjectProperty<>(Marks.NONE);
    private final ObjectProperty<@Nullable Difference> difference = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Explanation> explanation = new SimpleObjectProperty<>();
    private final Deque<Step> recentInputs = new ArrayDeque<>();
    private EntityLabels labels = EntityLabels.NONE;

    /** What the user last chose, which a scenario overrides until Reset. */
    private boolean physicsWanted = true;

    public Debugger(Session session) {
        editing = session.editing();
        navigation = session.navigation();
        shell = session.shell();
        shell.onClose(player::close);
        editing.onLoad(this::reset);
        editing.onLoad(recentInputs::clear);
        editing.onChange(this::followRenames);
        editing.document().addListener((property, old, now) -> {
            if (old.content() != now.content()) {
                replay(() -> shell.notifyStatus("Replayed: the last edit changes nothing up to this tick."));
            }
        });
        // Unnamed entities are called after the file.
        Stream.of(editing.catalog(), editing.file())
                .forEach(source -> source.addListener((property, old, now) -> replay(() -> {})));
        navigation
                .openBlueprint()
                .subscribe(open -> player.refocus(focus -> open == null
                        ? focus.onBlueprint(null, List.of())
                        : focus.onBlueprint(open.blueprint(), open.subgraphIds())));
        new MarkKeeper(editing, shell, marks);
        marks.map(Marks::breakpoints).subscribe(all -> player.setBreakpoints(all, Map.of()));
        marks.map(Marks::watches).subscribe(all -> player.refocus(focus -> focus.watching(all)));
        reset();
    }

    /** The moment on show, with the program that runs or the reason why none does. */
    public ReadOnlyObjectProperty<Report> report() {
        return report;
    }

    public ReadOnlyObjectProperty<Moment> moment() {
        return moment;
    }

    /** That of the chosen instance of the open blueprint. */
    public Activity activity() {
        return new Activity(moment.get());
    }

    public ReadOnlyBooleanProperty playing() {
        return playing;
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
        return marks;
    }

    public void mark(UnaryOperator<Marks> change) {
        marks.set(change.apply(marks.get()));
    }

    /** What the last edit changed in the run; null if nothing, or once it is dismissed. */
    public ObjectProperty<@Nullable Difference> difference() {
        return difference;
    }

    /** The answer to the last "Why?"; null if none is on show. */
    public ObjectProperty<@Nullable Explanation> explanation() {
        return explanation;
    }

    /** Those given in dialogs, the latest first. */
    public Deque<Step> recentInputs() {
        return recentInputs;
    }

    /** A text of the run, with its entities called as the level tree calls them. */
    public String labelled(String text) {
        return labels.in(text);
    }

    /** For what needs nothing of the window, such as the speed. */
    public Player player() {
        return player;
    }

    public void play() {
        player.play();
        playing.set(true);
    }

    public void pause() {
        player.pause();
        playing.set(false);
    }

    /** Unloads the level and forgets the recorded inputs. */
    public void reset() {
        load(Scenario.IDLE.withPhysics(physicsWanted), -1);
    }

    /** Takes a scenario's inputs and seed for the run, and goes to the end of a tick. */
    public void load(Scenario scenario, int tick) {
        player.load(freshProgram(), scenario, tick);
        physics.set(scenario.physics());
        playing.set(false);
    }

    /** Hands over the program, and the inputs up to the tick on show as a scenario; nothing if the level cannot load. */
    public void recorded(BiConsumer<Program, Scenario> told) {
        player.ask(
                run -> Map.entry(run.program(), run.inputsUpTo(run.position().tick())),
                both -> told.accept(both.getKey(), both.getValue()));
    }

    /** Records an input for the next tick, loading the level first if need be. In the past, that starts a new future. */
    public void perform(Step step) {
        player.act(run -> run.perform(step));
    }

    /** Has exactly these keys down from the next tick on. In the past, that starts a new future. */
    public void hold(List<String> keys) {
        player.act(run -> run.hold(keys));
    }

    /** Records an input after all that has run, wherever the position is. */
    public void append(Step step) {
        player.act(run -> run.append(step));
    }

    /** @param ifStuck what the user is told if the move says that it found nowhere to go */
    public void move(Predicate<Timeline> move, String ifStuck) {
        player.move(
                move,
                () -> shell.notifyWarning(
                        report.get().hasEnded() ? labelled(report.get().breakReason()) : ifStuck));
        playing.set(false);
    }

    public void step(Stride stride, boolean forward) {
        String ahead = "No " + stride.label() + " comes within a minute. Give the level some input.";
        move(run -> run.step(stride, forward), forward ? ahead : "This is the start of the run.");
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
        Program program = report.get().program();
        if (program == null || site == null) {
            return;
        }
        String blueprint = site.instance().blueprint();
        GraphPath path = RunPlaces.pathTo(site.instance(), program);
        if (path != null && blueprint != null) {
            navigation.openBlueprint().set(path);
            choose(site.instance());
        }
        navigation.reveal(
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

    private void followRenames(Editing.Change change) {
        Catalog catalog = editing.catalog().get();
        if (!change.intent().equals(Intent.NONE)) {
            recentInputs.clear();
            player.respell(run -> Scenario.read(
                    ScenarioRenames.follow(run.toJson(), change.intent(), Uses.of(change.before(), catalog))));
        }
    }

    /** @param unchanged run if the replay shows no difference */
    private void replay(Runnable unchanged) {
        player.edit(freshProgram(), found -> found.ifPresentOrElse(difference::set, unchanged));
    }

    /** What was found out about the last program does not hold for this one, and is put away. */
    private Supplier<Program> freshProgram() {
        difference.set(null);
        explanation.set(null);
        Content content = editing.content();
        Catalog catalog = editing.catalog().get();
        String name = editing.levelName();
        return () -> Program.of(Program.nameFor(name, content), content, catalog);
    }

    private void show(Report next) {
        Report last = report.get();
        Program program = next.program();
        if (program != null && !program.equals(last.program())) {
            labels = new EntityLabels(program.name(), program.content());
        }
        playing.set(player.isPlaying());
        moment.set(next.moment());
        report.set(next);

        if (next.arrivals() != last.arrivals()) {
            reveal(next.moment().site());
            if (next.hasEnded()) {
                navigation.show(Panel.BUS);
            }
        }
    }
}
