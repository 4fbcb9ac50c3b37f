package dev.tickwire.ui.find;

import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.palette.ListKeys;
import dev.tickwire.ui.palette.NotedCell;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;

/** Searches the level, or all files of its project. Beside the text matches it lists the names that match, each of which leads to all its uses. */
public final class FindPanel extends BorderPane {
    private final FindModel model;

    @FXML
    private TextField query;

    @FXML
    private Label summary;

    @FXML
    private Button rename;

    @FXML
    private ListView<FoundName> names;

    @FXML
    private ListView<Results.Row> rows;

    FindPanel(Navigation navigation, FindModel model, Consumer<FoundName> renaming) {
        this.model = model;
        new FormLayout("find")
                .on("allText", () -> model.chosen.set(null))
                .on("renaming", () -> renaming.accept(Objects.requireNonNull(model.chosen.get())))
                .loadInto(this);
        query.textProperty().bindBidirectional(model.query);
        model.results.subscribe(this::show);
        setUpNames();
        Consumer<Results.Row> reveal = row -> navigation.reveal(row.file(), row.place());
        rows.setCellFactory(list -> new NotedCell<>(
                Results.Row::text, Results.Row::where, row -> Views.text(row.badge(), "find-badge"), reveal));
        ListKeys.forward(query, rows, reveal);
        ListKeys.forward(rows, rows, reveal);
    }

    private void setUpNames() {
        names.setCellFactory(list -> new NotedCell<>(FoundName::text, FoundName::kind, model.chosen::set));
        ListKeys.forward(names, names, name -> {
            model.chosen.set(name);
            rows.requestFocus();
        });
        names.focusedProperty().subscribe(focused -> {
            if (focused && names.getSelectionModel().isEmpty()) {
                names.getSelectionModel().selectFirst();
            }
        });
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                model.chosen.set(null);
                query.requestFocus();
            }
        });
    }

    private void show(Results results) {
        FoundName chosen = model.chosen.get();
        summary.setText(
                chosen == null
                        ? results.summary()
                        : "“" + chosen.text() + "” (" + chosen.kind() + "): " + results.summary());
        Views.showIf(rename, chosen != null);
        Views.showIf(names, !results.names().isEmpty());
        names.getItems().setAll(results.names());
        names.getSelectionModel().clearAndSelect(names.getItems().indexOf(chosen));
        if (!rows.getItems().equals(results.rows())) {
            Results.Row selected = rows.getSelectionModel().getSelectedItem();
            rows.getItems().setAll(results.rows());
            rows.getSelectionModel().select(Math.max(0, rows.getItems().indexOf(selected)));
        }
    }

    void focusQuery() {
        query.selectAll();
        Platform.runLater(query::requestFocus);
    }
}
