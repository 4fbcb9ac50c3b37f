package dev.tickwire.ui.explore;

import dev.tickwire.ui.Actions;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.palette.PlaceCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;

/** Lists what the last exploration found. A click opens a finding's run, or shows what was missed. */
public final class ExplorePanel extends VBox {
    public ExplorePanel(Actions actions, Exploring exploring) {
        ListView<FindingRows.Row> list = new ListView<>(exploring.rows);
        PlaceCell.install(list, FindingRows.Row::told, row -> row.open().run());
        new FormLayout("explore-panel")
                .buttons(actions)
                .follow("summary", exploring.summary)
                .on("clear", exploring::clear)
                .put("list", list)
                .loadInto(this);
    }
}
