package dev.tickwire.ui.help;

import dev.tickwire.ui.Actions;
import dev.tickwire.ui.MenuCommand;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.SideButtons;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Every command that has a key, by menu, and what the canvas and Details do without a menu. */
final class ShortcutSheet extends ScrollPane {
    ShortcutSheet(Actions actions) {
        Views.load(this, "shortcut-sheet", Map.of("buttonsKey", SideButtons.KEY.getDisplayText()));
        for (MenuCommand action : actions.all().toList()) {
            if (!action.keys().isEmpty()) {
                Label what = new Label(action.title());
                what.setMaxWidth(Double.MAX_VALUE);
                HBox.setHgrow(what, Priority.ALWAYS);
                Label keys = new Label(action.keyText());
                keys.getStyleClass().add("keycap");
                ((VBox) getContent().lookup("#" + action.group().menu()))
                        .getChildren()
                        .add(new HBox(what, keys));
            }
        }
    }
}
