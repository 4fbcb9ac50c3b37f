package dev.tickwire.ui.window;

import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Preferences;
import dev.tickwire.ui.Views;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/**
 * Lays the {@link Action} table out as menus. Each is filled as it opens, so a window starts without them.
 *
 * <p>They are in the window on a Mac too. JavaFX 21 hands each key to the system's menu bar even after the window has used
 * it (JDK-8087863), so there a command would run twice, and one whose key is a letter would run while the user types.
 */
record Menus(Actions actions, Preferences preferences, Consumer<Path> open) {
    MenuBar bar() {
        Stream<String> names =
                Stream.of(Action.Group.values()).map(Action.Group::menu).distinct();
        return new MenuBar(names.map(this::menu).toArray(Menu[]::new));
    }

    private Menu menu(String name) {
        // JavaFX never opens an empty menu.
        Menu menu = new Menu("_" + name, null, new MenuItem());
        menu.setOnShowing(event -> menu.getItems()
                .setAll(Stream.of(Action.Group.values())
                        .filter(group -> group.menu().equals(name))
                        .flatMap(this::itemsOf)
                        .skip(1)
                        .toList()));
        return menu;
    }

    /** A separator, and the group's items. */
    private Stream<MenuItem> itemsOf(Action.Group group) {
        Stream<MenuItem> items =
                actions.all().filter(action -> action.group() == group).map(actions::menuItem);
        if (group == Action.Group.NEW) {
            Stream<MenuItem> recent = preferences.recentFiles().stream()
                    .map(file -> Views.menuItem(file.toString(), null, () -> open.accept(file)));
            items = Stream.concat(items, submenu("Open recent", recent));
        }
        String submenu = group.submenu();
        return Stream.concat(Stream.of(new SeparatorMenuItem()), submenu == null ? items : submenu(submenu, items));
    }

    private static Stream<MenuItem> submenu(String name, Stream<MenuItem> items) {
        Menu menu = new Menu(name, null, items.toArray(MenuItem[]::new));
        menu.setDisable(menu.getItems().isEmpty());
        return Stream.of(menu);
    }
}
