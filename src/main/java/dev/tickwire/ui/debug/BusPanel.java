package dev.tickwire.ui.debug;

import dev.tickwire.ui.Session;
import javafx.scene.layout.StackPane;

public final class BusPanel extends StackPane {
    public BusPanel(Session session, Debugger debugger) {}
}
