package dev.tickwire.ui.debug.watch;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.Breakpoint;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.sim.timeline.Report;
import dev.tickwire.sim.timeline.inspection.RunState;
import dev.tickwire.sim.timeline.inspection.RunState.Variable;
import dev.tickwire.sim.timeline.replay.Words;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.debug.input.InputDialogs;
import dev.tickwire.ui.debug.rows.Command;
import dev.tickwire.ui.debug.rows.Line;
import dev.tickwire.ui.debug.rows.Line.Tone;
import dev.tickwire.ui.debug.rows.ListRow;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.kordamp.ikonli.feather.Feather;

/** The rows of the Watch panel: expressions, the selected entity, breakpoints, pending resources, variables and timers. */
final class WatchViewModel {
    final ObjectProperty<List<ListRow>> rows = new SimpleObjectProperty<>(List.of());

    private final Editing editing;
    private final Navigation navigation;
    private final Shell shell;
    private final Debugger debugger;
    private final InputDialogs dialogs;
    private final Consumer<Value> unfold;
    private Moment shown = Moment.NONE;

    /** The variables at the position before this one, by which changes are marked; none while playing. */
    private Set<Variable> before = Set.of();

    WatchViewModel(
            Editing editing,
            Navigation navigation,
            Shell shell,
            Debugger debugger,
            InputDialogs dialogs,
            Consumer<Value> unfold) {
        this.unfold = unfold;
        this.editing = editing;
        this.navigation = navigation;
        this.shell = shell;
        this.debugger = debugger;
        this.dialogs = dialogs;
        debugger.report().map(Report::moment).subscribe(this::follow);
        debugger.marks().subscribe(this::lay);
        editing.document().map(Document::content).subscribe(content -> lay());
        navigation.selection().map(selection -> selectedIndex()).subscribe(index -> lay());
    }

    private void follow(Moment moment) {
        if (!moment.position().equals(shown.position())) {
            before = debugger.playing().get()
                    ? Set.of()
                    : new HashSet<>(shown.state().variables());
        }
        shown = moment;
        lay();
    }

    private void lay() {
        RunState state = shown.state();
        List<ListRow> all = new ArrayList<>();
        shown.watched().forEach(watched -> all.add(row(watched)));
        state.things()
                .skip(Math.max(0, selectedIndex()))
                .findFirst()
                .filter(thing -> selectedIndex() >= 0 && !thing.spawned())
                .ifPresent(thing -> section(all, thing.name(), facts(thing)));
        section(
                all,
                "Breakpoints",
                debugger.marks().get().breakpoints().stream().map(this::row));
        section(
                all,
                "Loading · " + Math.round(100 * state.progress()) + "%",
                state.resources().stream().map(this::resource));
        String near = shown.instance() == null ? "" : shown.instance().entity();
        Map<Boolean, List<Variable>> byNearness = state.variables().stream()
                .collect(Collectors.partitioningBy(
                        each -> each.entity() == null || each.entity().equals(near)));
        section(
                all,
                "Variables",
                byNearness.getOrDefault(true, List.of()).stream().map(this::row));
        section(all, "Timers", state.timers().stream().map(this::row));
        section(
                all,
                "Other entities' variables",
                byNearness.getOrDefault(false, List.of()).stream().map(this::row));
        rows.set(all);
    }

    /** That of the one selected entity, or -1. */
    private int selectedIndex() {
        return navigation.selection().get() instanceof Selection.Entities chosen
                        && chosen.indices().size() == 1
                ? chosen.indices().get(0)
                : -1;
    }

    /** What the run has made of an entity, where Details has it as it is written. */
    private Stream<ListRow> facts(RunState.Thing thing) {
        Stream<Line> lines = !thing.inWorld()
                ? Stream.of(Line.of(Feather.SLASH, Tone.WAITING, "not in the world", "", ""))
                : Stream.concat(
                        Stream.of(
                                Line.of(Feather.MAP_PIN, Tone.PLAIN, "position", "", coordinates(thing.position())),
                                Line.of(Feather.NAVIGATION, Tone.PLAIN, "velocity", "", coordinates(thing.velocity()))),
                        Stream.ofNullable(thing.parent())
                                .map(parent -> Line.of(Feather.CORNER_LEFT_UP, Tone.PLAIN, "parent", "", parent)));
        return lines.map(line -> new ListRow(() -> line, List::of));
    }

    private String coordinates(Vec vector) {
        Program program = debugger.report().get().program();
        return vector.toJson(program != null && program.threeD()).toMap().values().stream()
                .map(part -> Words.of(Value.of(Math.rint(part.asNumber(0) * 100) / 100 + 0.0)))
                .collect(Collectors.joining(", "));
    }

    private static void section(List<ListRow> all, String title, Stream<ListRow> members) {
        List<ListRow> listed = members.toList();
        if (!listed.isEmpty()) {
            all.add(new ListRow(() -> Line.of(null, Tone.HEADING, title.toUpperCase(Locale.ROOT), "", ""), List::of));
            all.addAll(listed);
        }
    }

    private ListRow row(Moment.Watched watched) {
        Value value = watched.value();
        return new ListRow(
                () -> Line.of(
                        Feather.EYE,
                        value != null ? Tone.PLAIN : shown.hasStarted() ? Tone.WARNING : Tone.WAITING,
                        watched.expression(),
                        watched.problem(),
                        value == null ? "" : Words.of(value)),
                () -> List.of(new Command(
                        Feather.X,
                        "Stop watching",
                        () -> debugger.mark(marks -> marks.notWatching(watched.expression())))),
                () -> unfold.accept(value == null ? Null.NULL : value));
    }

    private ListRow row(Variable variable) {
        return new ListRow(
                () -> Line.of(
                        Feather.HASH,
                        before.isEmpty() || before.contains(variable) ? Tone.PLAIN : Tone.CHANGED,
                        variable.name(),
                        variable.owner(),
                        Words.of(variable.value()) + pendingValue(variable)),
                () -> List.of(
                        new Command(Feather.EDIT_2, "Set…", () -> dialogs.setVariable(variable)),
                        Command.why(debugger, inquiry -> inquiry.why(variable)),
                        Command.toggling(debugger, Breakpoint.on(Breakpoint.Kind.VARIABLE, variable.name()))),
                () -> unfold.accept(variable.value()));
    }

    private String pendingValue(Variable variable) {
        String pending = "";
        for (Step step : shown.nextInputs()) {
            if (step instanceof Step.SetVariable set
                    && set.name().equals(variable.name())
                    && Objects.equals(set.entity(), variable.entity())) {
                pending = " → " + Words.of(set.carried());
            }
        }
        return pending;
    }

    private ListRow row(RunState.Timer timer) {
        return new ListRow(
                () -> Line.of(
                        timer.repeats() ? Feather.REPEAT : Feather.CLOCK,
                        Tone.PLAIN,
                        timer.site().title(),
                        timer.site().entity(),
                        String.format(Locale.ROOT, "in %.2f s", timer.seconds())),
                () -> List.of(Command.why(debugger, inquiry -> inquiry.why(timer))),
                () -> debugger.reveal(timer.site()));
    }

    private ListRow resource(String url) {
        return new ListRow(
                () -> Line.of(Feather.DOWNLOAD, Tone.PLAIN, url, "", fate(url)), () -> dialogs.forResource(url));
    }

    /** What the next tick's inputs have in store for a resource. */
    private String fate(String url) {
        String fate = "pending";
        for (Step step : shown.nextInputs()) {
            if (step instanceof Step.Resource resource && resource.url().equals(url)) {
                fate = resource.fails()
                        ? "to fail"
                        : Objects.requireNonNullElse(resource.seconds(), 0.0) > 0 ? "to be delayed" : "to load";
            }
        }
        return fate;
    }

    private ListRow row(Breakpoint breakpoint) {
        Runnable edit = () -> BreakpointDialog.ask(editing, shell, breakpoint, "Change")
                .ifPresent(changed ->
                        debugger.mark(marks -> marks.without(breakpoint::equals).with(changed)));
        return new ListRow(
                () -> Line.of(
                        Feather.OCTAGON,
                        breakpoint.enabled() ? Tone.ERROR : Tone.WAITING,
                        breakpoint.label(editing.content(), editing.catalog().get()),
                        breakpoint.condition().isEmpty() ? "" : "if " + breakpoint.condition(),
                        breakpoint.enabled() ? "" : "off"),
                () -> List.of(
                        new Command(Feather.EDIT_2, "Edit…", edit),
                        new Command(
                                Feather.POWER,
                                breakpoint.enabled() ? "Switch off" : "Switch on",
                                () -> debugger.mark(marks -> marks.with(breakpoint.switched(!breakpoint.enabled())))),
                        new Command(
                                Feather.X, "Remove", () -> debugger.mark(marks -> marks.without(breakpoint::equals)))),
                () -> {
                    if (breakpoint.kind() == Breakpoint.Kind.NODE) {
                        navigation.reveal(new Place.OfNode(breakpoint.blueprint(), breakpoint.subject()));
                    }
                });
    }
}
