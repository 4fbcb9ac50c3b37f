package dev.tickwire.ui.forms;

import atlantafx.base.theme.Styles;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Views;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.controlsfx.control.textfield.CustomTextField;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * A text field that commits on Enter, on losing the focus and before a command such as Save, and that Esc reverts. If
 * the text is refused, it stays, marked, with the reason under it.
 */
public final class TextEntry extends VBox {

    private static final int FEWEST_ROWS = 3;
    private static final int MOST_ROWS = 10;

    private final TextInputControl field;
    private final Label reason = Views.text("", "field-error");
    private final Consumer<String> onCommit;
    private String committed = "";

    /** @param onCommit gets the text when it has changed, and may throw {@link BadEntry} */
    public TextEntry(String name, String text, Completer completer, Consumer<String> onCommit) {
        this(oneLine(), name, text, completer, onCommit);
    }

    TextEntry(TextInputControl field, String name, String text, Completer completer, Consumer<String> onCommit) {
        super(2);
        this.field = field;
        this.onCommit = onCommit;
        setMinWidth(0);
        field.setAccessibleText(name);

        getChildren().addAll(field, reason);
        show(text);
        complain(null);
        Completion.attach(field, completer);
        field.addEventHandler(KeyEvent.KEY_PRESSED, this::press);
        field.addEventHandler(Actions.ABOUT_TO_RUN, event -> commit());
        field.focusedProperty().addListener((property, was, focused) -> {
            if (!focused) {
                commit();
            }
        });
    }

    static TextInputControl oneLine() {
        CustomTextField line = new CustomTextField();
        line.setPrefColumnCount(4);
        return line;
    }

    /** It grows with its lines. Shift+Enter starts a new one, and Enter and Tab do as in any other field. */
    static TextInputControl severalLines() {
        TextArea area = new TextArea();
        area.setWrapText(true);
        area.setPrefColumnCount(4);
        area.textProperty()
                .subscribe(text -> area.setPrefRowCount(Math.max(
                        FEWEST_ROWS, Math.min(MOST_ROWS, area.getParagraphs().size()))));
        Views.tooltip(area, "Shift+Enter starts a new line");
        return area;
    }

    public TextInputControl field() {
        return field;
    }

    /** Sets what the field says while it is empty. */
    public TextEntry prompt(String text) {
        field.setPromptText(text);
        return this;
    }

    /** Commits every entry in a form, and tells whether all were accepted. */
    public static boolean commitAll(Node form) {
        return Live.partsOf(form).toList().stream()
                .allMatch(part -> !(part instanceof TextEntry entry) || entry.commit());
    }

    /** Shows the document's text, unless that is as before and the user is typing over it. */
    public void show(String text) {
        if (!text.equals(committed)) {
            committed = text;
            revert();
        }
    }

    /** @return whether the field holds an accepted text */
    public boolean commit() {
        String typed = field.getText();
        String before = committed;
        try {
            committed = typed;
            if (!typed.equals(before)) {
                onCommit.accept(typed);
                Live.refresh(this);
            }
            complain(null);
            return true;
        } catch (BadEntry refused) {
            committed = before;
            complain(refused.getMessage());
            return false;
        }
    }

    private void press(KeyEvent event) {
        boolean several = field instanceof TextArea;
        if (several && event.getCode() == KeyCode.ENTER && event.isShiftDown()) {
            field.replaceSelection("\n");
            event.consume();
        } else if (event.getCode() == KeyCode.ENTER && !commit()) {
            event.consume();
        } else if (several
                && (event.getCode() == KeyCode.ENTER || (event.getCode() == KeyCode.TAB && !event.isShiftDown()))) {
            // The area would type these keys. From the label after it, they go on to the form or to the next field.
            event.consume();
            reason.fireEvent(event.copyFor(reason, reason));
        } else if (event.getCode() == KeyCode.ESCAPE && !field.getText().equals(committed)) {
            revert();
            event.consume();
        }
    }

    private void revert() {
        if (!field.getText().equals(committed)) {
            field.setText(committed);
        }
        complain(null);
    }

    private void complain(@Nullable String problem) {
        reason.setText(problem);
        Views.showIf(reason, problem != null);
        field.setAccessibleHelp(problem);
        if (field instanceof CustomTextField line) {
            line.setRight(problem == null ? null : new FontIcon(Feather.ALERT_CIRCLE));
        }
        field.pseudoClassStateChanged(Styles.STATE_DANGER, problem != null);
    }
}
