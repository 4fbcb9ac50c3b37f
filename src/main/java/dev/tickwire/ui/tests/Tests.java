package dev.tickwire.ui.tests;

import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.debug.Debugger;
import javafx.scene.layout.Region;

/** A window's scenarios. It handles their actions whether or not the panel has been made. */
public final class Tests {
    private final Actions actions;
    private final TestsModel model;

    public Tests(Session session, Debugger debugger) {
        actions = session.shell().actions();
        model = new TestsModel(session.editing(), session.navigation(), session.shell(), debugger);
        ScenarioSaver saver = new ScenarioSaver(session.editing(), session.shell(), debugger, model::runAll);
        actions.handle(
                Action.RUN_TESTS, model::runAll, session.editing().vacant().not());
        actions.handle(
                Action.SAVE_SCENARIO, saver::start, session.editing().vacant().not());
    }

    public Region panel() {
        return new TestsPanel(actions, model);
    }
}
