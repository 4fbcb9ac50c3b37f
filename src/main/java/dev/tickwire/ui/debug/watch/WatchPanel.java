package dev.tickwire.ui.debug.watch;

import dev.tickwire.model.Value;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.debug.rows.LineList;
import dev.tickwire.ui.debug.rows.ListRow;
import dev.tickwire.ui.debug.rows.ValueTree;
import dev.tickwire.ui.forms.Completion;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.forms.Names;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;

/** Variables, timers, breakpoints and watched expressions at the moment on show. */
public final class WatchPanel extends VBox {

    private final Debugger debugger;
    private final LineList<ListRow> list;

    public WatchPanel(Session session, Debugger debugger) {
        this.debugger = debugger;
        list = new LineList<>(debugger, row -> row);
        TextField expression = new TextField();
        Completion.attach(expression, Names.inExpressions(session.editing()));
        new FormLayout("watch-panel")
                .put("expression", expression)
                .put("list", list)
                .buttons(session.shell().actions())
                .on("watch", () -> {
                    debugger.mark(marks -> marks.watching(expression.getText()));
                    expression.clear();
                })
                .loadInto(this);
        new WatchViewModel(session, debugger, this::unfold).rows.subscribe(list::show);
    }

    /** A row has room for the start of a list or object only, so the whole is shown beside it. */
    private void unfold(Value value) {
        if (!value.items().isEmpty() || !value.asObj().isEmpty()) {
            ValueTree tree = new ValueTree(debugger::labelled);
            tree.show("value", value);
            Views.popOver(tree, PopOver.ArrowLocation.RIGHT_CENTER).show(list);
        }
    }
}
