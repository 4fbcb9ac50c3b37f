package dev.tickwire.ui.problems;

import dev.tickwire.edit.diff.Change;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import javafx.beans.property.BooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.BorderPane;

/** The list of changes since the document was saved. A click or Enter shows one. */
public final class ChangesPanel extends BorderPane {
    @FXML
    private Label summary;

    @FXML
    private CheckBox colour;

    @FXML
    private ListView<Change> list;

    public ChangesPanel(Session session) {
        ChangesViewModel model = new ChangesViewModel(session.editing(), session.navigation());
        Views.load(this, "changes");
        summary.textProperty().bind(model.summary());
        // The canvas owns that switch, and is built by the time this panel is first shown.
        sceneProperty().addListener((property, old, scene) -> {
            BooleanProperty colouring = session.shell().actions().toggle(Action.SHOW_CHANGES);
            if (colouring != null) {
                colour.selectedProperty().bindBidirectional(colouring);
            }
        });
        list.setItems(model.changes());
        PlaceCell.install(list, ChangesViewModel::tell, model::reveal);
    }
}
