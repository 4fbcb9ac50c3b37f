package dev.tickwire.ui;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import java.util.Locale;
import javafx.scene.Parent;

/** The two looks. Every root has the class {@code dark} or {@code light}, under which the stylesheets define their colours. */
public enum Theme {
    DARK,
    LIGHT;

    private static final List<String> SHEETS =
            List.of("dark", "light", "base", "canvas", "level", "scene", "debug", "problems", "find", "files", "tests");

    String controlsStylesheet() {
        return (this == DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet();
    }

    /** Gives the root of a window or dialog this look. */
    public void applyTo(Parent root) {
        root.getStyleClass().removeAll("dark", "light");
        root.getStyleClass().add(name().toLowerCase(Locale.ROOT));
        if (root.getScene().getStylesheets().isEmpty()) {
            root.getScene()
                    .getStylesheets()
                    .setAll(SHEETS.stream()
                            .map(sheet ->
                                    Views.resource("/styles/" + sheet + ".css").toExternalForm())
                            .toList());
        }
    }
}
