package dev.tickwire.ui;

import java.util.ArrayList;
import java.util.List;
import javafx.application.Application;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.stage.Stage;

/** The open windows, and what they share. */
public final class Windows {
    private final List<MainWindow> open = new ArrayList<>();
    private final ObjectProperty<Theme> theme = new SimpleObjectProperty<>(Theme.DARK);

    public Windows() {
        theme.subscribe(now -> Application.setUserAgentStylesheet(now.controlsStylesheet()));
    }

    public List<MainWindow> all() {
        return List.copyOf(open);
    }

    /** A window that has no document yet: the one that shows the start page, else a new one. */
    public MainWindow vacant() {
        return open.stream()
                .filter(window -> window.session().vacant().get())
                .findFirst()
                .orElseGet(() -> openOn(new Stage()));
    }

    MainWindow openOn(Stage stage) {
        MainWindow window = new MainWindow(stage, new Session(theme), this);
        open.add(window);
        window.session().onClose(() -> open.remove(window));
        window.show();
        return window;
    }
}
