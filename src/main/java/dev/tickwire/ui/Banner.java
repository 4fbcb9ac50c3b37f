package dev.tickwire.ui;

import org.controlsfx.control.NotificationPane;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows its text over the foot of its content, from each change until the text is empty or the user closes it. */
public final class Banner extends NotificationPane {
    public Banner(Ikon icon) {
        getStyleClass().add("banner");
        setGraphic(new FontIcon(icon));
        setFocusTraversable(false);
        setShowFromTop(false);
        setMinSize(0, 0);
        textProperty().subscribe((old, text) -> {
            if (text.isEmpty()) {
                hide();
            } else {
                show();
            }
        });
    }
}
