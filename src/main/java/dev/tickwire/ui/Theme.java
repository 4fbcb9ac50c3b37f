package dev.tickwire.ui;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;

/**
 * The two looks. Every root has the pseudo-class {@code dark} or {@code light}, under which the panels' stylesheets define
 * their colours.
 */
public enum Theme {
    DARK,
    LIGHT;

    private static final List<String> SHEETS = List.of(
            "base", "controlsfx", "window", "canvas", "level", "scene", "debug", "problems", "find", "files", "tests");

    /** Gives the controls of all windows this look. Until then JavaFX would load a look of its own. */
    public void applyToControls() {
        String sheet = sheet("primer-" + id());
        if (!sheet.equals(Application.getUserAgentStylesheet())) {
            Application.setUserAgentStylesheet(sheet);
        }
    }

    private static String sheet(String name) {
        return Views.resource("/styles/" + name + ".css").toExternalForm();
    }

    /** Its pseudo-class, the name of its stylesheet, and its name in the preferences. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Gives the root of a window or dialog this look. Popups take it from their window. */
    public void applyTo(Region root) {
        // First, as JavaFX then leaves all the changes to the next frame, and does not style the window once for each.
        Stream.of(values()).forEach(theme -> Views.setState(root, theme.id(), theme == this));
        root.getScene()
                .getStylesheets()
                .setAll(Stream.concat(Stream.of(id()), SHEETS.stream())
                        .map(Theme::sheet)
                        .toList());
        applyToControls();
        // The scene's fill shows wherever the root has not been laid out yet, and is white unless it is set.
        root.getScene()
                .fillProperty()
                .bind(root.backgroundProperty()
                        .map(background -> background.getFills().get(0).getFill())
                        .orElse(Color.WHITE));
    }
}
