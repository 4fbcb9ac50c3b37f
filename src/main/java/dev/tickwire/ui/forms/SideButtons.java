package dev.tickwire.ui.forms;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** The small buttons beside a field. Tab passes over them, and {@link #KEY} goes through them from the field. */
public final class SideButtons {
    public static final KeyCombination KEY = new KeyCodeCombination(KeyCode.ENTER, KeyCombination.SHORTCUT_DOWN);

    private SideButtons() {}

    /** @param row holds the field and the buttons; after its last button, the key leads to those of a row around it */
    public static void install(Node row, Node... buttons) {
        List<Node> all = List.of(buttons);
        for (Node button : all) {
            button.setFocusTraversable(false);
            button.getStyleClass().add("side-button");
            button.setAccessibleHelp(button.getAccessibleHelp() + " (" + KEY.getDisplayText() + " leads here)");
            // Leaving the field commits what was typed in it.
            button.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> button.requestFocus());
        }
        row.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (KEY.match(event) && event.getTarget() instanceof Node from) {
                all.stream()
                        .skip(all.indexOf(from) + 1L)
                        .filter(button -> button.isVisible() && !button.isDisabled())
                        .findFirst()
                        .ifPresent(next -> {
                            event.consume();
                            next.requestFocus();
                        });
            }
        });
    }
}
