package dev.tickwire.ui.tests;

import dev.tickwire.ui.Action;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.debug.Debugger;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Region;

/** A window's scenarios. It handles their actions whether or not the panel has been made. */
public final class Tests {
    private final Shell shell;
    private final TestsModel model;

    public Tests(Session session, Debugger debugger) {
        this.shell = session.shell();
        model = new TestsModel(session, debugger);
        ObservableValue<Boolean> open = session.editing().vacant().not();
        session.shell().actions().handle(Action.RUN_TESTS, model::runAll, open);
        session.shell()
                .actions()
                .handle(
                        Action.SAVE_SCENARIO,
                        new ScenarioSaver(session.editing(), session.shell(), debugger, model::runAll)::start,
                        open);
    }

    public Region panel() {
        return new TestsPanel(shell, model);
    }
}
