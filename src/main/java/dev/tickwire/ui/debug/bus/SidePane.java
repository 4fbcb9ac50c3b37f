package dev.tickwire.ui.debug.bus;

import dev.tickwire.runtime.Trace;
import dev.tickwire.sim.timeline.inspection.Cause;
import dev.tickwire.sim.timeline.inspection.Explanation;
import dev.tickwire.sim.timeline.inspection.Happening;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.debug.rows.Command;
import dev.tickwire.ui.debug.rows.Line;
import dev.tickwire.ui.debug.rows.LineList;
import dev.tickwire.ui.debug.rows.ListRow;
import dev.tickwire.ui.debug.rows.ValueTree;
import dev.tickwire.ui.forms.FormLayout;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** Beside the rounds: the answer to "Why?", or else the selected event with its data. */
final class SidePane extends VBox {

    /** Opening it moves the rounds, which must not happen between the clicks of a double click. */
    private static final Duration DELAY = Duration.millis(350);

    private final Debugger debugger;
    private final BusViewModel model;
    private final LineList<Cause> chain;
    private final ValueTree data;
    private final HBox buttons = new HBox();
    private final FormLayout layout = new FormLayout("event-side");
    private final PauseTransition wait = new PauseTransition(DELAY);

    /** @param afterClosing finds a place for the focus, which the Close button had */
    SidePane(Debugger debugger, BusViewModel model, Runnable afterClosing) {
        this.debugger = debugger;
        this.model = model;
        chain = new LineList<>(debugger, this::row);
        data = new ValueTree(debugger::labelled);
        layout.put("chain", chain)
                .put("data", data)
                .put("buttons", buttons)
                .put("title", "")
                .put("sentences", "")
                .on("close", () -> {
                    (debugger.explanation().get() != null ? debugger.explanation() : model.selected).set(null);
                    afterClosing.run();
                })
                .loadInto(this);
        wait.setOnFinished(event -> Views.showIf(this, true));
        debugger.explanation().subscribe(answer -> show());
        model.selected.subscribe(selected -> show());
        debugger.marks().subscribe(marks -> show());
    }

    private ListRow row(Cause cause) {
        Line.Tone tone = cause.kind() == Trace.Kind.NODE ? Line.Tone.PLAIN : Line.Tone.CHANGED;
        return new ListRow(
                () -> Line.of(cause.kind(), tone, cause.text(), "")
                        .atTick(cause.position().tick()),
                () -> List.of(
                        Command.goTo(() -> debugger.goTo(cause.position())),
                        Command.why(debugger, inquiry -> inquiry.why(cause.position()))),
                () -> debugger.reveal(cause.site()));
    }

    private void show() {
        Explanation answer = debugger.explanation().get();
        Happening happening = model.selected.get();
        wait.stop();
        buttons.getChildren().clear();
        Views.showIf(this, answer != null || (happening != null && isVisible()));
        Views.showIf(chain, answer != null);
        Views.showIf(
                data, answer == null && happening != null && !happening.data().isNull());
        Views.setState(this, "why", answer != null);
        if (answer != null) {
            layout.put("title", "Why: each line is caused by the one below");
            layout.put("sentences", debugger.labelled(answer.remarks()));
            chain.getItems().setAll(answer.causes());
            chain.scrollTo(0);
        } else if (happening != null) {
            String title = happening.kind() == Happening.Kind.ERROR ? "Script error" : EventWords.title(happening);
            layout.put("title", debugger.labelled(title));
            layout.put("sentences", debugger.labelled(EventWords.explanation(happening)));
            model.commands(happening, null)
                    .forEach(
                            each -> buttons.getChildren().add(Views.iconButton(each.icon(), each.label(), each.run())));
            data.show("data", happening.data());
            wait.play();
        }
    }
}
