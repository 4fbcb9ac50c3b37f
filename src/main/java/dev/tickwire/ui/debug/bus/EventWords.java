package dev.tickwire.ui.debug.bus;

import dev.tickwire.model.Num;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.Bus;
import dev.tickwire.runtime.Words;
import dev.tickwire.sim.timeline.inspection.EventFilter;
import dev.tickwire.sim.timeline.inspection.Happening;
import dev.tickwire.sim.timeline.inspection.Happening.Kind;
import dev.tickwire.sim.timeline.inspection.Happening.Status;
import dev.tickwire.sim.timeline.inspection.Hearing;
import dev.tickwire.sim.timeline.inspection.Hearing.Outcome;
import dev.tickwire.sim.timeline.inspection.Receiver;
import dev.tickwire.sim.timeline.inspection.TickOutline;
import dev.tickwire.text.EventTitles;
import dev.tickwire.ui.debug.rows.Line;
import dev.tickwire.ui.debug.rows.Line.Tone;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** How the inspector words and marks happenings. */
final class EventWords {

    /** Where a happening came from: in a few words for a row, and in a sentence for the side pane. */
    private record Source(Ikon icon, String brief, String sentence) {}

    /** The same for what became of it. */
    private record Result(Tone tone, String brief, String sentence) {}

    private EventWords() {}

    /** @param visit an index into the route of a tree event */
    static String phase(Happening event, int visit) {
        return List.of("capture", "target", "bubble")
                .get(event.hearing().route().get(visit).phase() - 1);
    }

    static Line line(Happening happening, Status status, boolean counted) {
        Source source = source(happening);
        Result result = result(happening);
        String badge = counted || happening.hearing().outcome() != Outcome.HEARD ? result.brief() : "";
        if (happening.kind() == Kind.LOAD) {
            badge = happening.data().get("progress") instanceof Num progress
                    ? Math.round(100 * progress.value()) + "%"
                    : "";
        } else if (status == Status.WAITING) {
            badge = "waiting";
        }
        Tone tone = status == Status.DONE ? result.tone() : toneOf(status);
        return Line.of(source.icon(), tone, title(happening), source.brief(), badge);
    }

    static Tone toneOf(Status status) {
        return status == Status.DONE ? Tone.DONE : status == Status.RUNNING ? Tone.RUNNING : Tone.WAITING;
    }

    static String title(Happening happening) {
        if (happening.kind() == Kind.BINDING) {
            return EventTitles.quoted(happening.name()) + " of " + happening.to();
        }
        return happening.to() == null ? happening.name() : happening.name() + " → " + happening.to();
    }

    /** What kind of thing it is and what became of it, in sentences. */
    static String explanation(Happening happening) {
        int at = happening.hearing().stopIndex();
        String stop = at < 0
                ? ""
                : " Stopped " + (happening.hearing().wasStoppedImmediately() ? "immediately " : "") + "at "
                        + happening.hearing().route().get(at).entity() + ", in the " + phase(happening, at) + " phase.";
        return (source(happening).sentence() + " " + result(happening).sentence() + stop).strip();
    }

    /** Such as {@code ping → pong → ping}. */
    static String loop(Happening happening) {
        return happening.loop().stream().map(Happening::name).collect(Collectors.joining(" → "));
    }

    /** Such as {@code 3 events in 2 rounds, 1 unheard}. */
    static String summary(TickOutline outline) {
        ToIntFunction<Predicate<Happening>> count =
                test -> (int) outline.happenings().stream().filter(test).count();
        return Stream.of(
                        Phrases.count(count.applyAsInt(each -> each.kind() == Kind.BUS), "event") + " in "
                                + Phrases.count(outline.rounds(), "round"),
                        count.applyAsInt(EventFilter.Group.UNHEARD::has) + " unheard",
                        count.applyAsInt(EventFilter.Group.DROPPED::has) + " dropped",
                        Phrases.count(count.applyAsInt(EventFilter.Group.ERRORS::has), "error"))
                .filter(part -> !part.startsWith("0 "))
                .collect(Collectors.joining(", "));
    }

    private static Source source(Happening happening) {
        String data = happening.data().isNull() ? "" : Words.of(happening.data());
        String sent = ("by " + happening.by() + "  " + data).strip();
        String by = " by "
                + (happening.sender() == null
                        ? happening.by()
                        : happening.sender().label());
        String to = happening.to();
        Ikon bus = to == null ? Feather.RADIO : Feather.SEND;
        return switch (happening.kind()) {
            case INPUT -> new Source(Feather.ZAP, data, "An input to the run.");
            case BINDING ->
                new Source(Feather.BOX, data, "The engine fired this event of " + to + ", which ran its binding.");
            case TIMER ->
                new Source(Feather.CLOCK, "on " + happening.by(), "A timer fell due on " + happening.by() + ".");
            case BUS ->
                happening.isContact()
                        ? new Source(
                                bus,
                                sent,
                                "A contact. Bindings to it have run already; hooks and listeners get it here.")
                        : new Source(bus, sent, "Sent" + by + ", for round " + happening.round() + ".");
            case TREE -> new Source(Feather.GIT_MERGE, sent, "A tree event, dispatched" + by + ".");
            case LOCAL -> new Source(Feather.TARGET, sent, "A local event, emitted" + by + ".");
            case GLOBAL -> new Source(Feather.GLOBE, sent, "A global event, dispatched" + by + ".");
            case KEY ->
                new Source(Feather.COMMAND, Values.isTruthy(happening.data()) ? "key down" : "key up", "A key event.");
            case LOAD ->
                new Source(
                        Feather.DOWNLOAD,
                        happening.data().get("url").asText(""),
                        "A stage of loading. Progress is settled weight over total weight.");
            case ERROR -> new Source(Feather.ALERT_OCTAGON, "", "A script error: " + happening.name());
        };
    }

    private static Result result(Happening happening) {
        Hearing hearing = happening.hearing();
        int heard = (int) hearing.receivers(Receiver.Fate.HEARD).count();
        List<String> gone = hearing.receivers(Receiver.Fate.REMOVED)
                .map(each -> each.site().entity())
                .distinct()
                .toList();
        String removed = Phrases.list(gone, 3) + (gone.size() == 1 ? " was" : " were") + " removed first.";
        String others = gone.isEmpty() ? "" : " Others missed it: " + removed;
        String where = happening.to() == null ? "" : "on " + happening.to() + " ";
        return switch (hearing.outcome()) {
            case HEARD ->
                new Result(Tone.PLAIN, heard + " heard", "Heard by " + Phrases.count(heard, "receiver") + "." + others);
            case STEERS -> new Result(Tone.PLAIN, "steers", "It steers the Player.");
            case NO_LISTENER ->
                new Result(
                        happening.isContact() || happening.kind() == Kind.KEY ? Tone.PLAIN : Tone.WARNING,
                        "no listener",
                        "Nobody heard it: nothing " + where + "was listening for \"" + happening.name() + "\".");
            case TARGET_GONE -> unheard("target gone", happening.to() + " was not in the world.");
            case LISTENERS_GONE ->
                gone.isEmpty()
                        ? unheard("unsubscribed first", "each listener had unsubscribed by its turn.")
                        : unheard((gone.size() == 1 ? gone.get(0) : "listeners") + " removed first", removed);
            case DROPPED ->
                new Result(
                        Tone.ERROR,
                        "dropped",
                        "Dropped: a tick delivers " + Bus.ROUNDS + " rounds. It came of " + loop(happening) + ".");
            case CUT_OFF -> new Result(Tone.ERROR, "cut off", "Dropped: a runaway ended the tick before its turn.");
            case NONE -> new Result(happening.kind() == Kind.ERROR ? Tone.ERROR : Tone.PLAIN, "", "");
        };
    }

    private static Result unheard(String brief, String reason) {
        return new Result(Tone.WARNING, brief, "Nobody heard it: " + reason);
    }
}
