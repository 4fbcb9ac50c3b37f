package dev.tickwire.ui.debug;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.Breakpoint;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.sim.timeline.Report;
import dev.tickwire.sim.timeline.RunState;
import dev.tickwire.sim.timeline.RunState.Variable;
import dev.tickwire.sim.timeline.Words;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.debug.Line.Tone;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.kordamp.ikonli.feather.Feather;

/** The rows of the Watch panel: expressions, the selected entity, breakpoints, pending resources, variables and timers. */
final class WatchViewModel {
    /** A row, worded only when it is drawn. */
    record Row(Supplier<Line> line, Supplier<List<Command>> commands, Runnable pick) {
        Row(Supplier<Line> line, Supplier<List<Command>> commands) {
            this(line, commands, () -> {});
        }
    }

    final ObjectProperty<List<Row>> rows = new SimpleObjectProperty<>(List.of());

    private final Session session;
    private final Debugger debugger;
    private final InputDialogs dialogs;
    private Moment shown = Moment.NONE;

    /** The variables at the position before this one, by which changes are marked; none while playing. */
    private Set<Variable> before = Set.of();

    WatchViewModel(Session session, Debugger debugger) {
        this.session = session;
        this.debugger = debugger;
        this.dialogs = new InputDialogs(session, debugger);
        debugger.report().map(Report::moment).subscribe(this::follow);
        debugger.breakpoints().all().subscribe(this::lay);
        session.editing().document().map(Document::content).subscribe(content -> lay());
        session.navigation().selection().map(selection -> selectedIndex()).subscribe(index -> lay());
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
        List<Row> all = new ArrayList<>();
        shown.watched().forEach(watched -> all.add(row(watched)));
        state.things()
                .skip(Math.max(0, selectedIndex()))
                .findFirst()
                .filter(thing -> selectedIndex() >= 0 && !thing.spawned())
                .ifPresent(thing -> section(all, thing.name(), facts(thing)));
        section(all, "Breakpoints", debugger.breakpoints().all().get().stream().map(this::row));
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
        return session.navigation().selection().get() instanceof Selection.Entities chosen
                        && chosen.indices().size() == 1
                ? chosen.indices().get(0)
                : -1;
    }

    /** What the run has made of an entity, where Details has it as it is written. */
    private Stream<Row> facts(RunState.Thing thing) {
        Stream<Line> lines = !thing.inWorld()
                ? Stream.of(Line.of(Feather.SLASH, Tone.WAITING, "not in the world", "", ""))
                : Stream.concat(
                        Stream.of(
                                Line.of(Feather.MAP_PIN, Tone.PLAIN, "position", "", coordinates(thing.position())),
                                Line.of(Feather.NAVIGATION, Tone.PLAIN, "velocity", "", coordinates(thing.velocity()))),
                        Stream.ofNullable(thing.parent())
                                .map(parent -> Line.of(Feather.CORNER_LEFT_UP, Tone.PLAIN, "parent", "", parent)));
        return lines.map(line -> new Row(() -> line, List::of));
    }

    private String coordinates(Vec vector) {
        Program program = debugger.report().get().program();
        return vector.toJson(program != null && program.threeD()).toMap().values().stream()
                .map(part -> Words.of(Value.of(Math.rint(part.asNumber(0) * 100) / 100 + 0.0)))
                .collect(Collectors.joining(", "));
    }

    private static void section(List<Row> all, String title, Stream<Row> members) {
        List<Row> listed = members.toList();
        if (!listed.isEmpty()) {
            all.add(new Row(() -> Line.heading(title), List::of));
            all.addAll(listed);
        }
    }

    private Row row(Moment.Watched watched) {
        Value value = watched.value();
        return new Row(
                () -> Line.of(
                        Feather.EYE,
                        value != null ? Tone.PLAIN : shown.hasStarted() ? Tone.WARNING : Tone.WAITING,
                        watched.expression(),
                        watched.problem(),
                        value == null ? "" : Words.of(value)),
                () -> List.of(new Command(
                        Feather.X, "Stop watching", () -> debugger.watches().remove(watched.expression()))));
    }

    private Row row(Variable variable) {
        return new Row(
                () -> Line.of(
                        Feather.HASH,
                        before.isEmpty() || before.contains(variable) ? Tone.PLAIN : Tone.CHANGED,
                        variable.name(),
                        variable.owner(),
                        Words.of(variable.value()) + pendingValue(variable)),
                () -> List.of(
                        new Command(Feather.EDIT_2, "Set…", () -> dialogs.setVariable(variable)),
                        new Command(Feather.HELP_CIRCLE, "Why?", () -> debugger.why(inquiry -> inquiry.why(variable))),
                        debugger.breakpoints().toggling(Breakpoint.on(Breakpoint.Kind.VARIABLE, variable.name()))));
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

    private Row row(RunState.Timer timer) {
        return new Row(
                () -> Line.of(
                        timer.repeats() ? Feather.REPEAT : Feather.CLOCK,
                        Tone.PLAIN,
                        timer.site().title(),
                        timer.site().entity(),
                        String.format(Locale.ROOT, "in %.2f s", timer.seconds())),
                () -> List.of(
                        new Command(Feather.HELP_CIRCLE, "Why?", () -> debugger.why(inquiry -> inquiry.why(timer)))),
                () -> debugger.reveal(timer.site()));
    }

    private Row resource(String url) {
        return new Row(() -> Line.of(Feather.DOWNLOAD, Tone.PLAIN, url, "", fate(url)), () -> dialogs.forResource(url));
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

    private Row row(Breakpoint breakpoint) {
        BreakpointList list = debugger.breakpoints();
        Runnable edit = () -> BreakpointDialog.ask(session.editing(), session.shell(), breakpoint, "Change")
                .ifPresent(changed -> {
                    list.remove(breakpoint);
                    list.put(changed);
                });
        return new Row(
                () -> Line.of(
                        Feather.OCTAGON,
                        breakpoint.enabled() ? Tone.ERROR : Tone.WAITING,
                        breakpoint.label(
                                session.editing().content(),
                                session.editing().catalog().get()),
                        breakpoint.condition().isEmpty() ? "" : "if " + breakpoint.condition(),
                        breakpoint.enabled() ? "" : "off"),
                () -> List.of(
                        new Command(Feather.EDIT_2, "Edit…", edit),
                        new Command(
                                Feather.POWER,
                                breakpoint.enabled() ? "Switch off" : "Switch on",
                                () -> list.put(breakpoint.switched(!breakpoint.enabled()))),
                        new Command(Feather.X, "Remove", () -> list.remove(breakpoint))),
                () -> {
                    if (breakpoint.kind() == Breakpoint.Kind.NODE) {
                        session.navigation().reveal(new Place.OfNode(breakpoint.blueprint(), breakpoint.subject()));
                    }
                });
    }
}
