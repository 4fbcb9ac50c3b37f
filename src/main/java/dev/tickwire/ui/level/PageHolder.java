package dev.tickwire.ui.level;

import dev.tickwire.ui.Views;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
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
            Node owner = pane.getScene() == null ? null : pane.getScene().getFocusOwner();
            boolean focused =
                    Stream.iterate(owner, Objects::nonNull, Node::getParent).anyMatch(pane::equals);
            String focus = owner == null ? null : owner.getAccessibleText();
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
