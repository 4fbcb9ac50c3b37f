package dev.tickwire.ui.help;

import dev.tickwire.ui.Action;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.SideButtons;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Every action that has a key, by menu, and what the canvas and Details do without a menu. */
final class ShortcutSheet extends ScrollPane {
    private static final List<List<String>> COLUMNS = List.of(
            List.of("Canvas", "Graph"), List.of("File", "Edit", "Run"), List.of("View", "Level", "Details", "Help"));
    private static final List<Shortcut> CANVAS = List.of(
            new Shortcut("Pan", "Right-, middle- or Space-drag"),
            new Shortcut("Zoom", "Wheel or pinch"),
            new Shortcut("Add a node", "Right-click"),
            new Shortcut("Add a node, wired", "Drop a wire on nothing"),
            new Shortcut("Break a pin's links", "Alt-click"),
            new Shortcut("Move a pin's links", "Ctrl-drag"),
            new Shortcut("Bend a wire", "Double-click it"),
            new Shortcut("Splice a node in", "Drop it on a wire"),
            new Shortcut("Drag off the grid", "Hold Alt"),
            new Shortcut("Select a neighbour", "Ctrl+arrows"),
            new Shortcut("Nudge", "Arrows"),
            new Shortcut("Cancel a drag", "Esc"));
    private static final List<Shortcut> DETAILS = List.of(
            new Shortcut("Go to a field's buttons", SideButtons.KEY.getDisplayText()),
            new Shortcut("List the names that fit", "Down"),
            new Shortcut("Take back what was typed", "Esc"));
    private static final Map<String, List<Shortcut>> WITHOUT_MENU = Map.of("Canvas", CANVAS, "Details", DETAILS);

    private record Shortcut(String what, String keys) {}

    ShortcutSheet() {
        HBox columns = new HBox(28);
        columns.getStyleClass().add("shortcut-sheet");
        for (List<String> menus : COLUMNS) {
            VBox column = new VBox(3);
            HBox.setHgrow(column, Priority.ALWAYS);
            for (String menu : menus) {
                column.getChildren().add(Form.title(menu));
                WITHOUT_MENU
                        .getOrDefault(menu, shortcutsOf(menu))
                        .forEach(shortcut -> column.getChildren().add(row(shortcut)));
            }
            columns.getChildren().add(column);
        }
        setContent(columns);
        setFitToWidth(true);
        setFocusTraversable(true);
        setAccessibleText("Keyboard shortcuts");
        setPrefSize(1020, 540);
    }

    private static List<Shortcut> shortcutsOf(String menu) {
        return Stream.of(Action.values())
                .filter(action ->
                        action.group().menu().equals(menu) && !action.keys().isEmpty())
                .map(action -> new Shortcut(action.title(), action.keyText()))
                .toList();
    }

    private static HBox row(Shortcut shortcut) {
        Label what = new Label(shortcut.what());
        what.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(what, Priority.ALWAYS);
        Label keys = new Label(shortcut.keys());
        keys.getStyleClass().add("keycap");
        keys.setMinWidth(USE_PREF_SIZE);
        HBox row = new HBox(10, what, keys);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }
}
