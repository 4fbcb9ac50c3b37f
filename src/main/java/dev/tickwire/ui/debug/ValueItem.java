package dev.tickwire.ui.debug;

import dev.tickwire.model.Value;
import dev.tickwire.sim.timeline.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.collections.ObservableList;
import javafx.scene.control.TreeItem;

/** A value as a tree, whose branches are made when they are first opened. */
final class ValueItem extends TreeItem<String> {
    private final Value value;
    private final UnaryOperator<String> labelled;
    private boolean filled;

    ValueItem(String name, Value value, UnaryOperator<String> labelled) {
        super(name + ": " + labelled.apply(Words.of(value)));
        this.labelled = labelled;
        this.value = value;
    }

    @Override
    public boolean isLeaf() {
        return value.items().isEmpty() && value.asObj().isEmpty();
    }

    @Override
    public ObservableList<TreeItem<String>> getChildren() {
        if (!filled) {
            filled = true;
            List<ValueItem> parts = new ArrayList<>();
            value.items().forEach(item -> parts.add(new ValueItem(String.valueOf(parts.size()), item, labelled)));
            value.asObj().forEach((key, member) -> parts.add(new ValueItem(key, member, labelled)));
            super.getChildren().setAll(parts);
        }
        return super.getChildren();
    }
}
