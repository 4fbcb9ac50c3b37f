package dev.tickwire.ui.files;

import dev.tickwire.files.export.ExportPlan;
import dev.tickwire.ui.Views;
import java.io.File;
import java.util.List;
import java.util.Map;
import javafx.beans.property.StringProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The content of the export dialog. */
final class ExportPane extends VBox {
    private static final int MOST_ROWS = 100;

    private final ExportViewModel model;
    private final Questions questions;

    @FXML
    private ToggleGroup modes;

    @FXML
    private ToggleButton toFolder;

    @FXML
    private ToggleButton toJson;

    @FXML
    private ToggleButton intoLevel;

    @FXML
    private Node folderRow;

    @FXML
    private Node blueprintRow;

    @FXML
    private Node jsonRow;

    @FXML
    private Node levelRows;

    @FXML
    private TextField folder;

    @FXML
    private TextField jsonFile;

    @FXML
    private TextField level;

    @FXML
    private TextField name;

    @FXML
    private ComboBox<String> blueprint;

    @FXML
    private ComboBox<String> entity;

    @FXML
    private ComboBox<String> event;

    @FXML
    private CheckBox withPack;

    @FXML
    private CheckBox replace;

    @FXML
    private VBox outcome;

    @FXML
    private Node game;

    @FXML
    private TextArea gameLines;

    ExportPane(ExportViewModel model, Questions questions) {
        this.model = model;
        this.questions = questions;
        Views.load(this, "export");
        bindModes();
        folder.textProperty().bindBidirectional(model.folder);
        jsonFile.textProperty().bindBidirectional(model.jsonFile);
        level.textProperty().bindBidirectional(model.level);
        name.textProperty().bindBidirectional(model.name);
        blueprint.getItems().setAll(model.blueprints());
        blueprint.valueProperty().bindBidirectional(model.blueprint);
        entity.setItems(model.entities);
        entity.getEditor().textProperty().bindBidirectional(model.entity);
        event.setItems(model.events);
        event.getEditor().textProperty().bindBidirectional(model.event);
        event.disableProperty().bind(model.entity.isEmpty());
        withPack.selectedProperty().bindBidirectional(model.withPack);
        replace.selectedProperty().bindBidirectional(model.replace);
        model.preview().subscribe(this::show);
    }

    /** Puts the caret in the field that says where the export goes. */
    void focusTarget() {
        TextField field = switch (model.mode.get()) {
            case FOLDER -> folder;
            case JSON_FILE -> jsonFile;
            case INTO_LEVEL -> level;
        };
        field.requestFocus();
        field.end();
    }

    private void bindModes() {
        Map<ExportViewModel.Mode, ToggleButton> buttons = Map.of(
                ExportViewModel.Mode.FOLDER,
                toFolder,
                ExportViewModel.Mode.JSON_FILE,
                toJson,
                ExportViewModel.Mode.INTO_LEVEL,
                intoLevel);
        buttons.forEach((mode, button) -> {
            button.setUserData(mode);
            button.setOnAction(event -> focusTarget());
        });
        modes.selectedToggleProperty().subscribe((old, now) -> {
            if (now == null) {
                modes.selectToggle(old);
            } else {
                model.mode.set((ExportViewModel.Mode) now.getUserData());
            }
        });
        toFolder.setText(model.isLevel() ? "Level to a folder" : "File to a folder");
        toJson.setDisable(model.blueprints().isEmpty());
        intoLevel.setDisable(model.blueprints().isEmpty());
        model.mode.subscribe(mode -> {
            modes.selectToggle(buttons.get(mode));
            Views.showIf(folderRow, mode == ExportViewModel.Mode.FOLDER);
            Views.showIf(blueprintRow, mode != ExportViewModel.Mode.FOLDER && model.isLevel());
            Views.showIf(jsonRow, mode == ExportViewModel.Mode.JSON_FILE);
            Views.showIf(levelRows, mode == ExportViewModel.Mode.INTO_LEVEL);
        });
    }

    private void show(ExportPreview preview) {
        ExportPlan plan = preview.errors().isEmpty() ? preview.plan() : null;
        outcome.getChildren().clear();
        if (!preview.advice().isEmpty()) {
            addRows(Feather.INFO, "muted", List.of(preview.advice()));
        }
        addRows(Feather.X_CIRCLE, "export-error", preview.errors());
        if (plan != null) {
            addRows(
                    Feather.ALERT_TRIANGLE,
                    "export-warning",
                    preview.replacements().stream()
                            .map(what -> "Replaces " + what)
                            .toList());
            addRows(Feather.ALERT_TRIANGLE, "export-warning", plan.lacks());
            addRows(
                    Feather.CORNER_DOWN_RIGHT,
                    "export-change",
                    plan.changes().stream().map(change -> "It " + change).toList());
            plan.writes().forEach(this::addRow);
            addRows(Feather.INFO, "muted", plan.notes());
        }
        Views.showIf(replace, plan != null && !preview.replacements().isEmpty());
        Views.showIf(game, plan != null && !plan.gameLines().isEmpty());
        gameLines.setText(plan == null ? "" : plan.gameLines().strip());
        gameLines.setPrefRowCount(gameLines.getParagraphs().size());
    }

    private void addRow(ExportPlan.Write write) {
        switch (write.effect()) {
            case NEW -> addRows(Feather.FILE_PLUS, "export-new", List.of("Writes " + write.path()));
            case CHANGED -> addRows(Feather.EDIT, "export-change", List.of("Updates " + write.path()));
            case UNCHANGED -> addRows(Feather.CHECK, "muted", List.of(write.path() + " is up to date"));
        }
    }

    private void addRows(Ikon icon, String styleClass, List<String> texts) {
        for (String text : texts.subList(0, Math.min(texts.size(), MOST_ROWS))) {
            Label row = Views.text(text, "export-row", styleClass);
            row.setGraphic(new FontIcon(icon));
            outcome.getChildren().add(row);
        }
        if (texts.size() > MOST_ROWS) {
            addRows(icon, styleClass, List.of("and " + (texts.size() - MOST_ROWS) + " more"));
        }
    }

    @FXML
    void chooseFolder() {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle("Export to a folder");
        chooser.setInitialDirectory(questions.chooser("").getInitialDirectory());
        take(chooser.showDialog(getScene().getWindow()), model.folder);
    }

    @FXML
    void chooseJsonFile() {
        take(questions.chooser("Export the blueprint").showSaveDialog(getScene().getWindow()), model.jsonFile);
    }

    @FXML
    void chooseLevel() {
        take(questions.chooser("Export into a level").showOpenDialog(getScene().getWindow()), model.level);
    }

    @FXML
    void copyGameLines() {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, gameLines.getText()));
    }

    private static void take(@Nullable File chosen, StringProperty field) {
        if (chosen != null) {
            field.set(chosen.getPath());
        }
    }
}
