package dev.tickwire.ui.debug;

import javafx.scene.control.MenuItem;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Something that can be done with a row. A row's first command is what a double click or Enter does. */
record Command(Ikon icon, String label, Runnable run) {
    MenuItem menuItem() {
        MenuItem item = new MenuItem(label, new FontIcon(icon));
        item.setMnemonicParsing(false);
        item.setOnAction(event -> run.run());
        return item;
    }
}
