package dev.tickwire.ui.window;

import com.google.common.base.Suppliers;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** Keeps the room of a panel or a dock whose view is made when it is first asked for. */
final class PanelSlot extends StackPane {
    private final Supplier<Region> view;

    PanelSlot(Supplier<Region> view) {
        this.view = Suppliers.memoize(view::get);
    }

    /** Makes it without showing it. */
    Region view() {
        return view.get();
    }

    @CanIgnoreReturnValue
    Node content() {
        if (getChildren().isEmpty()) {
            Region made = view.get();
            made.setMinSize(0, 0);
            getChildren().add(made);
        }
        return getChildren().get(0);
    }
}
