package dev.tickwire.ui.debug.rows;

import dev.tickwire.model.Value;
import dev.tickwire.runtime.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;

/** A value as a tree, whose branches are made when they are first opened. */
public final class ValueTree extends TreeView<String> {

    private final UnaryOperator<String> labelled;

    public ValueTree(UnaryOperator<String> labelled) {
        this.labelled = labelled;
        getStyleClass().add("value-tree");
    }

    public void show(String name, Value value) {
        setRoot(item(name, value));
        getRoot().setExpanded(true);
        setShowRoot(getRoot().isLeaf());
    }

    private TreeItem<String> item(String name, Value value) {
        TreeItem<String> item = new TreeItem<>(name + ": " + labelled.apply(Words.of(value)));
        if (!value.items().isEmpty() || !value.asObj().isEmpty()) {
            item.getChildren().add(new TreeItem<>());
            item.expandedProperty().subscribe(() -> {
                List<TreeItem<String>> parts = new ArrayList<>();
                value.items().forEach(part -> parts.add(item(String.valueOf(parts.size()), part)));
                value.asObj().forEach((key, part) -> parts.add(item(key, part)));
                item.getChildren().setAll(parts);
            });
        }
        return item;
    }
}
