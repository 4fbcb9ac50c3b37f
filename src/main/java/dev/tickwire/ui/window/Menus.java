package dev.tickwire.ui.window;

import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Preferences;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** Lays the {@link Action} table out as menus. Each is filled as it opens, so a window starts without them. */
final class Menus {
    private final Actions actions;
    private final Preferences preferences;
    private final Consumer<Path> open;

    Menus(Actions actions, Preferences preferences, Consumer<Path> open) {
        this.actions = actions;
        this.preferences = preferences;
        this.open = open;
    }

    List<Menu> all() {
        return Stream.of(Action.Group.values())
                .map(Action.Group::menu)
                .distinct()
                .map(this::menu)
                .toList();
    }

    private Menu menu(String name) {
        // JavaFX never opens an empty menu.
        Menu menu = new Menu("_" + name, null, new MenuItem());
        menu.setOnShowing(event -> menu.getItems().setAll(itemsOf(name)));
        return menu;
    }

    private List<MenuItem> itemsOf(String menu) {
        List<MenuItem> items = new ArrayList<>();
        for (Action.Group group : Action.Group.values()) {
            if (group.menu().equals(menu)) {
                if (!items.isEmpty()) {
                    items.add(new SeparatorMenuItem());
                }
                items.addAll(itemsOf(group));
                if (group == Action.Group.NEW) {
                    items.add(submenu(
                            "Open recent",
                            preferences.recentFiles().stream().map(this::recent).toList()));
                }
            }
        }
        return items;
    }

    private List<MenuItem> itemsOf(Action.Group group) {
        List<MenuItem> items = actions.all()
                .filter(action -> action.group() == group)
                .map(actions::menuItem)
                .toList();
        String submenu = group.submenu();
        return submenu == null ? items : List.of(submenu(submenu, items));
    }

    private static Menu submenu(String name, List<MenuItem> items) {
        Menu menu = new Menu(name);
        menu.getItems().setAll(items);
        menu.setDisable(items.isEmpty());
        return menu;
    }

    private MenuItem recent(Path file) {
        MenuItem item = new MenuItem(file.toString());
        item.setMnemonicParsing(false);
        item.setOnAction(event -> open.accept(file));
        return item;
    }
}
