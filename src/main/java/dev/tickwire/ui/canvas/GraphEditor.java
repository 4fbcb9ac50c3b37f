package dev.tickwire.ui.canvas;

import dev.tickwire.ui.Session;
import dev.tickwire.ui.debug.Debugger;
import javafx.scene.layout.StackPane;

public final class GraphEditor extends StackPane {
    public GraphEditor(Session session, Debugger debugger) {}
}
