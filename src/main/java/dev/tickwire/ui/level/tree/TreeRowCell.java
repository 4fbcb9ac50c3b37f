package dev.tickwire.ui.level.tree;

import atlantafx.base.theme.Styles;
import dev.tickwire.model.Level;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.level.pages.ClassIcons;
import java.util.Objects;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.AccessibleAttribute;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows a row of the tree, and turns clicks on it into picks. */
final class TreeRowCell extends ListCell<Row> {
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
    private static final PseudoClass SECTION = PseudoClass.getPseudoClass("section");
    private static final double INDENT = 12;

    private final Editing editing;
    private final TreeViewModel tree;
    private final RowCommands commands;
    private final FontIcon arrow = new FontIcon(Feather.CHEVRON_DOWN);
    private final StackPane fold = new StackPane(arrow);
    private final FontIcon icon = new FontIcon(Feather.BOX);
    private final Label label = new Label();
    private final Label note = new Label();
    private final Button add;
    private final HBox line;

    TreeRowCell(Editing editing, TreeViewModel tree, RowCommands commands) {
        this.editing = editing;
        this.tree = tree;
        this.commands = commands;
        add = Views.iconButton(Feather.PLUS, "Add", () -> commands.addTo(getItem()));
        add.setFocusTraversable(false);
        line = new HBox(fold, icon, label, note, add);
        line.getStyleClass().add("level-row");
        fold.getStyleClass().add("fold");
        label.getStyleClass().add("row-label");
        note.getStyleClass().add("muted");
        note.setPrefWidth(0);
        note.setMinWidth(0);
        note.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(note, Priority.ALWAYS);
        setPrefWidth(0);
        setOnMousePressed(this::press);
        setOnMouseClicked(this::click);
    }

    @Override
    protected void updateItem(@Nullable Row row, boolean empty) {
        super.updateItem(row, empty);
        setGraphic(row == null ? null : line);
        setAccessibleText(row == null ? null : row.label() + ", " + row.note());
        showState();
        if (row == null) {
            return;
        }
        Feather picture = iconOf(row, editing.content().asLevel());
        Views.showIf(icon, picture != null);
        icon.setIconCode(Objects.requireNonNullElse(picture, Feather.BOX));
        arrow.setVisible(row.fold() != Row.Fold.LEAF);
        arrow.setIconCode(row.fold() == Row.Fold.CLOSED ? Feather.CHEVRON_RIGHT : Feather.CHEVRON_DOWN);
        Views.showIf(fold, row.kind() != Row.Kind.LEVEL);
        label.setText(row.label());
        note.setText(row.note());
        Views.showIf(add, row.kind() == Row.Kind.SECTION);
        add.setAccessibleText("Add to " + row.label());
        line.setPadding(new Insets(0, 0, 0, row.kind() == Row.Kind.LEVEL ? 2 : Math.max(0, row.depth() - 1) * INDENT));
        pseudoClassStateChanged(SECTION, row.kind() == Row.Kind.SECTION);
    }

    void showState() {
        pseudoClassStateChanged(CHOSEN, isChosen());
        Boolean error = getItem() == null ? null : tree.hasError(getItem());
        pseudoClassStateChanged(Styles.STATE_DANGER, Boolean.TRUE.equals(error));
        pseudoClassStateChanged(Styles.STATE_WARNING, Boolean.FALSE.equals(error));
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
            tree.pick(getIndex(), TreeViewModel.Pick.ONLY);
        }
    }

    private void click(MouseEvent event) {
        Row row = getItem();
        if (row == null || event.getButton() != MouseButton.PRIMARY) {
            return;
        }
        boolean onArrow =
                row.fold() != Row.Fold.LEAF && fold.contains(fold.sceneToLocal(event.getSceneX(), event.getSceneY()));
        if (onArrow || row.kind() == Row.Kind.SECTION) {
            tree.setOpen(row, row.fold() == Row.Fold.CLOSED);
        } else if (event.getClickCount() == 2) {
            commands.open(row);
        } else {
            tree.pick(
                    getIndex(),
                    event.isShiftDown()
                            ? TreeViewModel.Pick.RANGE
                            : event.isShortcutDown() ? TreeViewModel.Pick.TOGGLE : TreeViewModel.Pick.ONLY);
        }
    }

    private static @Nullable Feather iconOf(Row row, Level level) {
        return switch (row.kind()) {
            case LEVEL -> Feather.LAYERS;
            case SECTION -> null;
            case BLUEPRINT -> Feather.SHARE_2;
            case VARIABLE -> Feather.HASH;
            case TEMPLATE -> Feather.COPY;
            case ENTITY ->
                ClassIcons.of(
                        row.index() < level.entities().size()
                                ? level.entities().get(row.index()).className()
                                : "");
        };
    }
}
