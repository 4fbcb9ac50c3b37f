package dev.tickwire.ui.help;

import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.palette.Fuzzy;
import dev.tickwire.ui.palette.ListKeys;
import dev.tickwire.ui.palette.NotedCell;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;

/** A searchable list of {@link ReferencePage}s beside the chosen one's page. */
final class NodeReference extends HBox {
    @FXML
    private TextField search;

    @FXML
    private ListView<ReferencePage> pages;

    @FXML
    private Label title;

    @FXML
    private Label summary;

    @FXML
    private GridPane terms;

    NodeReference(Catalog catalog) {
        Views.load(this, "node-reference");
        List<ReferencePage> all = ReferencePage.all(catalog);
        pages.setCellFactory(view -> new NotedCell<>(ReferencePage::title, ReferencePage::group, this::show));
        pages.getSelectionModel().selectedItemProperty().subscribe(page -> {
            if (page != null) {
                show(page);
            }
        });
        search.textProperty().subscribe(query -> {
            pages.getItems().setAll(Fuzzy.rank(query, all, ReferencePage::title, ReferencePage::summary));
            pages.getSelectionModel().selectFirst();
        });
        ListKeys.forward(search, pages, this::show);
    }

    void turnTo(String type) {
        pages.getItems().stream()
                .filter(page -> page.title().equals(type))
                .findFirst()
                .ifPresent(page -> {
                    pages.getSelectionModel().select(page);
                    pages.scrollTo(page);
                });
    }

    private void show(ReferencePage page) {
        title.setText(page.title());
        summary.setText(page.summary());
        terms.getChildren().clear();
        int row = 0;
        for (ReferencePage.Section section : page.sections()) {
            terms.add(Form.title(section.title()), 0, row++, 3, 1);
            for (ReferencePage.Term term : section.terms()) {
                terms.addRow(
                        row++,
                        Views.text(term.name(), "code"),
                        Views.text(term.kind(), "muted"),
                        Views.text(term.meaning()));
            }
        }
    }
}
