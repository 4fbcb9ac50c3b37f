package dev.tickwire.ui.level;

import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Dialogs;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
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

    boolean ask(Session session) {
        ButtonType bind = Dialogs.verb("Bind");
        Dialog<ButtonType> dialog = Dialogs.create(session, model.title(), this, bind, ButtonType.CANCEL);
        dialog.getDialogPane()
                .lookupButton(bind)
                .disableProperty()
                .bind(model.event().isEmpty());
        dialog.setOnShown(event -> Platform.runLater(((RadioButton) events.getSelectedToggle())::requestFocus));
        return dialog.showAndWait().filter(bind::equals).isPresent();
    }

    private void showConflict() {
        conflict.setText(model.conflict().isEmpty() ? "" : "This already runs " + model.conflict() + ".");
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
