package dev.tickwire.ui.level.pages;

import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.FormShelf;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** Shows one {@link Page} at a time. */
final class PageHolder {
    private record Built(Page page, Fields fields) {}

    private final FormShelf<Built> shelf =
            new FormShelf<>(built -> built.fields().form());
    private List<Object> shown = List.of();
    private @Nullable Built built;

    PageHolder(Pane pane) {
        pane.getChildren().add(shelf);
    }

    void show(Page page) {
        List<Object> structure = page.structure();
        List<Object> wanted = List.of(structure, page.subject());
        if (built == null || !wanted.equals(shown)) {
            Node focus = Views.hasFocusIn(shelf) ? shelf.getScene().getFocusOwner() : null;
            shown = wanted;
            built = shelf.show(structure, () -> build(page));
            built.page().turnTo(page);
            if (focus != null) {
                refocus(built.fields().form(), focus.getAccessibleText());
            }
        }
        built.fields().refresh();
    }

    private static Built build(Page page) {
        Fields fields = new Fields();
        page.build(fields);
        return new Built(page, fields);
    }

    private static void refocus(Node form, @Nullable String name) {
        form.applyCss();
        form.lookupAll("*").stream()
                .filter(node -> name != null && name.equals(node.getAccessibleText()))
                .findFirst()
                .ifPresentOrElse(Node::requestFocus, () -> Views.focusFirstIn(form));
    }
}
