package dev.tickwire.ui.forms;

import dev.tickwire.ui.palette.ListKeys;
import dev.tickwire.ui.palette.NotedCell;
import impl.org.controlsfx.skin.AutoCompletePopup;
import impl.org.controlsfx.skin.AutoCompletePopupSkin;
import java.util.List;
import java.util.Set;
import javafx.application.Platform;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * The list of suggestions under a text field. It opens on typing, Down or Ctrl+Space. Tab takes the first suggestion;
 * Enter takes one only after the arrows chose it, so that a new name can be typed that resembles an old one.
 *
 * <p>ControlsFX's popup is filled directly. Its binding would ask for suggestions on another thread, which may not read
 * the document, and would let Enter take the first.
 */
public final class Completion {
    private static final Set<KeyCode> DISMISSING =
            Set.of(KeyCode.ENTER, KeyCode.LEFT, KeyCode.RIGHT, KeyCode.HOME, KeyCode.END);

    private final TextInputControl field;
    private final Completer completer;
    private final AutoCompletePopup<Suggestion> popup = new AutoCompletePopup<>();
    private final ListView<?> list;

    private Completion(TextInputControl field, Completer completer) {
        this.field = field;
        this.completer = completer;
        popup.setSkin(new AutoCompletePopupSkin<>(
                popup, view -> new NotedCell<>(Suggestion::label, Suggestion::note, this::accept)));
        popup.setConsumeAutoHidingEvents(false);
        // Esc closes the list, and is not to take back the typed text as well.
        popup.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                popup.hide();
            }
        });
        list = (ListView<?>) popup.getSkin().getNode();
        list.getStylesheets().clear();
        list.setFocusTraversable(false);
        field.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        field.addEventHandler(KeyEvent.KEY_TYPED, event -> {
            boolean edits = event.getCharacter().equals("\b")
                    || event.getCharacter().chars().anyMatch(letter -> !Character.isISOControl(letter));
            // A shortcut, such as the one that brought the focus here, types nothing. Ctrl with Alt is AltGr.
            if (edits && (!event.isShortcutDown() || event.isAltDown())) {
                Platform.runLater(this::update);
            }
        });
        field.focusedProperty().addListener((property, was, now) -> popup.hide());
    }

    /** The popup is made when the field first has the focus, as a form has many fields and few are typed in. */
    public static void attach(TextInputControl field, Completer completer) {
        field.focusedProperty()
                .subscribe(() -> field.getProperties()
                        .computeIfAbsent(Completion.class, key -> new Completion(field, completer)));
    }

    private void update() {
        String text = field.getText();
        List<Suggestion> found = completer.suggest(text, field.getCaretPosition());
        if (found.isEmpty()
                || field.getScene() == null
                || !field.isFocused()
                || found.get(0).appliedTo(text).equals(text)) {
            popup.hide();
            return;
        }
        popup.getSuggestions().setAll(found);
        list.getSelectionModel().clearSelection();
        list.scrollTo(0);
        popup.setPrefWidth(Math.max(240, field.getWidth()));
        popup.show(field);
    }

    private void press(KeyEvent event) {
        KeyCode code = event.getCode();
        int chosen = list.getSelectionModel().getSelectedIndex();
        if (!popup.isShowing()) {
            if ((code == KeyCode.DOWN && field instanceof TextField)
                    || (code == KeyCode.SPACE && event.isControlDown())) {
                update();
                event.consume();
            }
        } else if (code == KeyCode.DOWN || code == KeyCode.UP) {
            ListKeys.move(list, code == KeyCode.DOWN ? 1 : -1);
            event.consume();
        } else if (code == KeyCode.TAB || (code == KeyCode.ENTER && chosen >= 0)) {
            accept(popup.getSuggestions().get(Math.max(chosen, 0)));
            event.consume();
        } else if (DISMISSING.contains(code)) {
            popup.hide();
        }
    }

    private void accept(Suggestion suggestion) {
        popup.hide();
        field.replaceText(suggestion.start(), Math.min(suggestion.end(), field.getLength()), suggestion.insert());
    }
}
