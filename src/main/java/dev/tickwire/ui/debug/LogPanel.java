package dev.tickwire.ui.debug;

import dev.tickwire.ui.Session;
import javafx.scene.layout.StackPane;

public final class LogPanel extends StackPane {
    public LogPanel(Session session, Debugger debugger) {}
}
