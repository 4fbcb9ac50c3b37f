package dev.tickwire.ui.find;

import dev.tickwire.ui.Session;
import dev.tickwire.ui.debug.Debugger;
import javafx.scene.layout.StackPane;

public final class FindPanel extends StackPane {
    public FindPanel(Session session, Debugger debugger) {}
}
