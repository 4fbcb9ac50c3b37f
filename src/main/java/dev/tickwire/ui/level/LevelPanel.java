package dev.tickwire.ui.level;

import dev.tickwire.ui.Session;
import dev.tickwire.ui.debug.Debugger;
import javafx.scene.layout.StackPane;

public final class LevelPanel extends StackPane {
    public LevelPanel(Session session, Debugger debugger) {}
}
