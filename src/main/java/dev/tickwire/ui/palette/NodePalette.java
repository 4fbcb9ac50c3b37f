package dev.tickwire.ui.palette;

import dev.tickwire.runtime.types.Category;
import dev.tickwire.ui.Drags;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.palette.PaletteRow.Entry;
import dev.tickwire.ui.palette.PaletteRow.Heading;
import java.util.HashSet;
import java.util.Set;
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
    private final Editing editing;
    private final Set<Category> open = new HashSet<>();
    private final Consumer<String> add;

    @FXML
    private TextField search;

    @FXML
    private ListView<PaletteRow> list;

    /** @param add puts a node of the named type on the canvas */
    public NodePalette(Editing editing, Consumer<String> add) {
        this.add = add;
        this.editing = editing;
        Views.load(this, "node-palette");
        editing.catalog().subscribe(catalog -> refresh());
        list.setCellFactory(view -> new Cell());
        search.textProperty().addListener((property, old, text) -> {
            refresh();
            list.getSelectionModel().select(text.isBlank() ? -1 : 0);
            list.scrollTo(0);
        });
        search.focusedProperty().addListener((property, was, now) -> search.selectAll());
        ListKeys.forward(this, list, this::activate);
    }

    private void refresh() {
        list.getItems().setAll(PaletteRow.list(editing.catalog().get().nodeTypes(), search.getText(), open));
    }

    private void activate(PaletteRow row) {
        if (row instanceof Heading heading) {
            int index = list.getItems().indexOf(row);
            if (!open.remove(heading.category())) {
                open.add(heading.category());
            }
            refresh();
            list.getSelectionModel().select(index);
        } else if (row instanceof Entry entry) {
            add.accept(entry.type().name());
        }
    }

    private final class Cell extends ListCell<PaletteRow> {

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
        protected void updateItem(@Nullable PaletteRow row, boolean empty) {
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
