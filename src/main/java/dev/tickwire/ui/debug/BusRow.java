package dev.tickwire.ui.debug;

import dev.tickwire.sim.timeline.Happening;
import dev.tickwire.sim.timeline.Happening.Status;
import dev.tickwire.sim.timeline.Receiver;
import dev.tickwire.ui.debug.Line.Tone;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** A row of a round's column: a happening, or something under one. Its words are made only when it is drawn. */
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
            return EventWords.line(receiver, status)
                    .indented(happening.depth() + (happening.route().isEmpty() ? 1 : 2));
        }
    }

    /** An entity on a tree event's way. */
    record Visit(
            @Override Happening happening,
            int index,
            @Override Status status) implements BusRow {
        @Override
        public Line line() {
            Happening.Visit visit = happening.route().get(index);
            int stop = status == Status.DONE ? happening.stopIndex() : -1;
            boolean missed = stop >= 0 && index > stop;
            Ikon icon =
                    visit.phase() == 1 ? Feather.ARROW_DOWN : visit.phase() == 2 ? Feather.CROSSHAIR : Feather.ARROW_UP;
            Tone tone = index == stop ? Tone.WARNING : missed ? Tone.WAITING : Tone.PLAIN;
            return Line.of(
                            icon,
                            tone,
                            visit.entity(),
                            EventWords.phase(visit.phase()),
                            index == stop ? "stopped here" : missed ? "not reached" : "")
                    .indented(happening.depth() + 1);
        }
    }

    /** The events that led to one that was dropped. */
    record Loop(@Override Happening happening, @Override Status status) implements BusRow {
        @Override
        public Line line() {
            return Line.of(Feather.REPEAT, Tone.ERROR, EventWords.loop(happening), "", "")
                    .indented(1);
        }
    }
}
