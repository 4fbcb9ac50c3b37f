package dev.tickwire.ui.level.tree;

import dev.tickwire.edit.level.BlueprintEdits;
import dev.tickwire.edit.level.EntityEdits;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.ui.Drags;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.level.commands.BindCommands;
import dev.tickwire.ui.level.commands.DropTargets;
import dev.tickwire.ui.level.commands.LevelSelection;
import dev.tickwire.ui.level.commands.RunOrderCommands;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.DataFormat;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import org.jspecify.annotations.Nullable;

/**
 * Dragging rows out of the tree, and dropping on them: an entity to parent it or, at a row's edge, to reorder it; a
 * blueprint or node type to bind it.
 */
final class RowDrags {
    /** The part of a row that the pointer is over. Its style is {@code :drop-on} and so on. */
    private enum Zone {
        BEFORE,
        ON,
        AFTER
    }

    private static final double EDGE_SHARE = 0.27;
    private static final double SCROLL_EDGE = 22;

    private final Editing editing;
    private final Navigation navigation;
    private final Shell shell;
    private final TreeViewModel tree;

    private @Nullable Row dragged;

    RowDrags(Editing editing, Navigation navigation, Shell shell, TreeViewModel tree, ListView<Row> list) {
        this.editing = editing;
        this.navigation = navigation;
        this.shell = shell;
        this.tree = tree;

        list.addEventFilter(DragEvent.DRAG_OVER, event -> {
            double beyond = Math.min(0, event.getY() - SCROLL_EDGE)
                    + Math.max(0, event.getY() - list.getHeight() + SCROLL_EDGE);
            if (beyond != 0) {
                Views.flowOf(list).ifPresent(flow -> flow.scrollPixels(beyond));
            }
        });
        list.setOnDragDone(event -> dragged = null);
    }

    void install(ListCell<Row> cell) {
        cell.setOnDragDetected(event -> {
            Row row = cell.getItem();
            DataFormat format = row == null ? null : format(row);
            if (format != null) {
                dragged = row;
                if (format.equals(Drags.VARIABLE)) {
                    Drags.startVariable(cell, row.name(), event);
                } else {
                    Drags.start(cell, format, row.name());
                }
            }
        });
        DropTargets.accept(cell, event -> {
            Zone zone = zone(cell, event.getY());
            Runnable drop = dropOn(cell.getItem(), zone, event.getDragboard());
            mark(cell, drop == null ? null : zone);
            return drop;
        });
        cell.setOnDragExited(event -> mark(cell, null));
    }

    private Zone zone(ListCell<Row> cell, double y) {
        Row row = cell.getItem();
        if (dragged == null || dragged.kind() != Row.Kind.ENTITY || row == null || row.kind() != Row.Kind.ENTITY) {
            return Zone.ON;
        }
        // Just below an open row are its children.
        boolean below = y > (1 - EDGE_SHARE) * cell.getHeight() && (row.fold() != Row.Fold.OPEN);
        return y < EDGE_SHARE * cell.getHeight() ? Zone.BEFORE : below ? Zone.AFTER : Zone.ON;
    }

    private static void mark(Node cell, @Nullable Zone marked) {
        for (Zone zone : Zone.values()) {
            Views.setState(cell, "drop-" + zone.name().toLowerCase(Locale.ROOT), zone == marked);
        }
    }

    private static @Nullable DataFormat format(Row row) {
        return switch (row.kind()) {
            case ENTITY -> Drags.ENTITY;
            case BLUEPRINT, LIBRARY_BLUEPRINT -> Drags.BLUEPRINT;
            case VARIABLE -> Drags.VARIABLE;
            case TEMPLATE, LIBRARY_TEMPLATE -> Drags.TEMPLATE;
            case LEVEL, SECTION -> null;
        };
    }

    private @Nullable Runnable dropOn(@Nullable Row row, Zone zone, Dragboard board) {
        if (row == null) {
            return null;
        }
        Row source = dragged;
        if (source != null && targetsOf(source) instanceof Targets.Placed children) {
            if (row.kind() == Row.Kind.ENTITY && !children.indices().contains(row.index())) {
                // A filtered tree shows no parents, and so changes none by the way.
                boolean nested = tree.filter().get().isBlank();
                return zone == Zone.ON
                        ? () -> editing.apply("Set parent", EntityEdits.setParent(children, row.index()))
                        : () -> new RunOrderCommands(editing, shell)
                                .placeBeside(children, row.index(), zone == Zone.AFTER, nested);
            }
            boolean top =
                    row.kind() == Row.Kind.LEVEL || row.key().equals(new Row.Key(Row.Kind.SECTION, TreeRows.ENTITIES));
            return top ? () -> editing.apply("Clear parent", EntityEdits.clearParent(children)) : null;
        }
        if (row.kind() == Row.Kind.LEVEL && source != null && Drags.BLUEPRINT.equals(format(source))) {
            return () -> editing.apply("Choose the level's blueprint", BlueprintEdits.setLevelBlueprint(source.name()));
        }
        Targets targets = targetsOf(row);
        return targets == null ? null : new BindCommands(editing, navigation, shell).dropOn(targets, board);
    }

    /** A row that is selected stands for the whole selection. */
    private @Nullable Targets targetsOf(Row row) {
        return new LevelSelection(editing, navigation)
                .targetsOf(tree.isSelected(row) ? navigation.selection().get() : row.selection());
    }
}
