package dev.tickwire.ui.palette;

import dev.tickwire.ui.Drags;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.palette.NodePaletteModel.Entry;
import dev.tickwire.ui.palette.NodePaletteModel.Heading;
import dev.tickwire.ui.palette.NodePaletteModel.Row;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Every node type, to drag onto the canvas or add with Enter or a double click. */
public final class NodePalette extends VBox {
    private final NodePaletteModel model;
    private final Consumer<String> add;

    @FXML
    private TextField search;

    @FXML
    private ListView<Row> list;

    /** @param add puts a node of the named type on the canvas */
    public NodePalette(Editing editing, Consumer<String> add) {
        this.add = add;
        model = new NodePaletteModel(editing.catalog());
        Views.load(this, "node-palette");
        list.setItems(model.rows());
        list.setCellFactory(view -> new Cell());
        search.textProperty().addListener((property, old, text) -> {
            model.query().set(text);
            list.getSelectionModel().select(text.isBlank() ? -1 : 0);
            list.scrollTo(0);
        });
        search.focusedProperty().addListener((property, was, now) -> search.selectAll());
        ListKeys.forward(this, list, this::activate);
    }

    private void activate(Row row) {
        if (row instanceof Heading heading) {
            int index = model.rows().indexOf(row);
            model.toggle(heading.category());
            list.getSelectionModel().select(index);
        } else if (row instanceof Entry entry) {
            add.accept(entry.type().name());
        }
    }

    private final class Cell extends ListCell<Row> {

        Cell() {
            setPrefWidth(0);
            Views.helpAsTooltip(this);
            setOnMouseClicked(event -> {
                if (!isEmpty() && (getItem() instanceof Heading || event.getClickCount() == 2)) {
                    activate(getItem());
                }
            });
            setOnDragDetected(event -> {
                if (getItem() instanceof Entry entry) {
                    Drags.start(this, Drags.NODE_TYPE, entry.type().name());
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setText(null);
            setGraphic(null);
            setAccessibleHelp(null);
            getStyleClass().remove("palette-entry");
            if (row instanceof Heading heading) {
                setText(heading.category().title());
                setGraphic(new FontIcon(heading.open() ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT));
            } else if (row instanceof Entry entry) {
                setText(entry.type().name());
                setGraphic(Views.swatch(entry.type().category()));
                setAccessibleHelp(entry.type().help());
                getStyleClass().add("palette-entry");
            }
        }
    }
}
