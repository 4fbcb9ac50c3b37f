package dev.tickwire.ui.debug.log;

import com.google.common.collect.Lists;
import dev.tickwire.runtime.Trace;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.sim.timeline.inspection.EventFilter;
import dev.tickwire.sim.timeline.replay.LogLine;
import dev.tickwire.text.EventTitles;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.debug.rows.Command;
import dev.tickwire.ui.debug.rows.KindFilter;
import dev.tickwire.ui.debug.rows.Line;
import dev.tickwire.ui.debug.rows.LineList;
import dev.tickwire.ui.debug.rows.ListRow;
import dev.tickwire.ui.forms.FormLayout;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** What the run has logged, with its outputs and errors. Lines after the moment on show are dimmed. */
public final class LogPanel extends VBox {

    private final Debugger debugger;
    private final TextField words = new TextField();
    private final KindFilter<Trace.Kind> kinds = new KindFilter<>("Everything", List.copyOf(LogLine.KINDS));
    private final LineList<LogLine> list;

    /** The log as it was when its lines were last put through the filter. */
    private List<LogLine> read = List.of();

    public LogPanel(Shell shell, Debugger debugger) {
        this.debugger = debugger;
        list = new LineList<>(debugger, this::row);
        new FormLayout("log-panel")
                .put("words", words)
                .put("kinds", kinds)
                .put("list", list)
                .buttons(shell.actions())
                .follow(
                        "whole",
                        debugger.moment().map(moment -> moment.overview().logIsWhole()))
                .follow(
                        "unwritten",
                        debugger.moment().map(moment -> moment.overview().log().isEmpty()))
                .loadInto(this);

        words.textProperty().subscribe(text -> follow(true));
        kinds.ticked().subscribe(ticked -> follow(true));
        debugger.moment().subscribe(moment -> follow(false));
        debugger.moment().map(Moment::position).subscribe(position -> {
            // No line is 0, so the search ends between those up to this tick and those after it.
            List<Integer> sides = Lists.transform(list.getItems(), line -> line.tick() <= position.tick() ? -1 : 1);
            int after = -Collections.binarySearch(sides, 0) - 1;
            list.redraw();
            Views.scrollIntoView(list, Math.max(0, after - 1));
        });
    }

    /** While the log only grows and the filter stays, only its new lines are looked at. */
    @SuppressWarnings("ReferenceEquality") // An equal line of another run must not pass for the same.
    private void follow(boolean afresh) {
        List<LogLine> log = debugger.moment().get().overview().log();
        int known = read.size();
        if (afresh || log.size() < known || (known > 0 && log.get(known - 1) != read.get(known - 1))) {
            known = 0;
            list.getItems().clear();
        }
        Predicate<String> wanted = new EventFilter(words.getText(), Set.of()).textTest();
        Set<Trace.Kind> shown =
                kinds.ticked().get().isEmpty() ? LogLine.KINDS : kinds.ticked().get();
        list.getItems()
                .addAll(log.subList(known, log.size()).stream()
                        .filter(line -> shown.contains(line.kind())
                                && wanted.test(
                                        EventTitles.explained(debugger.labelled(line.text() + " " + source(line)))))
                        .toList());
        read = log;
    }

    private ListRow row(LogLine line) {
        Line.Tone tone = debugger.moment().get().hasReached(line) ? Line.Tone.PLAIN : Line.Tone.WAITING;
        return new ListRow(
                () -> Line.of(line.kind(), tone, line.text(), source(line)).atTick(line.tick()),
                () -> List.of(
                        Command.goTo(() ->
                                debugger.move(run -> run.goTo(run.inquiry().positionOf(line)), "")),
                        Command.why(debugger, inquiry -> inquiry.why(inquiry.positionOf(line)))),
                () -> debugger.reveal(line.site()));
    }

    private static String source(LogLine line) {
        return line.site() == null ? "" : line.site().label();
    }
}
