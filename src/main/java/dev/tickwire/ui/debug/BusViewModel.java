package dev.tickwire.ui.debug;

import dev.tickwire.model.Phrases;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.Breakpoint;
import dev.tickwire.sim.timeline.Cause;
import dev.tickwire.sim.timeline.EventFilter;
import dev.tickwire.sim.timeline.Happening;
import dev.tickwire.sim.timeline.Inquiry;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.sim.timeline.Outline;
import dev.tickwire.sim.timeline.Position;
import dev.tickwire.sim.timeline.Receiver;
import dev.tickwire.sim.timeline.Report;
import dev.tickwire.sim.timeline.Site;
import dev.tickwire.ui.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The state of the event bus panel. */
final class BusViewModel {
    final ObjectProperty<@Nullable Happening> selected = new SimpleObjectProperty<>();
    final ObjectProperty<EventFilter> filter =
            new SimpleObjectProperty<>(new EventFilter("", EventFilter.Outcomes.ANY));
    final ObjectProperty<List<Round>> rounds = new SimpleObjectProperty<>(List.of());

    /** What passes the filter; null while it is empty. */
    final ObjectProperty<@Nullable List<Happening>> found = new SimpleObjectProperty<>();

    private final Debugger debugger;

    /** The run as it was when it was last searched. */
    private List<Object> searched = List.of();

    BusViewModel(Debugger debugger) {
        this.debugger = debugger;
        debugger.report().subscribe(this::follow);
        selected.subscribe(this::lay);
        filter.subscribe(this::search);
    }

    private void follow() {
        Moment moment = debugger.moment().get();
        Happening chosen = selected.get();
        if (chosen != null && filter.get().isEmpty()) {
            selected.set(
                    chosen.position().tick() != moment.outline().tick()
                            ? null
                            : moment.outline().happenings().stream()
                                    .filter(each -> each.position().equals(chosen.position()))
                                    .findFirst()
                                    .orElse(null));
        }
        lay();
        if (!debugger.playing().get() && !searched.equals(runVersion())) {
            search();
        }
    }

    String labelled(String text) {
        return debugger.labelled(text);
    }

    /** Where the rounds on show stand; if they are of an earlier tick, at its end. */
    Position position() {
        Moment moment = debugger.moment().get();
        return moment.outline().tick() == moment.position().tick()
                ? moment.position()
                : Position.endOf(moment.outline().tick());
    }

    private List<Object> runVersion() {
        Report report = debugger.report().get();
        return List.of(report.revision(), report.moment().overview().horizon());
    }

    private void lay() {
        Moment moment = debugger.moment().get();
        rounds.set(Round.allOf(moment.outline(), moment.position(), selected.get()));
    }

    private void search() {
        EventFilter asked = filter.get();
        searched = runVersion();
        if (asked.isEmpty()) {
            found.set(null);
            return;
        }
        debugger.find(asked, answer -> {
            if (asked.equals(filter.get())) {
                found.set(answer);
            }
        });
    }

    /** Selects a row's happening, and shows its sending or receiving node. */
    void pick(BusRow row) {
        pick(
                row.happening(),
                row instanceof BusRow.Turn turn
                        ? turn.receiver().site()
                        : row.happening().sender());
    }

    void pick(Happening happening, @Nullable Site site) {
        selected.set(happening);
        debugger.findings().causes.set(null);
        if (site != null) {
            debugger.reveal(site);
        }
    }

    List<Command> commands(BusRow row) {
        Happening happening = row.happening();
        if (!(row instanceof BusRow.Turn turn) || turn.receiver().fate() == Receiver.Fate.NOT_REACHED) {
            return commands(happening);
        }
        Position position =
                new Position(happening.position().tick(), turn.receiver().step());
        return commands(happening, position, inquiry -> inquiry.why(happening, turn.receiver()));
    }

    List<Command> commands(Happening happening) {
        return commands(happening, happening.position(), inquiry -> inquiry.why(happening.position()));
    }

    private List<Command> commands(Happening happening, Position position, Function<Inquiry, List<Cause>> why) {
        List<Command> commands = new ArrayList<>();
        commands.add(new Command(Feather.CLOCK, "Go to this moment", () -> debugger.goTo(position)));
        commands.add(new Command(Feather.HELP_CIRCLE, "Why?", () -> debugger.why(why)));
        if (happening.outcome() != Happening.Outcome.NONE) {
            commands.add(debugger.breakpoints().toggling(Breakpoint.on(Breakpoint.Kind.EVENT, happening.name())));
        }
        return commands;
    }

    Line foundLine(Happening happening) {
        return EventWords.line(happening, Happening.Status.DONE, true)
                .atTick(happening.position().tick());
    }

    /** What is going on, in one line. */
    String status() {
        Report report = debugger.report().get();
        Moment moment = report.moment();
        List<String> parts = new ArrayList<>();
        List<Happening> matches = found.get();
        if (matches != null) {
            parts.add((matches.size() == Inquiry.MOST_FOUND ? "The first " : "")
                    + Phrases.count(matches.size(), "result") + " in the whole run");
        }
        int shownTick = moment.outline().tick();
        if (shownTick >= 0
                && (debugger.playing().get() || shownTick != moment.position().tick())) {
            parts.add("Latest events: tick " + shownTick);
        }
        if (!debugger.playing().get()) {
            parts.add(report.breakReason());
            parts.add(moment.position().isEnd() && matches == null ? summary(moment.outline()) : moment.now());
            parts.add(
                    moment.nextInputs().isEmpty()
                            ? ""
                            : "Next tick: "
                                    + moment.nextInputs().stream()
                                            .map(Step::describe)
                                            .collect(Collectors.joining(", ")));
        }
        parts.add(
                moment.outline().omitted() == 0
                        ? ""
                        : Phrases.count(moment.outline().omitted(), "row") + " left out");
        return parts.stream().filter(part -> !part.isEmpty()).collect(Collectors.joining("  ·  "));
    }

    private static String summary(Outline outline) {
        List<Happening> all = outline.happenings();
        ToIntFunction<EventFilter.Outcomes> count = group -> (int) all.stream()
                .filter(each -> EventFilter.Outcomes.of(each) == group)
                .count();
        int events = (int)
                all.stream().filter(each -> each.kind() == Happening.Kind.BUS).count();
        int unheard = count.applyAsInt(EventFilter.Outcomes.UNHEARD);
        int dropped = count.applyAsInt(EventFilter.Outcomes.DROPPED);
        int errors = count.applyAsInt(EventFilter.Outcomes.ERRORS);
        return Stream.of(
                        events == 0
                                ? ""
                                : Phrases.count(events, "event") + " in " + Phrases.count(outline.rounds(), "round"),
                        unheard == 0 ? "" : unheard + " unheard",
                        dropped == 0 ? "" : dropped + " dropped",
                        errors == 0 ? "" : Phrases.count(errors, "error"))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }

    /** What to say when there are no rounds to show. */
    String advice() {
        Moment moment = debugger.moment().get();
        if (!moment.hasStarted()) {
            return "Play (" + Action.PLAY_PAUSE.keyText() + ") or step by event (" + Action.STEP_EVENT.keyText()
                    + ") to see each tick's events here, round by round.";
        }
        if (debugger.playing().get()) {
            return "No events yet. Move the player in the scene, or send an input.";
        }
        return "No events " + (moment.position().isEnd() ? "" : "so far ") + "in tick "
                + moment.position().tick() + ". Step by event (" + Action.STEP_EVENT.keyText()
                + "), go back to the last one (" + Action.BACK_EVENT.keyText() + "), or send an input.";
    }
}
