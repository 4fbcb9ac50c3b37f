package dev.tickwire.ui.files;

import dev.tickwire.files.FileWrite;
import dev.tickwire.files.export.ExportPlan;
import dev.tickwire.files.export.ExportPlan.Remark;
import dev.tickwire.ui.Views;
import java.util.List;
import java.util.Map;
import javafx.beans.binding.BooleanBinding;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The lower half of the export dialog: what the export would do, and the user's consent to what it would replace. */
final class ExportPreview extends VBox {
    private static final int MOST_ROWS = 100;

    @FXML
    private VBox rows;

    @FXML
    private CheckBox replace;

    @FXML
    private TextArea gameLines;

    private List<String> replacements = List.of();

    ExportPreview() {
        Views.load(this, "export-preview");
        Views.addOnceShown(gameLines.getParent());
    }

    BooleanBinding lacksConsent() {
        return replace.visibleProperty().and(replace.selectedProperty().not());
    }

    /** Says why there is nothing to export. */
    void showInstead(String advice, List<String> errors) {
        clear(List.of(), "");
        addRows(Feather.INFO, "muted", "", List.of(advice));
        addRows(Feather.X_CIRCLE, "export-error", "", errors);
    }

    void show(ExportPlan plan) {
        clear(plan.remarks(Remark.REPLACEMENT), plan.gameLines().strip());
        addRows(Feather.ALERT_TRIANGLE, "export-warning", "Replaces ", replacements);
        addRows(Feather.ALERT_TRIANGLE, "export-warning", "", plan.remarks(Remark.LACK));
        addRows(Feather.CORNER_DOWN_RIGHT, "export-change", "It ", plan.remarks(Remark.CHANGE));
        for (FileWrite write : plan.writes()) {
            switch (write.effect()) {
                case NEW -> addRow(Feather.FILE_PLUS, "export-new", "Writes " + write.path());
                case CHANGED -> addRow(Feather.EDIT, "export-change", "Updates " + write.path());
                case UNCHANGED -> addRow(Feather.CHECK, "muted", write.path() + " is up to date");
            }
        }
        addRows(Feather.INFO, "muted", "", plan.remarks(Remark.NOTE));
    }

    private void clear(List<String> replaced, String lines) {
        replace.setSelected(replace.isSelected() && replaced.equals(replacements));
        replacements = replaced;
        Views.showIf(replace, !replaced.isEmpty());
        rows.getChildren().clear();
        gameLines.setText(lines);
        gameLines.setPrefRowCount(gameLines.getParagraphs().size());
    }

    private void addRows(Feather icon, String styleClass, String lead, List<String> texts) {
        texts.stream().limit(MOST_ROWS).forEach(text -> addRow(icon, styleClass, lead + text));
        if (texts.size() > MOST_ROWS) {
            addRow(icon, styleClass, "and " + (texts.size() - MOST_ROWS) + " more");
        }
    }

    private void addRow(Feather icon, String styleClass, String text) {
        Label row = Views.text(text, "export-row", styleClass);
        row.setGraphic(new FontIcon(icon));
        rows.getChildren().add(row);
    }

    @FXML
    void copyGameLines() {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, gameLines.getText()));
    }
}
