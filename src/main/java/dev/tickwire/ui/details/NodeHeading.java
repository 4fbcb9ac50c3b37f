package dev.tickwire.ui.details;

import dev.tickwire.runtime.types.NodeType;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Form;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A node's type, id and help. */
final class NodeHeading implements Sheet {
    private final Form form = new Form();

    NodeHeading(Actions actions, NodeType type, String id) {
        VBox names = new VBox(
                Views.text(type.name(), "sheet-title"),
                Views.text(type.category().title() + " · " + id, "muted", "note"));
        HBox.setHgrow(names, Priority.ALWAYS);
        HBox heading = new HBox(
                Views.swatch(type.category()),
                names,
                Views.iconButton(
                        Objects.requireNonNull(Action.NODE_REFERENCE.icon()),
                        Action.NODE_REFERENCE.hint(),
                        () -> actions.run(Action.NODE_REFERENCE)));
        heading.getStyleClass().add("sheet-heading");
        form.add(heading).note(type.help());
    }

    @Override
    public Node view() {
        return form;
    }
}
