package dev.tickwire.ui.debug;

import dev.tickwire.model.Num;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.Bus;
import dev.tickwire.sim.timeline.Happening;
import dev.tickwire.sim.timeline.Happening.Outcome;
import dev.tickwire.sim.timeline.Happening.Status;
import dev.tickwire.sim.timeline.Receiver;
import dev.tickwire.sim.timeline.Words;
import dev.tickwire.ui.debug.Line.Tone;
import java.util.List;
import java.util.stream.Collectors;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** How the inspector words and marks happenings. */
final class EventWords {
    private static final List<String> PHASES = List.of("", "capture", "target", "bubble");

    private EventWords() {}

    static String phase(int number) {
        return PHASES.get(number);
    }

    static Line line(Happening happening, Status status, boolean counted) {
        String badge;
        if (happening.kind() == Happening.Kind.LOAD) {
            badge = happening.data().get("progress") instanceof Num progress
                    ? Math.round(100 * progress.value()) + "%"
                    : "";
        } else {
            badge = status == Status.WAITING
                    ? "waiting"
                    : counted || happening.outcome() != Outcome.HEARD ? outcome(happening) : "";
        }
        return Line.of(icon(happening), tone(happening, status), title(happening), note(happening), badge);
    }

    static Line line(Receiver receiver, Status status) {
        boolean missed = status == Status.DONE && receiver.fate() != Receiver.Fate.HEARD;
        Ikon icon = missed
                ? Feather.X
                : status == Status.DONE
                        ? Feather.CHECK
                        : status == Status.RUNNING ? Feather.PLAY : Feather.MORE_HORIZONTAL;
        Tone tone = missed ? Tone.WARNING : toneOf(status);
        String badge = switch (missed ? receiver.fate() : Receiver.Fate.HEARD) {
            case HEARD -> receiver.how();
            case UNSUBSCRIBED -> "unsubscribed first";
            case REMOVED -> "removed first";
            case NOT_REACHED -> "not reached";
        };
        return Line.of(icon, tone, receiver.site().entity(), receiver.site().title(), badge);
    }

    static Tone toneOf(Status status) {
        return status == Status.DONE ? Tone.DONE : status == Status.RUNNING ? Tone.RUNNING : Tone.WAITING;
    }

    static String title(Happening happening) {
        return happening.to() == null
                ? happening.name()
                : happening.name() + (happening.kind() == Happening.Kind.BINDING ? " of " : " → ") + happening.to();
    }

    private static String note(Happening happening) {
        String data = happening.data().isNull() ? "" : Words.of(happening.data());
        return switch (happening.kind()) {
            case BUS, TREE, LOCAL, GLOBAL -> ("by " + happening.by() + "  " + data).strip();
            case KEY -> Values.isTruthy(happening.data()) ? "key down" : "key up";
            case LOAD -> happening.data().get("url").asText("");
            case TIMER -> "on " + happening.by();
            case INPUT, BINDING, ERROR -> data;
        };
    }

    private static Ikon icon(Happening happening) {
        return switch (happening.kind()) {
            case INPUT -> Feather.ZAP;
            case BINDING -> Feather.BOX;
            case TIMER -> Feather.CLOCK;
            case BUS -> happening.to() == null ? Feather.RADIO : Feather.SEND;
            case TREE -> Feather.GIT_MERGE;
            case LOCAL -> Feather.TARGET;
            case GLOBAL -> Feather.GLOBE;
            case KEY -> Feather.COMMAND;
            case LOAD -> Feather.DOWNLOAD;
            case ERROR -> Feather.ALERT_OCTAGON;
        };
    }

    private static Tone tone(Happening happening, Status status) {
        if (status != Status.DONE) {
            return toneOf(status);
        }
        return switch (happening.outcome()) {
            case HEARD -> Tone.PLAIN;
            case NO_LISTENER, TARGET_GONE, LISTENERS_GONE ->
                (happening.isContact() || happening.kind() == Happening.Kind.KEY)
                                && happening.removedFirst().isEmpty()
                        ? Tone.PLAIN
                        : Tone.WARNING;
            case DROPPED, CUT_OFF -> Tone.ERROR;
            case NONE -> happening.kind() == Happening.Kind.ERROR ? Tone.ERROR : Tone.PLAIN;
        };
    }

    private static String outcome(Happening happening) {
        return switch (happening.outcome()) {
            case HEARD -> heard(happening) + " heard";
            case NO_LISTENER -> "no listener";
            case TARGET_GONE -> "target gone";
            case LISTENERS_GONE ->
                switch (happening.removedFirst().size()) {
                    case 0 -> "unsubscribed first";
                    case 1 -> happening.removedFirst().get(0) + " removed first";
                    default -> "listeners removed first";
                };
            case DROPPED -> "dropped";
            case CUT_OFF -> "cut off";
            case NONE -> "";
        };
    }

    private static int heard(Happening happening) {
        return (int) happening.receivers().stream()
                .filter(each -> each.fate() == Receiver.Fate.HEARD)
                .count();
    }

    /** Such as {@code ping → pong → ping}. */
    static String loop(Happening happening) {
        return happening.loop().stream().map(Happening::name).collect(Collectors.joining(" → "));
    }

    /** What kind of thing it is and what became of it, in sentences. */
    static String explanation(Happening happening) {
        String by = " by "
                + (happening.sender() == null
                        ? happening.by()
                        : happening.sender().label());
        String what = switch (happening.kind()) {
            case INPUT -> "An input to the run.";
            case BINDING -> "The engine fired this event of " + happening.to() + ", which ran its binding.";
            case TIMER -> "A timer fell due on " + happening.by() + ".";
            case BUS ->
                happening.isContact()
                        ? "A contact. Bindings to it have run already; hooks and listeners get it here."
                        : "Sent" + by + ", for round " + happening.round() + ".";
            case TREE -> "A tree event, dispatched" + by + ".";
            case LOCAL -> "A local event, emitted" + by + ".";
            case GLOBAL -> "A global event, dispatched" + by + ".";
            case KEY -> "A key event.";
            case LOAD -> "A stage of loading. Progress is settled weight over total weight.";
            case ERROR -> "A script error: " + happening.name();
        };
        return (what + " " + fate(happening) + stop(happening)).strip();
    }

    private static String fate(Happening happening) {
        Outcome outcome = happening.outcome();
        return switch (outcome) {
            case HEARD ->
                "Heard by " + Phrases.count(heard(happening), "receiver") + "."
                        + removed(happening, " Others missed it: ");
            case NO_LISTENER ->
                "Nobody heard it: nothing " + (happening.to() == null ? "" : "on " + happening.to() + " ")
                        + "was listening for \"" + happening.name() + "\".";
            case TARGET_GONE -> "Nobody heard it: " + happening.to() + " was not in the world.";
            case LISTENERS_GONE ->
                happening.removedFirst().isEmpty()
                        ? "Nobody heard it: each listener had unsubscribed by its turn."
                        : removed(happening, "Nobody heard it: ");
            case DROPPED -> "Dropped: a tick delivers " + Bus.ROUNDS + " rounds. It came of " + loop(happening) + ".";
            case CUT_OFF -> "Dropped: a runaway ended the tick before its turn.";
            case NONE -> "";
        };
    }

    private static String removed(Happening happening, String opening) {
        List<String> entities = happening.removedFirst();
        return entities.isEmpty()
                ? ""
                : opening + Phrases.list(entities, 3) + (entities.size() == 1 ? " was" : " were") + " removed first.";
    }

    private static String stop(Happening happening) {
        int at = happening.stopIndex();
        if (at < 0) {
            return "";
        }
        Happening.Visit visit = happening.route().get(at);
        return " Stopped " + (happening.wasStoppedImmediately() ? "immediately " : "") + "at " + visit.entity()
                + ", in the " + phase(visit.phase()) + " phase.";
    }
}
