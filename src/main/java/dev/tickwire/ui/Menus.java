package dev.tickwire.ui;

import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** Lays the {@link Action} table out as menus. */
final class Menus {
    private Menus() {}

    static Collection<Menu> of(Actions actions, Preferences preferences, Consumer<Path> open) {
        Map<String, Menu> menus = new LinkedHashMap<>();
        for (Action.Group group : Action.Group.values()) {
            Menu menu = menus.computeIfAbsent(group.menu(), name -> new Menu("_" + name));
            if (!menu.getItems().isEmpty()) {
                menu.getItems().add(new SeparatorMenuItem());
            }
            Menu parent = menu;
            if (group.submenu() != null) {
                parent = new Menu(group.submenu());
                menu.getItems().add(parent);
            }
            parent.getItems()
                    .addAll(Stream.of(Action.values())
                            .filter(action -> action.group() == group)
                            .map(actions::menuItem)
                            .toList());
            if (group == Action.Group.NEW) {
                Menu recent = new Menu("Open recent");
                menu.getItems().add(recent);
                menu.setOnShowing(event -> {
                    recent.getItems()
                            .setAll(preferences.recentFiles().stream()
                                    .map(file -> item(file, open))
                                    .toList());
                    recent.setDisable(recent.getItems().isEmpty());
                });
            }
        }
        return menus.values();
    }

    private static MenuItem item(Path file, Consumer<Path> open) {
        MenuItem item = new MenuItem(file.toString());
        item.setMnemonicParsing(false);
        item.setOnAction(event -> open.accept(file));
        return item;
    }
}
