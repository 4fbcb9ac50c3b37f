package dev.tickwire.ui.window;

import static java.util.Objects.requireNonNullElse;

import dev.tickwire.ui.Preferences;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Puts a window where the last one was, as far as that is still on a screen. */
final class Placement {
    private static final String KEY = "window";
    private static final double CASCADE = 28;

    /** @param x null, like the rest, if no window was ever closed at a size of its own */
    private record Frame(
            @Nullable Double x,
            @Nullable Double y,
            @Nullable Double width,
            @Nullable Double height,
            boolean maximized) {
        static final Frame NONE = new Frame(null, null, null, null, false);
    }

    private Placement() {}

    /** Just after it is shown, a window on X11 may report its least height for a moment. The screen's then stands in. */
    static double settledHeight(@Nullable Window window) {
        return window instanceof Stage stage && stage.getHeight() > stage.getMinHeight()
                ? stage.getHeight()
                : Screen.getPrimary().getVisualBounds().getHeight();
    }

    /** @param others how many windows are open already; each moves this one a little */
    static void show(Stage stage, Preferences preferences, int others) {
        Frame last = preferences.get(KEY, Frame.class, Frame.NONE);
        double x = requireNonNullElse(last.x, 0.0);
        double y = requireNonNullElse(last.y, 0.0);
        List<Screen> screens = last.x != null ? Screen.getScreensForRectangle(x, y, 200, 100) : List.of();
        Rectangle2D screen = (screens.isEmpty() ? Screen.getPrimary() : screens.get(0)).getVisualBounds();
        stage.setMinWidth(Math.min(900, screen.getWidth()));
        stage.setMinHeight(Math.min(560, screen.getHeight()));
        double width = clamp(requireNonNullElse(last.width, 1500.0), stage.getMinWidth(), screen.getWidth());
        double height = clamp(requireNonNullElse(last.height, 900.0), stage.getMinHeight(), screen.getHeight());
        double left = screens.isEmpty() ? screen.getMinX() + (screen.getWidth() - width) / 2 : x;
        double top = screens.isEmpty() ? screen.getMinY() + (screen.getHeight() - height) / 2 : y;
        Runnable place = () -> {
            stage.setX(clamp(left + others * CASCADE, screen.getMinX(), screen.getMaxX() - width));
            stage.setY(clamp(top + others * CASCADE, screen.getMinY(), screen.getMaxY() - height));
            stage.setWidth(width);
            stage.setHeight(height);
        };
        place.run();
        stage.show();
        // Some X11 window managers ignore the place and size that a window had before it was shown.
        place.run();
        stage.setMaximized(last.maximized);
    }

    static void remember(Stage stage, Preferences preferences) {
        Frame last = preferences.get(KEY, Frame.class, Frame.NONE);
        preferences.put(
                KEY,
                stage.isMaximized()
                        ? new Frame(last.x, last.y, last.width, last.height, true)
                        : new Frame(stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight(), false));
    }

    private static double clamp(double value, double least, double most) {
        return Math.max(least, Math.min(value, most));
    }
}
