package dev.tickwire.ui.problems;

import dev.tickwire.ui.Session;
import dev.tickwire.ui.debug.Debugger;
import javafx.scene.layout.StackPane;

public final class ProblemsPanel extends StackPane {
    public ProblemsPanel(Session session, Debugger debugger) {}
}
