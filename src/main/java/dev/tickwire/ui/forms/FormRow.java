package dev.tickwire.ui.forms;

import dev.tickwire.ui.Views;
import javafx.beans.NamedArg;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;

/** A field with its label at the left, and perhaps a button after it. */
public final class FormRow extends GridPane {
    private final Label label;
    private final Node field;

    public FormRow(
            @NamedArg("label") String name, @NamedArg("field") Node field, @NamedArg("button") @Nullable Node button) {
        this.field = field;
        label = new Label(name);
        label.setLabelFor(field);
        label.getStyleClass().addAll("form-label", "beside");
        getStyleClass().add("form-row");
        getColumnConstraints()
                .setAll(
                        new ColumnConstraints(),
                        new ColumnConstraints(0, 0, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true));
        addRow(0, label, field);
        if (button != null) {
            addRow(0, button);
            setHalignment(button, HPos.RIGHT);
            SideButtons.install(this, button);
        }
        getChildren().forEach(part -> setValignment(part, VPos.TOP));
    }

    /** Moves the field under its label, where it has the whole width, or back beside it. */
    public FormRow wide(boolean wide) {
        Views.setState(label, "above", wide);
        setColumnSpan(label, wide ? 2 : 1);
        setConstraints(field, wide ? 0 : 1, wide ? 1 : 0, wide ? REMAINING : 1, 1);
        return this;
    }

    void explain(String help) {
        Views.tooltip(label, help);
    }
}
