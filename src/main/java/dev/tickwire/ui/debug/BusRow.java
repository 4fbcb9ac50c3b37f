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
            Line line = EventWords.line(receiver, status).indented(happening.depth() + 1);
            if (receiver.visit() < 0) {
                return line;
            }
            String phase =
                    EventWords.phase(happening.route().get(receiver.visit()).phase());
            boolean stopped = status == Status.DONE
                    && receiver.fate() == Receiver.Fate.HEARD
                    && receiver.visit() == happening.stopIndex();
            return line.badged(
                    stopped ? Tone.WARNING : line.tone(), phase + " · " + (stopped ? "stopped here" : line.badge()));
        }
    }

    /** An entity on a tree event's way at which no listener had a turn. */
    record Visit(
            @Override Happening happening,
            int index,
            @Override Status status) implements BusRow {
        @Override
        public Line line() {
            Happening.Visit visit = happening.route().get(index);
            boolean missed = status == Status.DONE && happening.stopIndex() >= 0 && index > happening.stopIndex();
            Ikon icon =
                    visit.phase() == 1 ? Feather.ARROW_DOWN : visit.phase() == 2 ? Feather.CROSSHAIR : Feather.ARROW_UP;
            return Line.of(
                            icon,
                            Tone.WAITING,
                            visit.entity(),
                            "",
                            EventWords.phase(visit.phase()) + (missed ? " · not reached" : ""))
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
