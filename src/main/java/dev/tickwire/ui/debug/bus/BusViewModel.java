package dev.tickwire.ui.debug.bus;

import dev.tickwire.model.Phrases;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.Breakpoint;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.sim.timeline.Report;
import dev.tickwire.sim.timeline.inspection.EventFilter;
import dev.tickwire.sim.timeline.inspection.Happening;
import dev.tickwire.sim.timeline.inspection.Hearing;
import dev.tickwire.sim.timeline.inspection.Inquiry;
import dev.tickwire.sim.timeline.inspection.Receiver;
import dev.tickwire.sim.timeline.inspection.TickOutline;
import dev.tickwire.sim.timeline.replay.RunPosition;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.debug.rows.Command;
import dev.tickwire.ui.debug.rows.ListRow;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The state of the event bus panel. */
final class BusViewModel {

    final ObservableValue<EventFilter> filter;
    final ObjectProperty<@Nullable Happening> selected = new SimpleObjectProperty<>();
    final ObjectProperty<List<Round>> rounds = new SimpleObjectProperty<>(List.of());

    /** What passes the filter; null while it is empty. */
    final ObjectProperty<@Nullable List<Happening>> found = new SimpleObjectProperty<>();

    private final Debugger debugger;

    BusViewModel(Debugger debugger, ObservableValue<EventFilter> filter) {
        this.debugger = debugger;
        this.filter = filter;
        debugger.report().map(Report::moment).subscribe(this::follow);
        selected.subscribe(() -> lay(debugger.moment().get()));
        filter.subscribe(asked -> search());
        debugger.report()
                .map(report ->
                        List.of(report.revision(), report.moment().overview().horizon()))
                .when(debugger.playing().not())
                .subscribe(version -> search());
    }

    private void follow(Moment moment) {
        Happening chosen = selected.get();
        if (chosen != null && filter.getValue().isEmpty()) {
            selected.set(moment.outline().happenings().stream()
                    .filter(each -> each.position().equals(chosen.position()))
                    .findFirst()
                    .orElse(null));
        }
        if (debugger.report().get().hasEnded() && selected.get() == null) {
            // The side pane has room for the whole of the error that ended the run.
            moment.outline().happenings().stream()
                    .filter(EventFilter.Group.ERRORS::has)
                    .reduce((earlier, later) -> later)
                    .ifPresent(selected::set);
        }
        lay(moment);
    }

    private void lay(Moment moment) {
        rounds.set(Round.allOf(moment.outline(), moment.position(), selected.get()));
    }

    private void search() {
        EventFilter asked = filter.getValue();
        if (asked.isEmpty()) {
            found.set(null);
        } else {
            Consumer<List<Happening>> told =
                    answer -> found.set(asked.equals(filter.getValue()) ? answer : found.get());
            debugger.player()
                    .askAtLeisure(EventFilter.class, run -> run.inquiry().find(asked), told);
        }
    }

    /** Picking it selects its happening, and shows its sending or receiving node. */
    ListRow row(BusRow row) {
        Receiver receiver = row instanceof BusRow.Turn turn ? turn.receiver() : null;
        return new ListRow(row::line, () -> commands(row.happening(), receiver), () -> {
            selected.set(row.happening());
            debugger.explanation().set(null);
            debugger.reveal(receiver != null ? receiver.site() : row.happening().sender());
        });
    }

    ListRow foundRow(Happening happening) {
        ListRow row = row(new BusRow.Head(happening, Happening.Status.DONE, false));
        return new ListRow(
                () -> row.line().get().indented(0).atTick(happening.position().tick()), row.commands(), row.pick());
    }

    /** @param receiver null for the happening as a whole */
    List<Command> commands(Happening happening, @Nullable Receiver receiver) {
        RunPosition position = receiver == null || receiver.fate() != Receiver.Fate.HEARD
                ? happening.position()
                : new RunPosition(happening.position().tick(), receiver.step());
        List<Command> all = List.of(
                Command.goTo(() -> debugger.goTo(position)),
                Command.why(
                        debugger,
                        inquiry -> receiver == null ? inquiry.why(position) : inquiry.why(happening, receiver)),
                Command.toggling(debugger, Breakpoint.on(Breakpoint.Kind.EVENT, happening.name())));
        return happening.hearing().outcome() == Hearing.Outcome.NONE ? all.subList(0, 2) : all;
    }

    /** What is going on, in one line. */
    String status() {
        Moment moment = debugger.moment().get();
        TickOutline outline = moment.outline();
        boolean playing = debugger.playing().get();
        List<Happening> matches = found.get();
        List<String> parts = new ArrayList<>();
        if (matches != null) {
            parts.add((matches.size() == Inquiry.MOST_FOUND ? "The first " : "")
                    + Phrases.count(matches.size(), "result") + " in the whole run");
        }
        if (outline.tick() >= 0
                && (playing || outline.tick() != moment.position().tick())) {
            parts.add("Latest events: tick " + outline.tick());
        }
        if (!playing) {
            String next = moment.nextInputs().stream().map(Step::describe).collect(Collectors.joining(", "));
            parts.add(debugger.report().get().breakReason());
            parts.add(
                    moment.position().isEnd() && matches == null
                            ? EventWords.summary(outline)
                            : moment.now().words());
            parts.add(next.isEmpty() ? "" : "Next tick: " + next);
        }
        parts.add(outline.omitted() == 0 ? "" : Phrases.count(outline.omitted(), "row") + " left out");
        parts.removeIf(String::isEmpty);
        return debugger.labelled(String.join("  ·  ", parts));
    }

    /** What to say when there are no rounds to show. */
    String advice() {
        Report report = debugger.report().get();
        Moment moment = report.moment();
        if (!report.refusal().isEmpty()) {
            return report.refusal();
        }
        if (!moment.hasStarted()) {
            return "Play (" + Action.PLAY_PAUSE.keyText() + ") or step by event (" + Action.STEP_EVENT.keyText()
                    + ") to see each tick's events here, round by round.";
        }
        boolean simulated = debugger.footage().get() == null;
        if (debugger.playing().get()) {
            return "No events yet." + (simulated ? " Move the player in the scene, or send an input." : "");
        }
        return "No events " + (moment.position().isEnd() ? "" : "so far ") + "in tick "
                + moment.position().tick() + ". Step by event (" + Action.STEP_EVENT.keyText()
                + (simulated ? "), " : "), or ") + "go back to the last one (" + Action.BACK_EVENT.keyText()
                + (simulated ? "), or send an input." : ").");
    }
}
