package dev.tickwire.ui.forms;

import dev.tickwire.ui.Views;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** A column of rows, spaced alike in every panel and dialog. {@link FormLayout} fills one from a file. */
public final class Form extends VBox {
    public Form() {
        getStyleClass().add("form");
    }

    public Form section(String title) {
        return add(title(title));
    }

    public static Label title(String section) {
        return Views.text(section.toUpperCase(Locale.ROOT), "section-title");
    }

    public Form row(String name, Node field) {
        return add(new FormRow(name, field, null));
    }

    public Form add(Node whole) {
        getChildren().add(whole);
        return this;
    }
}
