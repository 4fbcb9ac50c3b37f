package dev.tickwire.ui.debug.bus;

import dev.tickwire.runtime.Trace;
import dev.tickwire.sim.timeline.inspection.Happening;
import dev.tickwire.sim.timeline.inspection.Happening.Status;
import dev.tickwire.sim.timeline.inspection.Receiver;
import dev.tickwire.sim.timeline.inspection.Receiver.Fate;
import dev.tickwire.ui.debug.rows.Line;
import dev.tickwire.ui.debug.rows.Line.Tone;
import java.util.List;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** A row of a round's column: a happening, or something under one. Rows that can be many are worded only when drawn. */
sealed interface BusRow {

    Happening happening();

    Status status();

    Line line();

    /** The happening itself. With its receivers listed below, it does not also count them. */
    record Head(@Override Happening happening, @Override Status status, boolean unfolded) implements BusRow {
        @Override
        public Line line() {
            return EventWords.line(happening, status, !unfolded).indented(happening.depth());
        }
    }

    /** One receiver's turn. */
    record Turn(
            @Override Happening happening,
            Receiver receiver,
            @Override Status status) implements BusRow {
        @Override
        public Line line() {
            Fate fate = status == Status.DONE ? receiver.fate() : Fate.HEARD;
            boolean stopped = status == Status.DONE
                    && fate == Fate.HEARD
                    && receiver.visit() >= 0
                    && receiver.visit() == happening.hearing().stopIndex();
            String badge = switch (fate) {
                case HEARD -> stopped ? "stopped here" : receiver.how();
                case UNSUBSCRIBED -> "unsubscribed first";
                case REMOVED -> "removed first";
                case NOT_REACHED -> "not reached";
            };
            Ikon icon = switch (status) {
                case DONE -> fate == Fate.HEARD ? Feather.CHECK : Feather.X;
                case RUNNING -> Feather.PLAY;
                case WAITING, TO_COME -> Feather.MORE_HORIZONTAL;
            };
            Tone tone = stopped || fate != Fate.HEARD ? Tone.WARNING : EventWords.toneOf(status);
            String phase = receiver.visit() < 0 ? "" : EventWords.phase(happening, receiver.visit()) + " · ";
            return Line.of(icon, tone, receiver.site().entity(), receiver.site().title(), phase + badge)
                    .indented(happening.depth() + 1);
        }
    }

    /** Any other line under a happening. */
    record Aside(
            @Override Happening happening,
            @Override Status status,
            @Override Line line) implements BusRow {}

    /** An entity on a tree event's way at which no listener had a turn. Nothing runs there. */
    static BusRow passed(Happening event, int index, Status status) {
        Trace.Visited visit = event.hearing().route().get(index);
        int stop = event.hearing().stopIndex();
        String missed = status == Status.DONE && stop >= 0 && index > stop ? " · not reached" : "";
        Ikon icon =
                List.of(Feather.ARROW_DOWN, Feather.CROSSHAIR, Feather.ARROW_UP).get(visit.phase() - 1);
        Line line = Line.of(icon, Tone.WAITING, visit.entity(), "", EventWords.phase(event, index) + missed);
        return new Aside(event, Status.DONE, line.indented(event.depth() + 1));
    }

    /** The events that led to one that was dropped. */
    static BusRow loop(Happening event, Status status) {
        Line line = Line.of(Feather.REPEAT, Tone.ERROR, EventWords.loop(event), "", "");
        return new Aside(event, status, line.indented(1));
    }
}
