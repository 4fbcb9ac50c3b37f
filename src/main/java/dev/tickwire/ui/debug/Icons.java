package dev.tickwire.ui.debug;

import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import javafx.scene.control.Button;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Buttons for actions that show an icon in place of their label. */
final class Icons {
    private Icons() {}

    static Button button(Actions actions, Action action, Ikon icon) {
        Button button = actions.button(action);
        button.setText(null);
        button.setGraphic(new FontIcon(icon));
        return button;
    }
}
