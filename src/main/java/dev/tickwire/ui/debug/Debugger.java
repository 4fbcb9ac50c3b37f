package dev.tickwire.ui.debug;

import dev.tickwire.model.Level;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.Cause;
import dev.tickwire.sim.timeline.EntityLabels;
import dev.tickwire.sim.timeline.EventFilter;
import dev.tickwire.sim.timeline.Focus;
import dev.tickwire.sim.timeline.Happening;
import dev.tickwire.sim.timeline.Inquiry;
import dev.tickwire.sim.timeline.Instance;
import dev.tickwire.sim.timeline.LogLine;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.sim.timeline.Player;
import dev.tickwire.sim.timeline.Position;
import dev.tickwire.sim.timeline.Report;
import dev.tickwire.sim.timeline.Site;
import dev.tickwire.sim.timeline.Stride;
import dev.tickwire.sim.timeline.Timeline;
import dev.tickwire.ui.GraphPath;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Session;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/**
 * The run of a window's document. It follows edits, and publishes the moment on show. It belongs to the UI thread, and
 * none of its methods waits for the run.
 */
public final class Debugger {

    private final Session session;
    private final Player player = new Player(Platform::runLater, this::show);
    private final BreakpointList breakpoints = new BreakpointList();
    private final ReadOnlyObjectWrapper<Report> report = new ReadOnlyObjectWrapper<>(Report.NONE);
    private final ReadOnlyObjectWrapper<Moment> moment = new ReadOnlyObjectWrapper<>(Moment.NONE);
    private final ReadOnlyObjectWrapper<Activity> activity = new ReadOnlyObjectWrapper<>(Activity.NONE);
    private final ReadOnlyBooleanWrapper playing = new ReadOnlyBooleanWrapper();
    private final WatchList watches = new WatchList();
    private final Deque<Step> recentInputs = new ArrayDeque<>();
    private final Findings findings = new Findings();
    private final RunFeed feed;
    private Subgraphs subgraphs = new Subgraphs(Level.EMPTY);
    private Focus focus = Focus.NONE;
    private EntityLabels labels = EntityLabels.NONE;

    public Debugger(Session session) {
        this.session = session;
        session.shell().onClose(player::close);
        feed = new RunFeed(
                session.editing(),
                session.shell(),
                player,
                findings,
                () -> playing.get() || moment.get().hasStarted());
        new MarkKeeper(session.editing(), session.shell(), breakpoints, watches);
        session.editing().onLoad(recentInputs::clear);
        session.navigation().openBlueprint().subscribe(this::followCanvas);
        breakpoints.all().subscribe(player::setBreakpoints);
        watches.all().subscribe(all -> setFocus(focus.watching(all)));
    }

    /** The moment on show, with the program that runs or the reason why none does. */
    public ReadOnlyObjectProperty<Report> report() {
        return report.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Moment> moment() {
        return moment.getReadOnlyProperty();
    }

    /** That of the chosen instance of the open blueprint. */
    public ReadOnlyObjectProperty<Activity> activity() {
        return activity.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty playing() {
        return playing.getReadOnlyProperty();
    }

    public BreakpointList breakpoints() {
        return breakpoints;
    }

    /** A text of the run, with its entities called as the level tree calls them. */
    public String labelled(String text) {
        return labels.in(text);
    }

    public void play() {
        feed.player().play();
        playing.set(true);
    }

    public void pause() {
        player.pause();
        playing.set(false);
    }

    /** Unloads the level and forgets the recorded inputs. */
    public void reset() {
        load(Scenario.IDLE, -1);
    }

    /** Takes a scenario's inputs and seed for the run, and goes to the end of a tick. */
    public void load(Scenario scenario, int tick) {
        feed.load(scenario, tick);
        playing.set(false);
    }

    /** Hands over the program, and the inputs up to the tick on show as a scenario; nothing if the level cannot load. */
    public void recorded(BiConsumer<Program, Scenario> told) {
        feed.player()
                .ask(
                        run -> Map.entry(run.program(), run.inputsSoFar()),
                        both -> told.accept(both.getKey(), both.getValue()));
    }

    /** Records an input for the next tick, loading the level first if need be. In the past, that starts a new future. */
    public void perform(Step step) {
        feed.player().act(run -> run.perform(step));
    }

    public void step(Stride stride, boolean forward) {
        move(
                run -> run.step(stride, forward),
                forward
                        ? "No " + stride.label() + " comes within a minute. Give the level some input."
                        : "This is the start of the run.");
    }

    public void goTo(Position position) {
        arrive(run -> run.goTo(position));
    }

    /** Shows another of {@link Moment#instances} on the canvas. */
    public void choose(Instance instance) {
        setFocus(focus.on(instance));
    }

    /** Opens a node's graph in that node's instance, and selects it. */
    public void reveal(Site site) {
        Program program = report.get().program();
        if (program == null) {
            return;
        }
        GraphPath path = Places.pathTo(site.instance(), program);
        if (path != null && site.instance().blueprint() != null) {
            session.navigation().openBlueprint().set(path);
            choose(site.instance());
        }
        session.navigation().reveal(Places.of(site, program));
    }

    void setSpeed(double factor) {
        player.setSpeed(factor);
    }

    int tickInWork() {
        return player.tickInWork();
    }

    void goTo(LogLine line) {
        arrive(run -> run.goTo(line));
    }

    void runToBreakpoint(boolean forward) {
        move(
                run -> run.runToBreakpoint(forward),
                forward ? "No breakpoint is hit within a minute." : "No breakpoint was hit before this.");
    }

    void goToBusyTick(boolean forward) {
        move(
                run -> run.goToBusyTick(forward),
                forward ? "Nothing happens within a minute." : "No earlier tick is busy.");
    }

    WatchList watches() {
        return watches;
    }

    /** Those given in dialogs, the latest first. */
    Deque<Step> recentInputs() {
        return recentInputs;
    }

    Findings findings() {
        return findings;
    }

    void why(Function<Inquiry, List<Cause>> question) {
        pause();
        feed.player().ask(run -> question.apply(run.inquiry()), chain -> {
            findings.causes.set(chain);
            session.navigation().show(Panel.BUS);
        });
    }

    void find(EventFilter filter, Consumer<List<Happening>> told) {
        feed.player().askAtLeisure(EventFilter.class, run -> run.inquiry().find(filter), told);
    }

    private void arrive(Consumer<Timeline> jump) {
        move(
                run -> {
                    jump.accept(run);
                    return true;
                },
                "");
    }

    private void move(Predicate<Timeline> move, String ifStuck) {
        feed.player().move(move, () -> session.shell().notifyWarning(ifStuck));
        playing.set(false);
    }

    private void followCanvas(@Nullable GraphPath open) {
        setFocus(
                open == null
                        ? focus.onBlueprint(null, List.of())
                        : focus.onBlueprint(open.blueprint(), open.subgraphIds()));
    }

    private void setFocus(Focus changed) {
        if (!changed.equals(focus)) {
            focus = changed;
            player.setFocus(changed);
        }
    }

    private void show(Report next) {
        Report last = report.get();
        if (next.program() != null && !next.program().equals(last.program())) {
            labels = new EntityLabels(next.program().name(), next.program().content());
            subgraphs = subgraphs.of(next.program().content());
        }
        playing.set(player.isPlaying());
        moment.set(next.moment());
        report.set(next);
        activity.set(new Activity(next.moment(), subgraphs));
        Site site = next.moment().site();
        if (site != null && next.arrivals() != last.arrivals()) {
            reveal(site);
        }
    }
}
