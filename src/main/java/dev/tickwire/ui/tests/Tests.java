package dev.tickwire.ui.tests;

import dev.tickwire.ui.Action;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.debug.Debugger;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Region;

/** A window's scenarios. It handles their actions whether or not the panel has been made. */
public final class Tests {
    private final Session session;
    private final TestsModel model;

    public Tests(Session session, Debugger debugger) {
        this.session = session;
        model = new TestsModel(session, debugger);
        ObservableValue<Boolean> open = session.vacant().not();
        session.actions().handle(Action.RUN_TESTS, model::runAll, open);
        session.actions()
                .handle(Action.SAVE_SCENARIO, new ScenarioSaver(session, debugger, model::runAll)::start, open);
    }

    public Region panel() {
        return new TestsPanel(session, model);
    }
}
