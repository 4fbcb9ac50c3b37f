package dev.tickwire.ui.help;

import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.FrameBudget;
import dev.tickwire.ui.MenuCommand;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.SideButtons;
import java.util.Map;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Every command that has a key, by menu, and what the canvas and Details do without a menu. */
final class ShortcutSheet extends ScrollPane {
    ShortcutSheet(Actions actions) {
        Views.load(
                this,
                "shortcut-sheet",
                Map.of("buttonsKey", SideButtons.KEY.getDisplayText(), "shortcutKey", Action.ON_MAC ? "Cmd" : "Ctrl"));
        for (MenuCommand action : actions.all().toList()) {
            if (!action.keys().isEmpty()) {
                VBox menu = (VBox) getContent().lookup("#" + action.group().menu());
                FrameBudget.later(() -> {
                    HBox row = new HBox();
                    Views.load(row, "shortcut-row", Map.of("what", action.title(), "keys", action.keyText()));
                    menu.getChildren().add(row);
                    row.applyCss();
                });
            }
        }
    }
}
