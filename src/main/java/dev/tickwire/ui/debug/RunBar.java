package dev.tickwire.ui.debug;

import dev.tickwire.ui.Session;
import javafx.scene.layout.StackPane;

public final class RunBar extends StackPane {
    public RunBar(Session session, Debugger debugger) {}
}
