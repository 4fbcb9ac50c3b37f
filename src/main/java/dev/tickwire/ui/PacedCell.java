package dev.tickwire.ui;

import javafx.scene.Node;
import javafx.scene.control.ListCell;
import org.jspecify.annotations.Nullable;

/** A cell with controls in it. A list makes a screenful of cells in one frame, and those beyond the {@link FrameBudget} stay blank for a moment. */
public abstract class PacedCell<T> extends ListCell<T> {
    private @Nullable Node content;
    private boolean asked;
    private boolean admitted;

    /** Stands for {@link #setGraphic}. Only the first content may wait, as styling it is what takes time. */
    protected final void showContent(@Nullable Node shown) {
        content = shown;
        if (shown != null && !asked) {
            asked = true;
            admitted = !hasFixedHeight() || !FrameBudget.isSpent();
            if (!admitted) {
                FrameBudget.later(this::admit);
            }
        }
        setGraphic(admitted ? shown : null);
    }

    private void admit() {
        admitted = true;
        setGraphic(content);
        applyCss();
    }

    /** Otherwise the list measures the cell by its content. */
    private boolean hasFixedHeight() {
        return getListView().getFixedCellSize() > 0;
    }
}
