package dev.tickwire.ui.level;

import dev.tickwire.edit.level.BlueprintEdits;
import dev.tickwire.edit.level.EntityEdits;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.ui.Drags;
import dev.tickwire.ui.Session;
import javafx.css.PseudoClass;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.DataFormat;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import org.jspecify.annotations.Nullable;

/** Dragging rows out of the tree, and dropping on them: an entity to parent it, a blueprint or node type to bind it. */
final class RowDrags {
    private static final PseudoClass TARGET = PseudoClass.getPseudoClass("drop-target");
    private static final double SCROLL_EDGE = 22;

    private final Session session;
    private final TreeViewModel tree;
    private final RowCommands commands;
    private @Nullable Row dragged;

    RowDrags(Session session, TreeViewModel tree, RowCommands commands, ListView<Row> list) {
        this.session = session;
        this.tree = tree;
        this.commands = commands;
        list.addEventFilter(DragEvent.DRAG_OVER, event -> {
            double beyond = Math.min(0, event.getY() - SCROLL_EDGE)
                    + Math.max(0, event.getY() - list.getHeight() + SCROLL_EDGE);
            if (beyond != 0 && list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
                flow.scrollPixels(beyond);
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
                Drags.start(cell, format, row.name());
            }
        });
        Drops.accept(cell, event -> {
            Runnable drop = dropOn(cell.getItem(), event.getDragboard());
            cell.pseudoClassStateChanged(TARGET, drop != null);
            return drop;
        });
        cell.setOnDragExited(event -> cell.pseudoClassStateChanged(TARGET, false));
    }

    private static @Nullable DataFormat format(Row row) {
        return switch (row.kind()) {
            case ENTITY -> Drags.ENTITY;
            case BLUEPRINT -> Drags.BLUEPRINT;
            case VARIABLE -> Drags.VARIABLE;
            case TEMPLATE -> Drags.TEMPLATE;
            case LEVEL, SECTION -> null;
        };
    }

    private @Nullable Runnable dropOn(@Nullable Row row, Dragboard board) {
        if (row == null) {
            return null;
        }
        Row source = dragged;
        if (source != null && targetsOf(source) instanceof Targets.Placed children) {
            if (row.kind() == Row.Kind.ENTITY && !children.indices().contains(row.index())) {
                return () -> session.apply("Set parent", EntityEdits.setParent(children, row.index()));
            }
            boolean top =
                    row.kind() == Row.Kind.LEVEL || row.key().equals(new Row.Key(Row.Kind.SECTION, Outline.ENTITIES));
            return top ? () -> session.apply("Clear parent", EntityEdits.clearParent(children)) : null;
        }
        if (row.kind() == Row.Kind.LEVEL && source != null && source.kind() == Row.Kind.BLUEPRINT) {
            return () -> session.apply("Choose the level's blueprint", BlueprintEdits.setLevelBlueprint(source.name()));
        }
        Targets targets = targetsOf(row);
        return targets == null ? null : commands.bindings().dropOn(targets, board);
    }

    /** A row that is selected stands for the whole selection. */
    private @Nullable Targets targetsOf(Row row) {
        return Selections.targets(
                tree.isSelected(row) ? session.selection().get() : row.selection(), session.content());
    }
}
