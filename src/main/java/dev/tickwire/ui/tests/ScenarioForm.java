package dev.tickwire.ui.tests;

import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.TickList;
import dev.tickwire.ui.tests.ScenarioDraft.Choice;
import java.util.Locale;
import javafx.collections.FXCollections;
import javafx.collections.transformation.FilteredList;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The content of the dialog that saves a run as a scenario. */
final class ScenarioForm extends VBox {

    @FXML
    private TextField name;

    @FXML
    private Label objection;

    @FXML
    private Label heading;

    @FXML
    private TextField filter;

    @FXML
    private ListView<Choice> choices;

    @FXML
    private CheckBox exactTimes;

    ScenarioForm(ScenarioDraft draft) {
        Views.load(this, "scenario");
        name.textProperty().bindBidirectional(draft.name);
        draft.name.subscribe(typed -> {
            objection.setText(draft.objection());
            Views.showIf(objection, draft.objection() != null);
        });
        heading.setText("Choose what must hold whenever this run is repeated, up to tick " + draft.ticks() + ".");
        exactTimes.selectedProperty().bindBidirectional(draft.exactTimes);
        FilteredList<Choice> shown = FXCollections.observableList(draft.choices).filtered(choice -> true);
        filter.textProperty()
                .subscribe(typed -> shown.setPredicate(choice -> choice.expectation()
                        .describe()
                        .toLowerCase(Locale.ROOT)
                        .contains(typed.toLowerCase(Locale.ROOT))));
        choices.setItems(shown);
        TickList.install(choices, Choice::ticked, choice -> choice.expectation().describe());
    }

    void focusName() {
        name.requestFocus();
    }

    @FXML
    void tickAll() {
        choices.getItems().forEach(choice -> choice.ticked().set(true));
    }

    @FXML
    void tickNone() {
        choices.getItems().forEach(choice -> choice.ticked().set(false));
    }
}
