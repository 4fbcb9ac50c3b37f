package dev.tickwire.ui.canvas;

import dev.tickwire.edit.Comment;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.graph.CommentEdits;
import dev.tickwire.model.Phrases;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.canvas.geometry.DrawnLink;
import dev.tickwire.ui.canvas.paint.GraphProblems;
import dev.tickwire.ui.canvas.state.CanvasModel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.shape.Circle;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The context menu of what is selected: the fixes for its problems, then the commands that can be done with it. */
final class ContextItems {
    private static final List<List<Action>> FOR_PIN = List.of(
            List.of(Action.LINK, Action.ADD_NODE, Action.BREAK_LINKS), List.of(Action.ADD_PIN, Action.REMOVE_PIN));
    private static final List<List<Action>> FOR_LINK = List.of(
            List.of(Action.FIRE_EARLIER, Action.FIRE_LATER),
            List.of(Action.ADD_NODE, Action.STRAIGHTEN),
            List.of(Action.DELETE));
    private static final List<List<Action>> FOR_ITEMS = List.of(
            List.of(Action.ENTER_SUBGRAPH, Action.EDIT_ON_NODE, Action.REPLACE_NODE, Action.ADD_PIN, Action.FIND_USES),
            List.of(
                    Action.CUT,
                    Action.COPY,
                    Action.DUPLICATE,
                    Action.DELETE,
                    Action.DELETE_KEEPING_FLOW,
                    Action.BREAK_LINKS),
            List.of(Action.ADD_COMMENT, Action.COLLAPSE, Action.EXPAND, Action.ARRANGE_SELECTION));
    private static final List<Action> FOR_A_NODE = List.of(Action.TOGGLE_BREAKPOINT, Action.ADD_BREAKPOINT, Action.WHY);

    private final CanvasModel model;
    private final List<MenuItem> items = new ArrayList<>();

    private ContextItems(CanvasModel model) {
        this.model = model;
    }

    static List<MenuItem> of(CanvasModel model) {
        ContextItems menu = new ContextItems(model);
        menu.addSection(menu.fixes());
        if (model.selected().isEmpty()) {
            FOR_LINK.forEach(section -> menu.addSection(menu.enabled(section.stream())));
        } else if (model.pin().isPresent()) {
            FOR_PIN.forEach(section -> menu.addSection(menu.enabled(section.stream())));
        } else {
            FOR_ITEMS.forEach(section -> menu.addSection(menu.enabled(section.stream())));
            menu.addSection(model.onlySelected().map(menu::forOne).orElseGet(menu::aligning));
        }
        return menu.items;
    }

    private void addSection(List<MenuItem> section) {
        if (!items.isEmpty() && !section.isEmpty()) {
            items.add(new SeparatorMenuItem());
        }
        items.addAll(section);
    }

    private List<MenuItem> enabled(Stream<Action> wanted) {
        Actions actions = model.shell().actions();
        return wanted.filter(action -> actions.enabled(action).getValue())
                .map(actions::menuItem)
                .toList();
    }

    private List<MenuItem> fixes() {
        GraphProblems problems = model.highlights().problems();
        return model
                .onlySelected()
                .map(problems::of)
                .or(() -> model.onlyLink().map(DrawnLink::id).map(problems::of))
                .orElse(List.of())
                .stream()
                .flatMap(problem -> problem.fixes().stream())
                .map(fix -> item(
                        fix.label(),
                        new FontIcon(Feather.TOOL),
                        () -> model.editing().apply(fix.label(), fix.edit())))
                .toList();
    }

    private List<MenuItem> forOne(Item item) {
        return switch (item.kind()) {
            case NODE -> enabled(FOR_A_NODE.stream());
            case INPUT -> enabled(Stream.of(Action.FIRE_INPUT));
            case OUTPUT -> List.of();
            case COMMENT ->
                List.of(submenu(
                        "Colour",
                        Comment.COLOURS.stream()
                                .map(colour -> colourItem(item, colour))
                                .toList()));
        };
    }

    private List<MenuItem> aligning() {
        return List.of(submenu(
                "Align",
                enabled(Stream.of(Action.values())
                        .filter(action -> action.group() == Action.Group.ALIGN || action == Action.STRAIGHTEN))));
    }

    private MenuItem colourItem(Item comment, String colour) {
        Circle swatch = new Circle(6);
        swatch.setStyle("-fx-fill: -comment-" + colour);
        String label = Phrases.capitalised(colour);
        return item(
                label,
                swatch,
                () -> model.apply("Colour comment", graph -> CommentEdits.setColour(graph, comment.id(), colour)));
    }

    private static MenuItem submenu(String label, List<MenuItem> children) {
        return new Menu(label, null, children.toArray(MenuItem[]::new));
    }

    static MenuItem item(String label, @Nullable Node graphic, Runnable run) {
        MenuItem item = new MenuItem(label, graphic);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> run.run());
        return item;
    }
}
