package dev.tickwire.ui.debug;

import dev.tickwire.sim.timeline.EventFilter;
import dev.tickwire.sim.timeline.LogLine;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The lines of the run's log that pass a filter. */
final class LogViewModel {
    /** The groups of lines to choose from. */
    enum Kinds {
        ALL("Everything", Set.of(LogLine.Kind.values())),
        LOGS("Logs and outputs", Set.of(LogLine.Kind.LOG, LogLine.Kind.OUTPUT)),
        WORLD("The world", Set.of(LogLine.Kind.WORLD)),
        FAULTS("Errors and warnings", Set.of(LogLine.Kind.ERROR, LogLine.Kind.WARNING));

        private final String label;

        @SuppressWarnings("ImmutableEnumChecker") // An unmodifiable set.
        private final Set<LogLine.Kind> kinds;

        Kinds(String label, Set<LogLine.Kind> kinds) {
            this.label = label;
            this.kinds = kinds;
        }

        @Override
        public String toString() {
            return label;
        }
    }

    final StringProperty words = new SimpleStringProperty("");
    final ObjectProperty<Kinds> kinds = new SimpleObjectProperty<>(Kinds.ALL);
    final ObservableList<LogLine> lines = FXCollections.observableArrayList();

    private final Debugger debugger;
    private List<LogLine> read = List.of();

    LogViewModel(Debugger debugger) {
        this.debugger = debugger;
        debugger.moment().subscribe(moment -> follow());
        words.subscribe(this::refilter);
        kinds.subscribe(this::refilter);
    }

    private void refilter() {
        read = List.of();
        lines.clear();
        follow();
    }

    /** While the log only grows, only its new lines are looked at. */
    @SuppressWarnings("ReferenceEquality") // An equal line of another run must not pass for the same.
    private void follow() {
        List<LogLine> log = debugger.moment().get().overview().log();
        int known = read.size();
        if (known > 0 && (log.size() < known || log.get(known - 1) != read.get(known - 1))) {
            known = 0;
            lines.clear();
        }
        Predicate<List<String>> wanted =
                new EventFilter(words.get(), EventFilter.Outcomes.ANY).namesTest(debugger::labelled);
        lines.addAll(log.subList(known, log.size()).stream()
                .filter(line ->
                        kinds.get().kinds.contains(line.kind()) && wanted.test(List.of(line.text(), source(line))))
                .toList());
        read = log;
    }

    /** The last line up to the tick on show; -1 if there is none. */
    int currentLine() {
        LogLine end =
                new LogLine(debugger.moment().get().position().tick(), Integer.MAX_VALUE, LogLine.Kind.LOG, "", null);
        return -Collections.binarySearch(
                        lines, end, Comparator.comparingInt(LogLine::tick).thenComparingInt(LogLine::ordinal))
                - 2;
    }

    Line line(LogLine line) {
        Ikon icon = switch (line.kind()) {
            case LOG -> Feather.MESSAGE_SQUARE;
            case OUTPUT -> Feather.LOG_OUT;
            case WORLD -> Feather.BOX;
            case WARNING -> Feather.ALERT_TRIANGLE;
            case ERROR -> Feather.ALERT_OCTAGON;
        };
        Line.Tone tone = line.kind() == LogLine.Kind.ERROR
                ? Line.Tone.ERROR
                : line.kind() == LogLine.Kind.WARNING ? Line.Tone.WARNING : Line.Tone.PLAIN;
        return Line.of(
                        icon,
                        debugger.moment().get().hasReached(line) ? tone : Line.Tone.WAITING,
                        line.text(),
                        "",
                        source(line))
                .atTick(line.tick());
    }

    private static String source(LogLine line) {
        return line.site() == null ? "" : line.site().label();
    }

    void pick(LogLine line) {
        if (line.site() != null) {
            debugger.reveal(line.site());
        }
    }

    List<Command> commands(LogLine line) {
        return List.of(
                new Command(Feather.CLOCK, "Go to this moment", () -> debugger.goTo(line)),
                new Command(Feather.HELP_CIRCLE, "Why?", () -> debugger.why(inquiry -> inquiry.why(line))));
    }
}
