package dev.tickwire.ui.problems;

import dev.tickwire.edit.diff.Change;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.forms.FormLayout;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListView;
import javafx.scene.layout.BorderPane;

/** The list of changes since the document was saved. A click or Enter shows one. */
public final class ChangesPanel extends BorderPane {

    public ChangesPanel(Session session) {
        ChangesViewModel model = new ChangesViewModel(session.editing(), session.navigation());
        CheckBox colour = new CheckBox();
        ListView<Change> list = new ListView<>(model.changes());
        new FormLayout("changes")
                .put("colour", colour)
                .put("list", list)
                .follow("summary", model.summary())
                .loadInto(this);
        // The canvas owns that switch, and is built by the time this panel is first shown.
        sceneProperty().addListener((property, old, scene) -> {
            BooleanProperty colouring = session.shell().actions().toggle(Action.SHOW_CHANGES);
            if (colouring != null) {
                colour.selectedProperty().bindBidirectional(colouring);
            }
        });

        PlaceCell.install(list, ChangesViewModel::tell, model::reveal);
    }
}
