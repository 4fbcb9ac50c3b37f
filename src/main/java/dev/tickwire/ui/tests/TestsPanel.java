package dev.tickwire.ui.tests;

import dev.tickwire.ui.Session;
import dev.tickwire.ui.debug.Debugger;
import javafx.scene.layout.StackPane;

public final class TestsPanel extends StackPane {
    public TestsPanel(Session session, Debugger debugger) {}
}
