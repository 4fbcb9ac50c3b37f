package dev.tickwire.ui.debug;

import dev.tickwire.ui.Views;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** A part of a panel that is made when it is first shown, as making and styling it would delay the opening of a level. */
final class LateView {
    private final Pane parent;
    private final Supplier<Node> make;
    private @Nullable Node view;

    LateView(Pane parent, Supplier<Node> make) {
        this.parent = parent;
        this.make = make;
    }

    void showIf(boolean shown) {
        if (shown && view == null) {
            view = make.get();
            parent.getChildren().add(view);
        }
        if (view != null) {
            Views.showIf(view, shown);
        }
    }
}
