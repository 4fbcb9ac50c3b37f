package dev.tickwire.ui.level.commands;

import dev.tickwire.edit.level.BindingEdits.Existing;
import dev.tickwire.text.EventTitles;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.forms.Live;
import javafx.scene.Node;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;

/** Asks for the event of a new binding, and what becomes of anything that it runs already. */
final class BindDialog {
    private final NewBinding binding;
    private final ToggleGroup events = new ToggleGroup();
    private final TextField otherEvent = new TextField();
    private ToggleGroup settlements = new ToggleGroup();

    BindDialog(NewBinding binding) {
        this.binding = binding;
    }

    boolean ask(Shell shell) {
        VBox list = new VBox(8);
        binding.events().forEach((event, help) -> {
            RadioButton button =
                    radio(binding.attaches(event) ? "Attach, with no event" : EventTitles.of(event), event, events);
            Views.tooltip(button, "The engine's " + event);
            button.setSelected(event.equals(binding.likeliestEvent()));
            button.setAccessibleHelp(help);
            list.getChildren().add(new VBox(button, Views.text(help, "muted", "event-help")));
        });
        RadioButton likeliest = (RadioButton) events.getSelectedToggle();
        Views.showIf(otherEvent, binding.allowsOtherEvents());
        Form form = new FormLayout("bind-dialog")
                .put("events", list)
                .put("otherEvent", otherEvent)
                .follow("conflict", () -> binding.conflict(event()))
                .put("settlements", Live.by(this::event, this::settlementsOf))
                .load();
        otherEvent.textProperty().subscribe(text -> {
            events.selectToggle(text.isBlank() ? likeliest : null);
            Live.refresh(form);
        });
        events.selectedToggleProperty().subscribe(chosen -> Live.refresh(form));
        return Dialogs.checked(
                shell, "Bind " + binding.name() + " to " + binding.owners(), "Bind", form, likeliest, () -> true);
    }

    String event() {
        Toggle chosen = events.getSelectedToggle();
        return chosen == null ? otherEvent.getText().strip() : (String) chosen.getUserData();
    }

    Existing existing() {
        return binding.conflict(event()).isEmpty()
                ? Existing.KEEP
                : (Existing) settlements.getSelectedToggle().getUserData();
    }

    private Node settlementsOf(String event) {
        settlements = new ToggleGroup();
        Form list = new Form();
        binding.settlements(event).forEach((existing, words) -> list.add(radio(words, existing, settlements)));
        settlements.getToggles().get(0).setSelected(true);
        return list;
    }

    private static RadioButton radio(String label, Object meaning, ToggleGroup group) {
        RadioButton button = new RadioButton(label);
        button.setMnemonicParsing(false);
        button.setUserData(meaning);
        button.setToggleGroup(group);
        return button;
    }
}
