package dev.tickwire.ui.details;

import dev.tickwire.edit.graph.Graph;
import javafx.scene.Node;

/** Part of the Details panel. It is updated in place after each edit, so that the focus stays in its field. */
interface Sheet {
    Node view();

    default void show(Graph graph) {}
}
