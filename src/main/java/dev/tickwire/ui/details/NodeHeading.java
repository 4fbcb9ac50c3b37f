package dev.tickwire.ui.details;

import dev.tickwire.edit.graph.Graph;
import dev.tickwire.runtime.types.NodeType;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Form;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A node's type, id and help. */
final class NodeHeading implements Sheet {
    private final Form form = new Form();

    private final GraphEditing editing;
    private final NodeType type;
    private final Label caption = Views.text("", "muted", "note");

    NodeHeading(GraphEditing editing, NodeType type) {
        this.editing = editing;
        this.type = type;
        VBox names = new VBox(Views.text(type.name(), "sheet-title"), caption);
        HBox.setHgrow(names, Priority.ALWAYS);
        Button help = editing.session().shell().actions().button(Action.NODE_REFERENCE);
        // The keyboard has F1, and should arrive at the first setting.
        help.setFocusTraversable(false);
        HBox heading = new HBox(Views.swatch(type.category()), names, help);
        heading.getStyleClass().add("sheet-heading");
        form.add(heading).note(type.help());
    }

    @Override
    public Node view() {
        return form;
    }

    @Override
    public void show(Graph graph) {
        caption.setText(type.category().title() + " · id: " + editing.item().id());
    }
}
