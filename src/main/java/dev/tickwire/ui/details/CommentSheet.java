package dev.tickwire.ui.details;

import dev.tickwire.edit.Comment;
import dev.tickwire.edit.graph.CommentEdits;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Completer;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.TextEntry;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** The text and colour of a comment box. */
final class CommentSheet implements Sheet {
    private final String id;
    private final Form form = new Form();
    private final TextEntry text;
    private final Map<String, ToggleButton> colours = new LinkedHashMap<>();

    CommentSheet(GraphEditing editing, String id) {
        this.id = id;
        text = new TextEntry(
                "Comment text",
                "",
                Completer.NONE,
                typed -> editing.apply("Edit comment", graph -> CommentEdits.setText(graph, id, typed)));
        text.setId("comment-text");
        HBox row = new HBox();
        row.getStyleClass().add("colour-choices");
        for (String colour : Comment.COLOURS) {
            ToggleButton button = new ToggleButton();
            button.getStyleClass().setAll("colour-choice", "colour-" + colour);
            button.setAccessibleText(colour);
            Views.tooltip(button, colour);
            button.setOnAction(event -> {
                button.setSelected(true);
                editing.apply("Colour comment", graph -> CommentEdits.setColour(graph, id, colour));
            });
            colours.put(colour, button);
            row.getChildren().add(button);
        }
        form.add(Views.text("Comment", "sheet-title"))
                .note("It carries the nodes inside it when you move it.")
                .row("Text", text)
                .row("Colour", row);
    }

    @Override
    public Node view() {
        return form;
    }

    @Override
    public void show(Graph graph) {
        Comment comment = Objects.requireNonNull(graph.comment(id));
        text.show(comment.text());
        colours.forEach((colour, button) -> button.setSelected(colour.equals(comment.colour())));
    }
}
