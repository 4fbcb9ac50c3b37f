package dev.tickwire.ui.level.tree;

import dev.tickwire.check.Problem;
import dev.tickwire.ui.PacedCell;
import dev.tickwire.ui.TreeLine;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.level.tree.TreeViewModel.Pick;
import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows a row of the tree, and turns clicks on it into picks. */
final class TreeRowCell extends PacedCell<Row> {
    private static final double INDENT = 12;

    private final TreeViewModel tree;
    private final RowCommands commands;
    private final FontIcon arrow = new FontIcon(Feather.CHEVRON_DOWN);
    private final StackPane fold = new StackPane(arrow);
    private final FontIcon icon = new FontIcon(Feather.BOX);
    private final Label label = new Label();
    private final Label note = new Label();
    private final Button add;
    private final HBox line;

    TreeRowCell(TreeViewModel tree, RowCommands commands) {
        this.tree = tree;
        this.commands = commands;
        add = Views.iconButton(Feather.PLUS, "Add", () -> commands.open(getItem()));
        line = new TreeLine(fold, icon, label, note, add);
        setPrefWidth(0);
        setOnMousePressed(this::press);
        setOnMouseClicked(this::click);
    }

    @Override
    protected void updateItem(@Nullable Row row, boolean empty) {
        super.updateItem(row, empty);
        showContent(row == null ? null : line);
        setAccessibleText(row == null ? null : row.label() + ", " + row.note());
        showState();
        if (row == null) {
            return;
        }
        boolean section = row.kind() == Row.Kind.SECTION;
        Views.showIf(icon, !section);
        icon.setIconCode(row.icon());
        arrow.setVisible(row.fold() != Row.Fold.LEAF);
        arrow.setIconCode(row.fold() == Row.Fold.CLOSED ? Feather.CHEVRON_RIGHT : Feather.CHEVRON_DOWN);
        Views.showIf(fold, row.kind() != Row.Kind.LEVEL);
        label.setText(row.label());
        note.setText(row.note());
        Views.showIf(add, section);
        add.setAccessibleText("Add to " + row.label());
        line.setPadding(new Insets(0, 0, 0, row.kind() == Row.Kind.LEVEL ? 2 : Math.max(0, row.depth() - 1) * INDENT));
        Views.setState(this, "section", section);
    }

    void showState() {
        Views.setState(this, "chosen", isChosen());
        List<Problem> problems = getItem() == null ? List.of() : tree.problemsOf(getItem());
        boolean error = problems.stream().anyMatch(Problem::isError);
        Views.setState(this, "danger", error);
        Views.setState(this, "warning", !error && !problems.isEmpty());
    }

    @Override
    public Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        return attribute == AccessibleAttribute.SELECTED
                ? isChosen()
                : super.queryAccessibleAttribute(attribute, parameters);
    }

    private boolean isChosen() {
        return getItem() != null && tree.isSelected(getItem());
    }

    /** A plain press picks nothing, so that a drag leaves the selection, and the details of it, as they are. */
    private void press(MouseEvent event) {
        if (getItem() != null && event.getButton() == MouseButton.SECONDARY && !isChosen()) {
            tree.pick(getIndex(), Pick.ONLY);
        }
    }

    private void click(MouseEvent event) {
        Row row = getItem();
        if (row == null || event.getButton() != MouseButton.PRIMARY) {
            return;
        }
        if (row.kind() == Row.Kind.SECTION || (row.fold() != Row.Fold.LEAF && isOver(fold, event))) {
            tree.setOpen(row, row.fold() == Row.Fold.CLOSED);
        } else if (event.getClickCount() == 2) {
            commands.open(row);
        } else {
            tree.pick(getIndex(), event.isShiftDown() ? Pick.RANGE : event.isShortcutDown() ? Pick.TOGGLE : Pick.ONLY);
            if (isOver(icon, event)) {
                commands.showProblems(row, this);
            }
        }
    }

    private static boolean isOver(Node part, MouseEvent event) {
        return part.getLayoutBounds().contains(part.sceneToLocal(event.getSceneX(), event.getSceneY()));
    }
}
