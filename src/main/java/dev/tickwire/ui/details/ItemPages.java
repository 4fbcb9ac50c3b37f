package dev.tickwire.ui.details;

import dev.tickwire.edit.Comment;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.graph.CommentEdits;
import dev.tickwire.edit.graph.TerminalEdits;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.forms.BadEntry;
import dev.tickwire.ui.forms.Completer;
import dev.tickwire.ui.forms.Fields;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.forms.Live;
import dev.tickwire.ui.forms.TextEntry;
import java.util.Objects;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** The pages for a node, a terminal, a comment, and several items at once. */
record ItemPages(SelectedItems selected, Shell shell) {

    Node node(Debugger debugger) {
        NodeType type = Objects.requireNonNull(selected.type());
        return new FormLayout("node-page")
                .put("swatch", Views.swatch(type.category()))
                .put("type", type.name())
                .put(
                        "caption",
                        type.category().title() + " · id: " + selected.first().id())
                .buttons(shell.actions())
                .put("help", type.help())
                .put("settings", new NodeSettings(selected, shell).view())
                .put("problems", problems())
                .put("firingOrder", new FiringOrder(selected, null).view())
                .put("byHand", Live.when(type.origin()::isGames, new HandFiring(selected, shell, debugger)::view))
                .load();
    }

    Node several() {
        NodeType type = selected.type();
        return new FormLayout("items-page")
                .buttons(shell.actions())
                .put("title", selected.items().size() + (type == null ? " items" : " " + type.name() + " nodes"))
                .put("settings", Live.when(() -> type != null, new NodeSettings(selected, shell)::view))
                .load();
    }

    Node terminal() {
        Item terminal = selected.first();
        TextEntry name = new TextEntry("Name", terminal.id(), Completer.NONE, typed -> {
            String wanted = typed.strip();
            if (!selected.apply("Rename " + terminal.id(), graph -> TerminalEdits.rename(graph, terminal, wanted))) {
                throw new BadEntry(wanted.isEmpty() ? "It needs a name." : "This name cannot be used here.");
            }
        });
        return new FormLayout(terminal.kind() == Item.Kind.INPUT ? "input-page" : "output-page")
                .put("name", name)
                .put("problems", problems())
                .load();
    }

    Node comment() {
        String id = selected.first().id();
        Function<Function<Comment, String>, String> read =
                part -> selected.each((graph, item) -> graph.comment(id)).stream()
                        .map(part)
                        .findFirst()
                        .orElse("");
        HBox colours = new HBox();
        colours.getStyleClass().add("colour-choices");
        for (String colour : Comment.COLOURS) {
            ToggleButton button = new ToggleButton();
            button.getStyleClass().setAll("colour-choice", "colour-" + colour);
            button.setAccessibleText(colour);
            Views.tooltip(button, colour);
            button.setOnAction(event -> {
                button.setSelected(true);
                selected.apply("Colour comment", graph -> CommentEdits.setColour(graph, id, colour));
            });
            Live.follow(button, same -> button.setSelected(colour.equals(read.apply(Comment::colour))));
            colours.getChildren().add(button);
        }
        TextEntry text = Fields.text(
                "Comment text",
                () -> read.apply(Comment::text),
                typed -> selected.apply("Edit comment", graph -> CommentEdits.setText(graph, id, typed)));
        return new FormLayout("comment-page")
                .put("text", text)
                .put("colours", colours)
                .load();
    }

    private Node problems() {
        Editing editing = selected.editing();
        return Fields.problems(
                editing,
                () -> editing.problems().stream()
                        .filter(problem -> isAbout(problem.place()))
                        .toList());
    }

    private boolean isAbout(Place place) {
        return place instanceof Place.OfNode node
                ? node.blueprint().equals(selected.blueprint())
                        && selected.first().equals(Item.node(node.node()))
                : place.equals(new Place.OfItem(selected.blueprint(), selected.first()));
    }
}
