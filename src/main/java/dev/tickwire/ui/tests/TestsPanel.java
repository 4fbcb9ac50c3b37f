package dev.tickwire.ui.tests;

import dev.tickwire.ui.Actions;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.palette.PlaceCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;

/** Lists the level's scenarios, runs them, and opens one, or one of its failures, in the debugger. */
public final class TestsPanel extends VBox {

    public TestsPanel(Actions actions, TestsModel model) {
        ListView<TestRow> list = new ListView<>(model.rows);
        PlaceCell.install(list, TestRow::told, row -> row.open().run());
        new FormLayout("tests")
                .buttons(actions)
                .follow("summary", model.summary)
                .put("list", list)
                .loadInto(this);
    }
}
