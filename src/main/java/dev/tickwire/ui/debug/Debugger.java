package dev.tickwire.ui.debug;

import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.Cause;
import dev.tickwire.sim.timeline.Difference;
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
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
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
    private static final int RECENT_INPUTS = 6;

    private final Session session;
    private final Player player = new Player(Platform::runLater, this::show);
    private final BreakpointList breakpoints = new BreakpointList();
    private final ReadOnlyObjectWrapper<Report> report = new ReadOnlyObjectWrapper<>(Report.NONE);
    private final ReadOnlyObjectWrapper<Moment> moment = new ReadOnlyObjectWrapper<>(Moment.NONE);
    private final ReadOnlyObjectWrapper<Activity> activity = new ReadOnlyObjectWrapper<>(Activity.NONE);
    private final ReadOnlyBooleanWrapper playing = new ReadOnlyBooleanWrapper();
    private final ReadOnlyObjectWrapper<@Nullable Difference> difference = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<@Nullable List<Cause>> causes = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<List<Step>> recentInputs = new ReadOnlyObjectWrapper<>(List.of());
    private final AtomicInteger latestEdit = new AtomicInteger();
    private Subgraphs subgraphs = new Subgraphs(Level.EMPTY);
    private Focus focus = Focus.NONE;

    public Debugger(Session session) {
        this.session = session;
        session.onClose(player::close);
        session.onLoad(this::startAfresh);
        session.document().addListener((property, old, now) -> {
            if (old.content() != now.content()) {
                followEdit();
            }
        });
        session.catalog().addListener((property, old, now) -> followEdit());
        // Unnamed entities are called after the file.
        session.file().addListener((property, old, now) -> followEdit());
        session.openBlueprint().subscribe(this::followCanvas);
        breakpoints.all().subscribe(player::setBreakpoints);
        reset();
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
        load(Scenario.IDLE, -1);
    }

    /** Takes a scenario's inputs and seed for the run, and goes to the end of a tick. */
    public void load(Scenario scenario, int tick) {
        latestEdit.incrementAndGet();
        player.load(program(), scenario, tick);
        playing.set(false);
        difference.set(null);
        causes.set(null);
    }

    /** Hands over the program, and the inputs up to the tick on show as a scenario; nothing if the level cannot load. */
    public void recorded(BiConsumer<Program, Scenario> told) {
        player.ask(
                run -> Map.entry(run.program(), run.inputsSoFar()),
                both -> told.accept(both.getKey(), both.getValue()));
    }

    /** Records an input for the next tick, loading the level first if need be. In the past, that starts a new future. */
    public void perform(Step step) {
        player.act(run -> run.perform(step));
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
            session.openBlueprint().set(path);
            choose(site.instance());
        }
        session.reveal(Places.of(site, program));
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

    /** Adds an expression to those whose values each moment holds. */
    void watch(String expression) {
        setFocus(focus.watching(Stream.concat(focus.expressions().stream(), Stream.of(expression.strip()))
                .filter(each -> !each.isEmpty())
                .distinct()
                .toList()));
    }

    void unwatch(String expression) {
        setFocus(focus.watching(focus.expressions().stream()
                .filter(each -> !each.equals(expression))
                .toList()));
    }

    /** The last few inputs given in dialogs, latest first. */
    ReadOnlyObjectProperty<List<Step>> recentInputs() {
        return recentInputs.getReadOnlyProperty();
    }

    void remember(Step step) {
        recentInputs.set(Stream.concat(Stream.of(step), recentInputs.get().stream())
                .distinct()
                .limit(RECENT_INPUTS)
                .toList());
    }

    /** What the last edit changed in the run; null if nothing. */
    ReadOnlyObjectProperty<@Nullable Difference> difference() {
        return difference.getReadOnlyProperty();
    }

    void dismissDifference() {
        difference.set(null);
    }

    /** The answer to the last "Why?", latest cause first; null if none is on show. */
    ReadOnlyObjectProperty<@Nullable List<Cause>> causes() {
        return causes.getReadOnlyProperty();
    }

    void why(Function<Inquiry, List<Cause>> question) {
        pause();
        player.ask(run -> question.apply(run.inquiry()), chain -> {
            causes.set(chain);
            session.show(Panel.BUS);
        });
    }

    void dismissCauses() {
        causes.set(null);
    }

    void find(EventFilter filter, Consumer<List<Happening>> told) {
        player.askAtLeisure(EventFilter.class, run -> run.inquiry().find(filter), told);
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
        player.move(move, () -> session.notifyWarning(ifStuck));
        playing.set(false);
    }

    private void startAfresh() {
        breakpoints.clear();
        setFocus(focus.watching(List.of()));
        recentInputs.set(List.of());
        reset();
    }

    /** Of the edits that pile up behind a long replay, only the last is replayed. */
    private void followEdit() {
        int edit = latestEdit.incrementAndGet();
        difference.set(null);
        causes.set(null);
        player.edit(program(), () -> latestEdit.get() == edit, found -> {
            difference.set(found.orElse(null));
            if (found.isEmpty()) {
                session.notifyStatus("Replayed on the edited level: the run is the same so far.");
            }
        });
    }

    private Supplier<Program> program() {
        Content content = session.content();
        Catalog catalog = session.catalog().get();
        String name = session.levelName();
        return () -> Program.of(Program.nameFor(name, content), content, catalog);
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
        if (next.program() != null) {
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
