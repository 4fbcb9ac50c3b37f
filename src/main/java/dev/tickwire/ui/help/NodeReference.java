package dev.tickwire.ui.help;

import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.palette.Fuzzy;
import dev.tickwire.ui.palette.ListKeys;
import dev.tickwire.ui.palette.NotedCell;
import java.util.List;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** A searchable list of {@link Topic}s beside the chosen one's page. */
final class NodeReference extends HBox {
    @FXML
    private TextField search;

    @FXML
    private ListView<Topic> topics;

    @FXML
    private Label title;

    @FXML
    private Label summary;

    @FXML
    private GridPane terms;

    NodeReference(Catalog catalog) {
        Views.load(this, "node-reference");
        List<Topic> all = Topic.all(catalog);
        topics.setCellFactory(view -> new NotedCell<>(Topic::title, Topic::group, this::show));
        topics.getSelectionModel().selectedItemProperty().subscribe(topic -> {
            if (topic != null) {
                show(topic);
            }
        });
        search.textProperty().subscribe(query -> {
            topics.getItems().setAll(Fuzzy.rank(query, all, Topic::title, Topic::summary));
            topics.getSelectionModel().selectFirst();
        });
        ListKeys.forward(search, topics, this::show);
    }

    void turnTo(String type) {
        topics.getItems().stream()
                .filter(topic -> topic.title().equals(type))
                .findFirst()
                .ifPresent(topic -> {
                    topics.getSelectionModel().select(topic);
                    topics.scrollTo(topic);
                });
    }

    private void show(Topic topic) {
        title.setText(topic.title());
        summary.setText(topic.summary());
        terms.getChildren().clear();
        int row = 0;
        for (Topic.Section section : topic.sections()) {
            terms.add(Form.title(section.title()), 0, row++, 3, 1);
            for (Topic.Term term : section.terms()) {
                Label name = Views.text(term.name(), "code");
                Label kind = Views.text(term.kind(), "muted");
                Label meaning = Views.text(term.meaning());
                Stream.of(name, kind).forEach(label -> label.setMinWidth(USE_PREF_SIZE));
                GridPane.setHgrow(meaning, Priority.ALWAYS);
                terms.addRow(row++, name, kind, meaning);
            }
        }
    }
}
