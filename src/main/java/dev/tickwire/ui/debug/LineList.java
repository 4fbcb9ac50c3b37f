package dev.tickwire.ui.debug;

import dev.tickwire.ui.forms.ContextMenus;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** A virtualised list of {@link Line}s, whose commands are on each row, in its menu and on the keyboard. */
final class LineList<T> extends ListView<T> {
    static final double ROW_HEIGHT = 22;

    private final Function<T, List<Command>> commands;

    /** @param onPick what a click or Space does */
    LineList(
            String name,
            UnaryOperator<String> labelled,
            Function<T, Line> lines,
            Function<T, List<Command>> commands,
            Consumer<T> onPick) {
        this.commands = commands;
        getStyleClass().add("line-list");
        setAccessibleText(name);
        setFixedCellSize(ROW_HEIGHT);
        setMinHeight(0);
        setCellFactory(
                list -> new LineCell<>(lines.andThen(line -> line.worded(labelled)), commands, onPick, this::open));
        setOnContextMenuRequested(event -> withSelected(row -> ContextMenus.show(
                this,
                commands.apply(row).stream().map(Command::menuItem).toList(),
                event.getScreenX(),
                event.getScreenY())));
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.SPACE) {
                withSelected(event.getCode() == KeyCode.ENTER ? this::open : onPick);
                event.consume();
            }
        });
    }

    /** Replaces the rows, and keeps the selection on the same row number. */
    void show(List<T> rows) {
        int selected = getSelectionModel().getSelectedIndex();
        getItems().setAll(rows);
        if (selected >= 0 && selected < rows.size()) {
            getSelectionModel().select(selected);
        }
    }

    /** Words the rows in view again, without making new cells. */
    void redraw() {
        lookupAll(".list-cell").forEach(cell -> ((LineCell<?>) cell).redraw());
    }

    /** Scrolls only as far as it takes. */
    void bringIntoView(int row) {
        VirtualFlow<?> flow = flow();
        IndexedCell<?> first = flow == null ? null : flow.getFirstVisibleCell();
        int visible = (int) (getHeight() / ROW_HEIGHT);
        if (first == null || row <= first.getIndex()) {
            scrollTo(row);
        } else if (row >= first.getIndex() + visible - 1) {
            scrollTo(Math.max(0, row - visible + 2));
        }
    }

    /** The height in this list of a row's middle, whether or not it is in view. */
    double middleOf(int row) {
        VirtualFlow<?> flow = flow();
        IndexedCell<?> first = flow == null ? null : flow.getFirstVisibleCell();
        return (first == null ? 0 : first.getLayoutY() - first.getIndex() * ROW_HEIGHT) + (row + 0.5) * ROW_HEIGHT;
    }

    @Nullable
    VirtualFlow<?> flow() {
        return (VirtualFlow<?>) lookup(".virtual-flow");
    }

    private void open(T row) {
        commands.apply(row).stream()
                .findFirst()
                .ifPresent(command -> command.run().run());
    }

    private void withSelected(Consumer<T> action) {
        T row = getSelectionModel().getSelectedItem();
        if (row != null) {
            action.accept(row);
        }
    }
}
