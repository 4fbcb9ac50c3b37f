package dev.tickwire.ui.level.commands;

import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Dialogs;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;

/** Asks for the event of a new binding. */
final class BindDialog extends VBox {
    private final BindViewModel model;
    private final ToggleGroup events = new ToggleGroup();

    @FXML
    private VBox eventList;

    @FXML
    private TextField otherEvent;

    @FXML
    private Label conflict;

    @FXML
    private VBox conflictList;

    BindDialog(BindViewModel model) {
        this.model = model;
        Views.load(this, "bind-dialog");
        for (BindViewModel.EventChoice choice : model.events()) {
            RadioButton button = radio(
                    choice.label(),
                    events,
                    choice.event().equals(model.event().get()),
                    () -> model.event().set(choice.event()));
            button.setAccessibleHelp(choice.help());
            eventList.getChildren().add(new VBox(button, Views.text(choice.help(), "muted", "event-help")));
        }
        Views.showIf(otherEvent, model.allowsOtherEvents());
        otherEvent.textProperty().addListener((property, old, text) -> {
            events.selectToggle(null);
            model.event().set(text.strip());
        });
        model.event().subscribe(event -> showConflict());
    }

    boolean ask(Shell shell) {
        ButtonType bind = Dialogs.verb("Bind");
        Dialog<ButtonType> dialog = Dialogs.create(shell, model.title(), this, bind, ButtonType.CANCEL);
        Button accept = (Button) dialog.getDialogPane().lookupButton(bind);
        accept.disableProperty().bind(model.event().isEmpty());
        // A radio button would keep Enter to itself.
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER && key.getTarget() instanceof RadioButton) {
                accept.fire();
            }
        });

        dialog.setOnShown(event -> Platform.runLater(((RadioButton) events.getSelectedToggle())::requestFocus));
        return dialog.showAndWait().filter(bind::equals).isPresent();
    }

    private void showConflict() {

        ToggleGroup group = new ToggleGroup();
        conflictList.getChildren().clear();
        model.conflictChoices()
                .forEach((existing, words) -> conflictList
                        .getChildren()
                        .add(radio(
                                words,
                                group,
                                existing == model.existing().get(),
                                () -> model.existing().set(existing))));
        Views.showIf(conflict, !model.conflict().isEmpty());
        conflict.setText("This already runs " + model.conflict() + ".");
    }

    private static RadioButton radio(String label, ToggleGroup group, boolean selected, Runnable onSelect) {
        RadioButton button = new RadioButton(label);
        button.setMnemonicParsing(false);
        button.setToggleGroup(group);
        button.setSelected(selected);
        button.selectedProperty().addListener((property, was, now) -> {
            if (now) {
                onSelect.run();
            }
        });
        return button;
    }
}
