package dev.tickwire.ui.forms;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;

/** Menus at the pointer, made when asked for, as each is a window that is slow to make. */
public final class ContextMenus {
    private ContextMenus() {}

    public static void show(Node source, List<? extends MenuItem> items, double screenX, double screenY) {
        new ContextMenu(items.toArray(MenuItem[]::new)).show(source.getScene().getWindow(), screenX, screenY);
    }
}
