package dev.tickwire.ui.level;

import dev.tickwire.ui.Views;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** Shows one {@link Page} at a time. */
final class PageHolder {
    private final Pane pane;
    private List<Object> structure = List.of();
    private Fields fields = new Fields();

    PageHolder(Pane pane) {
        this.pane = pane;
    }

    void show(Page page) {
        List<Object> wanted = page.structure();
        if (!wanted.equals(structure)) {
            structure = wanted;
            boolean focused = fields.form().isFocusWithin();
            String focus = focused ? pane.getScene().getFocusOwner().getAccessibleText() : null;
            fields = new Fields();
            page.build(fields);
            pane.getChildren().setAll(fields.form());
            if (focused) {
                pane.applyCss();
                fields.form().lookupAll("*").stream()
                        .filter(node -> focus != null && focus.equals(node.getAccessibleText()))
                        .findFirst()
                        .ifPresentOrElse(Node::requestFocus, () -> Views.focusFirstIn(fields.form()));
            }
        }
        fields.refresh();
    }
}
