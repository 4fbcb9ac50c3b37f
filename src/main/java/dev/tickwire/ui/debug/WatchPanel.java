package dev.tickwire.ui.debug;

import dev.tickwire.ui.Session;
import javafx.scene.layout.StackPane;

public final class WatchPanel extends StackPane {
    public WatchPanel(Session session, Debugger debugger) {}
}
