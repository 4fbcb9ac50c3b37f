package dev.tickwire.ui.forms;

import dev.tickwire.ui.palette.NotedCell;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Popup;

/**
 * The list of suggestions under a text field. It opens on typing, Down or Ctrl+Space. Tab takes the first suggestion;
 * Enter takes one only after the arrows chose it, so that a new name can be typed that resembles an old one.
 */
public final class Completion {
    private static final int MOST_ROWS = 8;
    private static final double ROW_HEIGHT = 24;

    private final TextField field;
    private final Completer completer;
    private final ListView<Suggestion> list = new ListView<>();
    private final Popup popup = new Popup();

    private Completion(TextField field, Completer completer) {
        this.field = field;
        this.completer = completer;
        list.getStyleClass().addAll("completion", "popup-card");
        list.setFocusTraversable(false);
        list.setFixedCellSize(ROW_HEIGHT);
        list.setCellFactory(view -> new NotedCell<>(Suggestion::label, Suggestion::note, this::accept));
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        popup.getContent().add(list);
        popup.setAutoHide(true);
        popup.setConsumeAutoHidingEvents(false);
    }

    /** The popup is made on first use, as a form has many fields and few are typed in. */
    public static void attach(TextField field, Completer completer) {
        Map<TextField, Completion> made = new HashMap<>();
        Supplier<Completion> completion = () -> made.computeIfAbsent(field, key -> new Completion(field, completer));
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> completion.get().press(event));
        field.addEventHandler(KeyEvent.KEY_TYPED, event -> {
            boolean edits = event.getCharacter().equals("\b")
                    || event.getCharacter().chars().anyMatch(letter -> !Character.isISOControl(letter));
            // A shortcut, such as the one that brought the focus here, types nothing. Ctrl with Alt is AltGr.
            if (edits && (!event.isShortcutDown() || event.isAltDown())) {
                Platform.runLater(completion.get()::update);
            }
        });
        field.focusedProperty()
                .addListener((property, was, now) -> made.values().forEach(each -> each.popup.hide()));
    }

    private void update() {
        String text = field.getText();
        List<Suggestion> found = completer.suggest(text, field.getCaretPosition());
        Bounds onScreen = field.localToScreen(field.getLayoutBounds());
        if (found.isEmpty()
                || onScreen == null
                || !field.isFocused()
                || found.get(0).appliedTo(text).equals(text)) {
            popup.hide();
            return;
        }
        list.getItems().setAll(found);
        list.getSelectionModel().clearSelection();
        list.scrollTo(0);
        list.setPrefSize(Math.max(240, field.getWidth()), Math.min(found.size(), MOST_ROWS) * ROW_HEIGHT + 10);
        popup.show(field, onScreen.getMinX(), onScreen.getMaxY() + 2);
    }

    private void press(KeyEvent event) {
        KeyCode code = event.getCode();
        int chosen = list.getSelectionModel().getSelectedIndex();
        if (!popup.isShowing()) {
            if (code == KeyCode.DOWN || (code == KeyCode.SPACE && event.isControlDown())) {
                update();
                event.consume();
            }
        } else if (code == KeyCode.DOWN || code == KeyCode.UP) {
            int next =
                    code == KeyCode.DOWN ? Math.min(chosen + 1, list.getItems().size() - 1) : Math.max(chosen - 1, 0);
            list.getSelectionModel().select(next);
            list.scrollTo(Math.max(0, next - MOST_ROWS + 1));
            event.consume();
        } else if (code == KeyCode.TAB || (code == KeyCode.ENTER && chosen >= 0)) {
            accept(list.getItems().get(Math.max(chosen, 0)));
            event.consume();
        } else if (code == KeyCode.ENTER
                || code == KeyCode.LEFT
                || code == KeyCode.RIGHT
                || code == KeyCode.HOME
                || code == KeyCode.END) {
            popup.hide();
        }
    }

    private void accept(Suggestion suggestion) {
        popup.hide();
        field.replaceText(suggestion.start(), Math.min(suggestion.end(), field.getLength()), suggestion.insert());
    }
}
