package dev.tickwire.ui.debug.watch;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.Words;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.Breakpoint;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.sim.timeline.Report;
import dev.tickwire.sim.timeline.inspection.RunState;
import dev.tickwire.sim.timeline.inspection.RunState.Machine;
import dev.tickwire.sim.timeline.inspection.RunState.Variable;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.debug.input.InputDialogs;
import dev.tickwire.ui.debug.rows.Command;
import dev.tickwire.ui.debug.rows.Line;
import dev.tickwire.ui.debug.rows.Line.Tone;
import dev.tickwire.ui.debug.rows.ListRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.kordamp.ikonli.feather.Feather;

/** The rows of the Watch panel: expressions, the selected entity, breakpoints, pending resources, states, variables and timers. */
final class WatchViewModel {
    final ObjectProperty<List<ListRow>> rows = new SimpleObjectProperty<>(List.of());

    private final Editing editing;
    private final Navigation navigation;
    private final Shell shell;
    private final Debugger debugger;
    private final InputDialogs dialogs;
    private final Consumer<Value> unfold;
    private Moment shown = Moment.NONE;

    /** The variables and states at the position before this one, by which changes are marked; none while playing. */
    private Set<Record> before = Set.of();

    WatchViewModel(Session session, Debugger debugger, Consumer<Value> unfold) {
        editing = session.editing();
        navigation = session.navigation();
        shell = session.shell();
        this.debugger = debugger;
        this.unfold = unfold;
        dialogs = new InputDialogs(session, debugger);
        debugger.report().map(Report::moment).subscribe(this::follow);
        debugger.marks().subscribe(this::lay);
        editing.document().map(Document::content).subscribe(content -> lay());
        navigation.selection().map(selection -> selectedIndex()).subscribe(index -> lay());
    }

    private void follow(Moment moment) {
        if (!moment.position().equals(shown.position())) {
            before = debugger.playing().get()
                    ? Set.of()
                    : Stream.<Record>concat(shown.state().variables().stream(), shown.state().machines().stream())
                            .collect(Collectors.toSet());
        }
        shown = moment;
        lay();
    }

    private void lay() {
        RunState state = shown.state();
        String near = shown.instance() == null ? "" : shown.instance().entity();
        Predicate<Variable> isNear =
                each -> each.entity() == null || each.entity().equals(near);
        List<ListRow> all =
                new ArrayList<>(shown.watched().stream().map(this::row).toList());
        state.things()
                .skip(Math.max(0, selectedIndex()))
                .findFirst()
                .filter(thing -> selectedIndex() >= 0 && !thing.spawned())
                .ifPresent(thing ->
                        addSection(all, thing.name(), facts(thing), line -> new ListRow(() -> line, List::of)));
        addSection(all, "Breakpoints", debugger.marks().get().breakpoints(), this::row);
        addSection(all, "Loading · " + Math.round(100 * state.progress()) + "%", state.resources(), this::resource);
        Set<Variable> states = state.machines().stream()
                .map(Machine::variable)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        List<Variable> plain = state.variables().stream()
                .filter(each -> !states.contains(each))
                .toList();
        Map<Boolean, List<Machine>> machines = state.machines().stream()
                .collect(Collectors.partitioningBy(
                        each -> near.isEmpty() || each.site().entity().equals(near)));
        addSection(all, "States", machines.getOrDefault(true, List.of()), this::row);
        addSection(all, "Variables", plain.stream().filter(isNear).toList(), this::row);
        addSection(all, "Timers", state.timers(), this::row);
        addSection(all, "Other entities' states", machines.getOrDefault(false, List.of()), this::row);
        List<Variable> far = plain.stream().filter(isNear.negate()).toList();
        addSection(all, "Other entities' variables", far, this::row);
        rows.set(all);
    }

    private static <T> void addSection(List<ListRow> all, String title, List<T> members, Function<T, ListRow> row) {
        Line heading = Line.of(null, Tone.HEADING, title.toUpperCase(Locale.ROOT), "", "");
        if (!members.isEmpty()) {
            all.add(new ListRow(() -> heading, List::of));
            members.forEach(member -> all.add(row.apply(member)));
        }
    }

    /** The last of the next tick's inputs that is of a kind and passes a test. */
    private <T extends Step> Optional<T> pending(Class<T> kind, Predicate<T> test) {
        return shown.nextInputs().stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .filter(test)
                .reduce((earlier, later) -> later);
    }

    /** That of the one selected entity, or -1. */
    private int selectedIndex() {
        return navigation.selection().get() instanceof Selection.Entities chosen
                        && chosen.indices().size() == 1
                        && debugger.isIn(editing.current().get())
                ? chosen.indices().get(0)
                : -1;
    }

    /** What the run has made of an entity, where Details has it as it is written. */
    private List<Line> facts(RunState.Thing thing) {
        List<Line> all = List.of(
                Line.of(Feather.MAP_PIN, Tone.PLAIN, "position", "", coordinates(thing.position())),
                Line.of(Feather.NAVIGATION, Tone.PLAIN, "velocity", "", coordinates(thing.velocity())),
                Line.of(
                        Feather.ROTATE_CW,
                        Tone.PLAIN,
                        "rotation",
                        "",
                        degrees(thing.rotation().degrees())),
                Line.of(Feather.CORNER_LEFT_UP, Tone.PLAIN, "parent", "", String.valueOf(thing.parent())));
        return thing.inWorld()
                ? all.subList(0, thing.parent() == null ? 3 : 4)
                : List.of(Line.of(Feather.SLASH, Tone.WAITING, "not in the world", "", ""));
    }

    private String degrees(Vec angles) {
        Program program = debugger.report().get().program();
        return (program != null && program.threeD()
                        ? coordinates(angles)
                        : Words.of(Value.of(Math.rint(angles.z() * 100) / 100 + 0.0)))
                + "°";
    }

    private String coordinates(Vec vector) {
        Program program = debugger.report().get().program();
        return vector.toJson(program != null && program.threeD()).toMap().values().stream()
                .map(part -> Words.of(Value.of(Math.rint(part.asNumber(0) * 100) / 100 + 0.0)))
                .collect(Collectors.joining(", "));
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

    private ListRow row(Machine machine) {
        Variable variable = machine.variable();
        Command why = Command.why(debugger, inquiry -> inquiry.why(machine));
        return new ListRow(
                () -> Line.of(
                        Feather.GIT_COMMIT,
                        toneOf(machine),
                        variable == null ? "state" : variable.name(),
                        machine.site().instance().label(),
                        machine.state() + (variable == null ? "" : nextValue(variable))),
                () -> variable == null ? List.of(why) : commands(variable, why),
                () -> debugger.reveal(machine.site()));
    }

    private Tone toneOf(Record shownNow) {
        return before.isEmpty() || before.contains(shownNow) ? Tone.PLAIN : Tone.CHANGED;
    }

    private String nextValue(Variable variable) {
        return pending(
                        Step.SetVariable.class,
                        set -> set.name().equals(variable.name()) && Objects.equals(set.entity(), variable.entity()))
                .map(set -> " → " + Words.of(set.carried()))
                .orElse("");
    }

    private List<Command> commands(Variable variable, Command why) {
        return List.of(
                new Command(Feather.EDIT_2, "Set…", () -> dialogs.setVariable(variable)),
                why,
                Command.toggling(debugger, Breakpoint.on(Breakpoint.Kind.VARIABLE, variable.name())));
    }

    private ListRow row(Variable variable) {
        return new ListRow(
                () -> Line.of(
                        Feather.HASH,
                        toneOf(variable),
                        variable.name(),
                        variable.owner(),
                        Words.of(variable.value()) + nextValue(variable)),
                () -> commands(variable, Command.why(debugger, inquiry -> inquiry.why(variable))),
                () -> unfold.accept(variable.value()));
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
        String fate = pending(Step.Resource.class, step -> step.url().equals(url))
                .map(step -> step.fails()
                        ? "to fail"
                        : Objects.requireNonNullElse(step.seconds(), 0.0) > 0 ? "to be delayed" : "to load")
                .orElse("pending");
        return new ListRow(() -> Line.of(Feather.DOWNLOAD, Tone.PLAIN, url, "", fate), () -> dialogs.forResource(url));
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
