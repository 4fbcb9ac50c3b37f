package dev.tickwire.ui.canvas.popup;

import dev.tickwire.check.Problem;
import dev.tickwire.edit.Comment;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.graph.CommentEdits;
import dev.tickwire.model.Phrases;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.canvas.paint.GraphProblems;
import dev.tickwire.ui.canvas.state.CanvasModel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.shape.Circle;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The context menu of what is selected: the fixes for its problems, then the commands that can be done with it. */
public record ContextItems(CanvasModel model) {
    private static final List<List<Action>> FOR_PIN = List.of(
            List.of(Action.PROMOTE, Action.LINK, Action.ADD_NODE, Action.BREAK_LINKS),
            List.of(Action.ADD_PIN, Action.REMOVE_PIN));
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

    List<MenuItem> all() {
        List<List<MenuItem>> sections = new ArrayList<>(List.of(fixes()));
        List<List<Action>> commands =
                model.selected().isEmpty() ? FOR_LINK : model.pin().isPresent() ? FOR_PIN : FOR_ITEMS;
        commands.forEach(section -> sections.add(enabled(section.stream())));
        if (commands.equals(FOR_ITEMS)) {
            sections.add(model.onlySelected().map(this::forOne).orElseGet(this::aligning));
        }
        return sections.stream()
                .filter(section -> !section.isEmpty())
                .flatMap(section -> Stream.concat(Stream.of(new SeparatorMenuItem()), section.stream()))
                .skip(1)
                .toList();
    }

    private List<MenuItem> enabled(Stream<Action> wanted) {
        Actions actions = model.shell().actions();
        return wanted.filter(action -> actions.enabled(action).getValue())
                .map(actions::menuItem)
                .toList();
    }

    private List<MenuItem> fixes() {
        GraphProblems problems = model.highlights().problems();
        List<Problem> ofLink =
                model.onlyLink().map(link -> problems.of(link.id())).orElse(List.of());
        return model.onlySelected().map(problems::of).orElse(ofLink).stream()
                .flatMap(problem -> problem.fixes().stream())
                .map(fix -> Views.menuItem(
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
            case COMMENT -> submenu("Colour", Comment.COLOURS.stream().map(colour -> colourItem(item, colour)));
        };
    }

    private List<MenuItem> aligning() {
        Stream<Action> actions = Stream.of(Action.values())
                .filter(action -> action.group() == Action.Group.ALIGN || action == Action.STRAIGHTEN);
        return submenu("Align", enabled(actions).stream());
    }

    private MenuItem colourItem(Item comment, String colour) {
        Circle swatch = new Circle(6);
        swatch.setStyle("-fx-fill: -comment-" + colour);
        String label = Phrases.capitalised(colour);
        return Views.menuItem(
                label,
                swatch,
                () -> model.apply("Colour comment", graph -> CommentEdits.setColour(graph, comment.id(), colour)));
    }

    private static List<MenuItem> submenu(String label, Stream<MenuItem> children) {
        return List.of(new Menu(label, null, children.toArray(MenuItem[]::new)));
    }
}
