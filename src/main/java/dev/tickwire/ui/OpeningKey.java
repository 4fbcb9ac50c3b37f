package dev.tickwire.ui;

import javafx.scene.Node;
import javafx.scene.input.KeyEvent;

/** Keeps the letter whose shortcut opens an editor from being typed into that editor. */
public final class OpeningKey {
    /** Until a key goes down in the editor, a character that arrives comes from the key that opened it. */
    private boolean keyPressed;

    private OpeningKey() {}

    public static OpeningKey keptOutOf(Node editor) {
        OpeningKey key = new OpeningKey();
        editor.addEventFilter(KeyEvent.KEY_PRESSED, event -> key.keyPressed = true);
        editor.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            if (!key.keyPressed) {
                event.consume();
            }
        });
        return key;
    }

    /** The editor is being opened again. */
    public void expect() {
        keyPressed = false;
    }
}
