package dev.tickwire.ui.debug;

import dev.tickwire.ui.Action;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Completion;
import dev.tickwire.ui.forms.Names;
import javafx.fxml.FXML;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Variables, timers, breakpoints and watched expressions at the moment on show. */
public final class WatchPanel extends VBox {
    @FXML
    private TextField expression;

    @FXML
    private HBox bar;

    public WatchPanel(Session session, Debugger debugger) {
        Views.load(this, "watch-panel");
        Completion.attach(expression, Names.inExpressions(session.editing()));
        expression.setOnAction(event -> {
            debugger.watches().add(expression.getText());
            expression.clear();
        });
        bar.getChildren().add(Icons.button(session.shell().actions(), Action.ADD_BREAKPOINT, Feather.OCTAGON));
        LineList<WatchViewModel.Row> list = new LineList<>(
                "Watch",
                debugger::labelled,
                row -> row.line().get(),
                row -> row.commands().get(),
                row -> row.pick().run());
        list.setId("watch");
        list.setPlaceholder(Views.text("Variables and timers show here while the level runs.", "bus-advice"));
        setVgrow(list, Priority.ALWAYS);
        getChildren().add(list);
        new WatchViewModel(session, debugger).rows.subscribe(list::show);
    }
}
