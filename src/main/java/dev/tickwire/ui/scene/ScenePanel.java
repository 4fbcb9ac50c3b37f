package dev.tickwire.ui.scene;

import dev.tickwire.ui.Session;
import dev.tickwire.ui.debug.Debugger;
import javafx.scene.layout.StackPane;

public final class ScenePanel extends StackPane {
    public ScenePanel(Session session, Debugger debugger) {}
}
