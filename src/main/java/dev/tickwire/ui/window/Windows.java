package dev.tickwire.ui.window;

import dev.tickwire.ui.Preferences;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Theme;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;

/** The open windows, and what they share. */
public final class Windows {
    private final List<MainWindow> open = new ArrayList<>();
    private final ObjectProperty<Theme> theme = new SimpleObjectProperty<>();
    private final Preferences preferences;

    public Windows(Preferences preferences) {
        this.preferences = preferences;
        theme.set(preferences.get("theme", String.class, "").equals(Theme.LIGHT.id()) ? Theme.LIGHT : Theme.DARK);
        theme.get().applyToControls();
        theme.addListener((property, old, now) -> preferences.put("theme", now.id()));
    }

    public List<MainWindow> all() {
        return List.copyOf(open);
    }

    public Preferences preferences() {
        return preferences;
    }

    /** A window that has no document yet: the one that shows the start page, else a new one. */
    public MainWindow vacant() {
        return open.stream()
                .filter(window -> window.session().editing().vacant().get())
                .findFirst()
                .orElseGet(() -> openOn(new Stage()));
    }

    MainWindow openOn(Stage stage) {
        MainWindow window = new MainWindow(stage, Session.of(theme, stage), this);
        open.add(window);
        window.session().shell().onClose(() -> open.remove(window));
        Placement.show(stage, preferences, open.size() - 1);
        // A dialog that waits for an answer blocks this window too, and must not end up behind it.
        for (Window other : Window.getWindows()) {
            if (other instanceof Stage dialog && dialog.getModality() == Modality.APPLICATION_MODAL) {
                dialog.toFront();
            }
        }
        return window;
    }

    /** Closes every window, and stops at one that the user wants to keep. */
    void quit() {
        for (MainWindow window : all()) {
            if (!window.close()) {
                return;
            }
        }
    }
}
