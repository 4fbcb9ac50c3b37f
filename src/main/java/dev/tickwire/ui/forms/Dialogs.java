package dev.tickwire.ui.forms;

import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogEvent;
import javafx.scene.control.DialogPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Small modal dialogs in the window's theme. */
public final class Dialogs {
    private Dialogs() {}

    /** A dialog that belongs to the session's window, not yet shown. Its result is the button that closed it. */
    public static Dialog<ButtonType> create(Shell shell, String title, Node content, ButtonType... buttons) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(shell.window());
        dialog.setTitle(title);
        dialog.setHeaderText(title);
        dialog.setResizable(true);
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getButtonTypes().setAll(buttons);
        shell.theme().get().applyTo(dialog.getDialogPane());
        ClosingKeys.install(dialog);
        growWithContent(dialog.getDialogPane());
        keepWindowsMaximised(dialog);
        return dialog;
    }

    /** On Linux, JavaFX fixes the size of each window that a dialog blocks, which ends its being maximised. */
    private static void keepWindowsMaximised(Dialog<ButtonType> dialog) {
        List<Stage> maximised = new ArrayList<>();
        dialog.addEventHandler(DialogEvent.DIALOG_SHOWING, event -> {
            maximised.clear();
            for (Window window : Window.getWindows()) {
                if (dialog.getModality() != Modality.NONE && window instanceof Stage stage && stage.isMaximized()) {
                    maximised.add(stage);
                }
            }
        });
        dialog.addEventHandler(
                DialogEvent.DIALOG_HIDDEN,
                event -> Platform.runLater(() -> maximised.forEach(stage -> stage.setMaximized(true))));
    }

    /** A dialog keeps its size by itself, so a message that appears under a field would push the buttons out. */
    private static void growWithContent(DialogPane pane) {
        Scene scene = pane.getScene();
        double[] wanted = {Double.NaN};
        scene.addPostLayoutPulseListener(() -> {
            double before = wanted[0];
            wanted[0] = pane.prefHeight(pane.getWidth());
            if (wanted[0] > before && wanted[0] > scene.getHeight()) {
                scene.getWindow().sizeToScene();
            }
        });
    }

    /** The default button, labelled with what it does. */
    public static ButtonType verb(String label) {
        return new ButtonType(label, ButtonBar.ButtonData.OK_DONE);
    }

    /** Shows a form with Cancel and a default button, and tells whether the user chose the latter. */
    public static boolean form(Shell shell, String title, Node content, String verb) {
        return form(shell, title, content, verb, () -> {}, button -> {});
    }

    /**
     * The same, for a form that has a say in when it can be accepted.
     *
     * @param focus runs once the form is on show
     * @param guard is given the default button
     */
    public static boolean form(
            Shell shell, String title, Node content, String verb, Runnable focus, Consumer<Node> guard) {
        ButtonType accept = verb(verb);
        Dialog<ButtonType> dialog = create(shell, title, content, accept, ButtonType.CANCEL);
        guard.accept(dialog.getDialogPane().lookupButton(accept));
        dialog.setOnShown(event -> Platform.runLater(focus));
        return dialog.showAndWait().filter(accept::equals).isPresent();
    }

    /**
     * Shows a form that stays open until what it holds is valid, or the user cancels.
     *
     * @param first the field that has the focus at the start, and again after a refusal
     */
    public static boolean checked(
            Shell shell, String title, String verb, Form form, Node first, BooleanSupplier isValid) {
        form.getStyleClass().add("dialog-text");
        Runnable focus = () -> Views.focusFirstIn(first);
        EventHandler<ActionEvent> check = event -> {
            if (!isValid.getAsBoolean()) {
                event.consume();
                focus.run();
            }
        };
        return form(shell, title, form, verb, focus, button -> button.addEventFilter(ActionEvent.ACTION, check));
    }

    /** Asks a question whose two answers stand side by side, and tells whether it was {@code usual}, which Enter gives. */
    public static Optional<Boolean> either(Shell shell, String title, String question, String usual, String other) {
        ButtonType first = verb(usual);
        ButtonType second = verb(other);
        Dialog<ButtonType> dialog =
                create(shell, title, Views.text(question, "dialog-text"), first, second, ButtonType.CANCEL);
        ((Button) dialog.getDialogPane().lookupButton(second)).setDefaultButton(false);
        return dialog.showAndWait()
                .filter(answer -> !answer.equals(ButtonType.CANCEL))
                .map(first::equals);
    }

    /** Hands over the level's file. An untitled level is saved first, if the user agrees to the {@code reason}. */
    public static void withSavedLevel(Editing editing, Shell shell, String reason, Consumer<Path> then) {
        Runnable goOn = () -> then.accept(Objects.requireNonNull(editing.file().get()));
        if (editing.recording() != null) {
            shell.notifyWarning("That needs your own level, and this is a recording. Choose Open the level.");
        } else if (editing.file().get() != null) {
            goOn.run();
        } else if (confirm(shell, "Save the level first", reason, "Save…")) {
            editing.saveThen(goOn);
        }
    }

    public static boolean confirm(Shell shell, String title, String question, String verb) {
        return form(shell, title, Views.text(question, "dialog-text"), verb);
    }

    /** Shows an error without waiting for the user. */
    public static void error(Shell shell, String title, String detail) {
        ButtonType copy = new ButtonType("Copy", ButtonBar.ButtonData.LEFT);
        ButtonType close = new ButtonType("OK", ButtonBar.ButtonData.CANCEL_CLOSE);
        Dialog<ButtonType> dialog = create(shell, title, Views.text(detail, "dialog-text"), copy, close);
        Button ok = (Button) dialog.getDialogPane().lookupButton(close);
        ok.setDefaultButton(true);
        dialog.setOnShown(event -> ok.requestFocus());
        dialog.getDialogPane().lookupButton(copy).addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, title + "\n" + detail));
        });
        dialog.getDialogPane().getStyleClass().add("error-dialog");
        dialog.show();
    }

    /**
     * Asks for one line of text, such as a name.
     *
     * @param objection why a text will not do, or null if it will; it is shown as the user types
     */
    public static Optional<String> askText(
            Shell shell, String title, String verb, String initial, Function<String, @Nullable String> objection) {
        TextEntry entry = new TextEntry(
                title,
                initial,
                Completer.NONE,
                text -> BadEntry.throwIf(text.isBlank() ? "It needs a name." : objection.apply(text.strip())));
        TextInputControl field = entry.field();
        field.textProperty().subscribe(text -> entry.commit());
        BooleanSupplier isValid = () ->
                !field.getText().isBlank() && objection.apply(field.getText().strip()) == null;
        return checked(shell, title, verb, new Form().add(entry), field, isValid)
                ? Optional.of(field.getText().strip())
                : Optional.empty();
    }
}
