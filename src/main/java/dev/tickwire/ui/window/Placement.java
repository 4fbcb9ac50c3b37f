package dev.tickwire.ui.window;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.ui.Preferences;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Puts a window where the last one was, as far as that is still on a screen. */
final class Placement {
    private static final String KEY = "window";
    private static final double CASCADE = 28;

    private Placement() {}

    /** @param others how many windows are open already; each moves this one a little */
    static void show(Stage stage, Preferences preferences, int others) {
        Value last = preferences.get(KEY);
        double x = last.get("x").asNumber(Double.NaN);
        double y = last.get("y").asNumber(Double.NaN);
        boolean placed = !Double.isNaN(x + y);
        List<Screen> screens = placed ? Screen.getScreensForRectangle(x, y, 200, 100) : List.of();
        Rectangle2D screen = (screens.isEmpty() ? Screen.getPrimary() : screens.get(0)).getVisualBounds();
        stage.setMinWidth(Math.min(900, screen.getWidth()));
        stage.setMinHeight(Math.min(560, screen.getHeight()));
        double width = clamp(last.get("width").asNumber(1500), stage.getMinWidth(), screen.getWidth());
        double height = clamp(last.get("height").asNumber(900), stage.getMinHeight(), screen.getHeight());
        double left = screens.isEmpty() ? screen.getMinX() + (screen.getWidth() - width) / 2 : x;
        double top = screens.isEmpty() ? screen.getMinY() + (screen.getHeight() - height) / 2 : y;
        stage.setX(clamp(left + others * CASCADE, screen.getMinX(), screen.getMaxX() - width));
        stage.setY(clamp(top + others * CASCADE, screen.getMinY(), screen.getMaxY() - height));
        stage.setWidth(width);
        stage.setHeight(height);
        stage.show();
        // Some X11 window managers ignore the size that a window had before it was shown.
        stage.setWidth(width);
        stage.setHeight(height);
        stage.setMaximized(last.get("maximized").asBool(false));
    }

    static void remember(Stage stage, Preferences preferences) {
        Obj place = stage.isMaximized()
                ? preferences.get(KEY).asObj()
                : Obj.EMPTY
                        .with("x", stage.getX())
                        .with("y", stage.getY())
                        .with("width", stage.getWidth())
                        .with("height", stage.getHeight());
        preferences.put(KEY, place.with("maximized", Value.of(stage.isMaximized())));
    }

    private static double clamp(double value, double least, double most) {
        return Math.max(least, Math.min(value, most));
    }
}
