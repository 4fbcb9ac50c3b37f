package dev.tickwire.ui.debug;

import dev.tickwire.sim.timeline.LogLine;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** What the run has logged, with its outputs and errors. Lines after the moment on show are dimmed. */
public final class LogPanel extends VBox {
    @FXML
    private Label notice;

    @FXML
    private HBox tools;

    @FXML
    private TextField words;

    @FXML
    private ChoiceBox<LogViewModel.Kinds> kinds;

    public LogPanel(Shell shell, Debugger debugger) {
        LogViewModel model = new LogViewModel(debugger);
        Views.load(this, "log-panel");
        LineList<LogLine> list = new LineList<>("Log", debugger::labelled, model::line, model::commands, model::pick);
        list.setId("log");
        list.setItems(model.lines);
        Node unwritten = Views.emptyState(
                Feather.MESSAGE_SQUARE, "Log nodes, outputs and script errors write here as the level runs.");
        Node unmatched = Views.emptyState(Feather.FILTER, "No line of the log passes the filter.");
        list.placeholderProperty()
                .bind(debugger.moment().map(moment -> moment.overview().log().isEmpty() ? unwritten : unmatched));
        setVgrow(list, Priority.ALWAYS);
        getChildren().add(list);
        tools.getChildren().add(Icons.button(shell.actions(), Action.SAVE_LOG, Feather.SAVE));
        model.words.bind(words.textProperty());
        kinds.getItems().setAll(LogViewModel.Kinds.values());
        kinds.valueProperty().bindBidirectional(model.kinds);
        debugger.moment()
                .subscribe(moment -> notice.setText(
                        moment.overview().logIsWhole()
                                ? ""
                                : "Some lines were left out to save memory. A saved log has them all."));
        debugger.moment().map(Moment::position).subscribe(position -> {
            list.redraw();
            list.bringIntoView(Math.max(0, model.currentLine()));
        });
    }
}
