package dev.tickwire.ui;

import dev.tickwire.edit.Point;
import java.util.Map;
import javafx.scene.input.KeyCode;

/** The arrow keys. */
public final class Arrows {
    /** One step on the screen for each, with y growing downwards. */
    public static final Map<KeyCode, Point> DIRECTIONS = Map.ofEntries(
            Map.entry(KeyCode.LEFT, new Point(-1, 0)),
            Map.entry(KeyCode.RIGHT, new Point(1, 0)),
            Map.entry(KeyCode.UP, new Point(0, -1)),
            Map.entry(KeyCode.DOWN, new Point(0, 1)));

    private Arrows() {}
}
