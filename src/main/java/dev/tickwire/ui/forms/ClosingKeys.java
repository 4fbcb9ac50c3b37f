package dev.tickwire.ui.forms;

import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventDispatcher;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Dialog;
import javafx.scene.control.ListView;
import javafx.scene.control.RadioButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.PopupWindow;
import javafx.stage.Window;

/**
 * Enter and Esc in a dialog. Esc closes an open list, and otherwise the dialog, whichever field has the focus. Both keys
 * act after the system's key event has returned: JavaFX on GTK goes on using the window after that event, and crashes
 * the JVM if the key has closed it.
 */
final class ClosingKeys {
    private final Dialog<?> dialog;
    private final Scene scene;
    private boolean listWasOpen;
    private boolean replaying;

    private ClosingKeys(Dialog<?> dialog) {
        this.dialog = dialog;
        scene = dialog.getDialogPane().getScene();
    }

    static void install(Dialog<?> dialog) {
        ClosingKeys keys = new ClosingKeys(dialog);
        Window window = keys.scene.getWindow();
        EventDispatcher usual = window.getEventDispatcher();
        // A popup gets a key before any filter of its window does, and may be gone by then.
        window.setEventDispatcher((event, tail) -> {
            if (event.getEventType() == KeyEvent.KEY_PRESSED) {
                keys.listWasOpen = hasOpenList(window);
            }
            return usual.dispatchEvent(event, tail);
        });
        window.addEventFilter(KeyEvent.KEY_PRESSED, keys::press);
    }

    private static boolean hasOpenList(Window owner) {
        return Window.getWindows().stream()
                .anyMatch(window -> window instanceof PopupWindow popup
                        && !(popup instanceof Tooltip)
                        && owner.equals(popup.getOwnerWindow()));
    }

    private void press(KeyEvent event) {
        // A focused button fires when Enter is released, which is safe, and needs the press first.
        boolean accepts = event.getCode() == KeyCode.ENTER
                && (isOnIdleControl() || !(scene.getFocusOwner() instanceof ButtonBase));
        if (event.getCode() == KeyCode.ESCAPE) {
            event.consume();
            if (!listWasOpen) {
                Platform.runLater(dialog::close);
            }
        } else if (accepts && !replaying) {
            event.consume();
            Platform.runLater(() -> replay(event));
        }
        replaying = false;
    }

    private void replay(KeyEvent enter) {
        if (dialog.isShowing()) {
            replaying = true;
            Node focus = scene.getFocusOwner();
            Event.fireEvent(focus == null || isOnIdleControl() ? scene.getRoot() : focus, enter.copyFor(null, null));
            replaying = false;
        }
    }

    /** A radio button or a list has no use for Enter, yet would keep it to itself. */
    private boolean isOnIdleControl() {
        return scene.getFocusOwner() instanceof RadioButton || scene.getFocusOwner() instanceof ListView;
    }
}
