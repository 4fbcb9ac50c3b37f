package dev.tickwire.ui;

import javafx.beans.property.ObjectProperty;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Puts the parts of one window together, for those who build its panels. All else takes just the parts that it needs. */
public record Session(Editing editing, Navigation navigation, Shell shell) {
    public static Session of(ObjectProperty<Theme> theme, @Nullable Window window) {
        Shell shell = new Shell(theme, window);
        Editing editing = new Editing(shell);
        return new Session(editing, new Navigation(editing), shell);
    }
}
