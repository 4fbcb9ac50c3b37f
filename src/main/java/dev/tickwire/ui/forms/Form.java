package dev.tickwire.ui.forms;

import dev.tickwire.ui.Views;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Labelled fields in titled sections, spaced alike in every panel and dialog. */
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

    /** A field with its label at the left, and perhaps buttons after it. */
    public Form row(String name, Node field, Node... buttons) {
        return row(label(name, field), field, buttons);
    }

    public Form row(Label label, Node field, Node... buttons) {
        label.getStyleClass().add("beside");
        HBox row = new HBox(label, field);
        row.getChildren().addAll(buttons);
        SideButtons.install(row, buttons);
        row.getStyleClass().add("form-row");
        HBox.setHgrow(field, Priority.ALWAYS);
        return add(row);
    }

    /** A field that takes the whole width, under its label and buttons. */
    public Form wideRow(Label label, Node field, Node... buttons) {
        label.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(label, Priority.ALWAYS);
        HBox head = new HBox(label);
        head.getChildren().addAll(buttons);
        return add(new VBox(head, field));
    }

    /** A field that moves from beside its label to under it while {@code wide}, and keeps the focus. */
    public Form row(Label label, Node field, Node button, ObservableValue<Boolean> wide) {
        label.getStyleClass().add("beside");
        GridPane row = new GridPane(2, 0);
        row.addRow(0, label, field, button);
        SideButtons.install(row, button);
        row.getColumnConstraints()
                .setAll(
                        new ColumnConstraints(),
                        new ColumnConstraints(0, 0, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true));
        Stream.of(label, button).forEach(part -> GridPane.setValignment(part, VPos.TOP));
        wide.subscribe(under -> GridPane.setConstraints(field, under ? 0 : 1, under ? 1 : 0, under ? 3 : 1, 1));
        return add(row);
    }

    public Form note(String text) {
        return add(Views.text(text, "muted", "note"));
    }

    public Form add(Node whole) {
        getChildren().add(whole);
        return this;
    }

    public static Label label(String name, Node field) {
        Label label = new Label(name);
        label.setLabelFor(field);
        label.getStyleClass().add("form-label");
        return label;
    }
}
